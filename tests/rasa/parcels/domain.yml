version: "3.1"

intents: [order, greet, cancel]

slots:
  city: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  has_dog: {type: any, mappings: [{type: custom}]}
  wants_to_cancel: {type: any, mappings: [{type: custom}]}

forms:
  parcel_form:
    required_slots: [city, has_dog]

actions: [validate_parcel_form, action_cancel]

responses:
  utter_ask_city: [{text: "Where do you live?"}]
  utter_ask_has_dog: [{text: "Do you have a dog?"}]
  utter_ask_parcel_form_town: [{text: "Which town?"}]  # For a slot that an action may require.
  utter_sent: [{text: "It is on its way to {city}."}]
  utter_greet: [{text: Hello.}]
  utter_cancelled: [{text: Done.}]
