# Added to the example bot, for the corners of Rasa that it does not reach.
version: "3.1"

intents: [show_picture, show_card, show_choice, leave_note, aside]
entities: [vegetarian]

slots:
  has_dog:
    type: categorical
    values: [entailed, contradicted]
    influence_conversation: false
    mappings: [{type: custom}]
  note:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: note_form, requested_slot: note}]

forms:
  note_form:
    required_slots: [note]

responses:
  utter_picture:
    - image: box.png
      text: ""
  utter_card:
    - custom:
        blocks: [{type: section, text: {type: plain_text, text: "Are you vegetarian?"}}]
  utter_choice:
    - text: Tell me about yourself.
      buttons:
        - {title: I have a dog., payload: /inform}
  utter_ask_note:
    - text: What shall I write down?
