version: "3.1"

nlu:
  # No rule has this intent, so it ends in the default fallback.
  - intent: aside
    examples: |
      - By the way, I have a dog.
      - by the way
      - oh, by the way

rules:
  - rule: a message with no text
    steps: [{intent: show_picture}, {action: utter_picture}]
  - rule: a question in custom JSON
    steps: [{intent: show_card}, {action: utter_card}]
  - rule: a button whose title says more than its payload
    steps: [{intent: show_choice}, {action: utter_choice}]
  - rule: a form that takes any text
    steps: [{intent: leave_note}, {action: note_form}, {active_loop: note_form}]
  - rule: the note is taken
    condition: [{active_loop: note_form}]
    steps:
      - action: note_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_noted
  - rule: the user wants to cancel, and leaves no note
    condition:
      - active_loop: note_form
      - slot_was_set: [{wants_to_cancel: entailed}]
    steps:
      - intent: cancel
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_confirm_cancel
