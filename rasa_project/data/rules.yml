version: "3.1"

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: accept thanks
    steps: [{intent: thank}, {action: utter_welcome}]
  - rule: take note
    steps:
      - or: [{intent: inform}, {intent: affirm}, {intent: deny}]
      - action: utter_noted
  - rule: tell the delivery day
    steps: [{intent: ask_delivery}, {action: utter_delivery}]
  - rule: tell what is known
    steps: [{intent: ask_profile}, {action: action_tell_profile}]

  - rule: find out what to suggest
    steps:
      - intent: ask_dinner
      - action: dinner_form
      - active_loop: dinner_form
  - rule: suggest a dinner
    condition:
      - active_loop: dinner_form
    steps:
      - action: dinner_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_dinner
      - action: utter_sauce

  # The classifier hears the word "cancel" in all of these. The slot says what was meant.
  - rule: cancelling is only mentioned
    steps: [{intent: cancel}, {action: utter_cancel_policy}]
  - rule: the user wants to cancel
    condition:
      - slot_was_set: [{wants_to_cancel: entailed}]
    steps: [{intent: cancel}, {action: utter_confirm_cancel}]
  - rule: the user wants to cancel, in the middle of the form
    condition:
      - active_loop: dinner_form
      - slot_was_set: [{wants_to_cancel: entailed}]
    steps:
      - intent: cancel
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_confirm_cancel
  - rule: the user does not want to cancel
    condition:
      - slot_was_set: [{wants_to_cancel: contradicted}]
    steps:
      - or: [{intent: cancel}, {intent: deny}, {intent: inform}]
      - action: utter_staying
  - rule: the user confirms
    condition:
      - slot_was_set: [{wants_to_cancel: entailed}]
    steps:
      - action: utter_confirm_cancel
      - or: [{intent: affirm}, {intent: cancel}]
      - action: utter_cancelled
