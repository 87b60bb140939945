version: "3.1"

intents: [greet, goodbye, thank, affirm, deny, inform, ask_dinner, ask_delivery, ask_profile, cancel]

# Sayso fills all of these. Only the one that rules branch on needs to influence the conversation.
slots:
  vegetarian:
    type: categorical
    values: [entailed, contradicted]
    influence_conversation: false
    mappings: [{type: custom}]
  nut_allergy:
    type: categorical
    values: [entailed, contradicted]
    influence_conversation: false
    mappings: [{type: custom}]
  city:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  wants_to_cancel:
    type: categorical
    values: [entailed, contradicted]
    influence_conversation: true
    mappings: [{type: custom}]
  sayso_profile:
    type: any
    mappings: [{type: custom}]

# It asks only if the user has not said so already, and takes the answer in any wording.
forms:
  dinner_form:
    required_slots: [vegetarian]

actions: [action_tell_profile]

responses:
  utter_greet:
    - text: Hello, this is Larder. I can suggest a dinner, check your delivery or change your plan.
  utter_goodbye:
    - text: Goodbye!
  utter_welcome:
    - text: You're welcome.
  utter_noted:
    - text: Noted.
  utter_default:
    - text: Sorry, I didn't get that.
  utter_back:
    - text: Taken back.
  utter_ask_vegetarian:
    - text: Are you vegetarian?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_dinner:
    - condition: [{type: slot, name: vegetarian, value: entailed}]
      text: Tonight's pick is the tofu satay.
    - text: Tonight's pick is the chicken satay.
  utter_sauce:
    - condition: [{type: slot, name: nut_allergy, value: entailed}]
      text: I'll swap the peanut sauce for sweet chilli.
    - text: It comes with peanut sauce.
  utter_delivery:
    - condition: [{type: slot, name: city, value: null}]
      text: Boxes go out on Thursdays. Where do you live?
    - text: The next box reaches {city} on Thursday.
  utter_confirm_cancel:
    - text: I'm sorry to hear that. Do you want to cancel your subscription today?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_cancelled:
    - text: Done. There will be no more boxes.
  utter_staying:
    - text: Good to hear. The boxes will keep coming.
  utter_cancel_policy:
    - text: A plan can be stopped at any time, free of charge.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
