version: "3.1"

nlu:
  - intent: order
    examples: |
      - Send me a parcel
      - One more parcel
  - intent: greet
    examples: |
      - Hello
      - Good morning

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: cancel
    steps: [{intent: cancel}, {action: action_cancel}]
  - rule: begin the form
    steps: [{intent: order}, {action: parcel_form}, {active_loop: parcel_form}]
  - rule: cancel in the form, and go back to it
    condition: [{active_loop: parcel_form}]
    steps: [{intent: cancel}, {action: action_cancel}, {action: parcel_form}, {active_loop: parcel_form}]
  - rule: end the form
    condition: [{active_loop: parcel_form}]
    steps:
      - action: parcel_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_sent
