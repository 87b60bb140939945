version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hello there
      - good morning
      - good evening
      - hi there
      - hey, anyone there?
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - see you later
      - bye for now
      - that's all
      - good night
  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - cheers
      - great, thank you
      - lovely, thanks
  - intent: affirm
    examples: |
      - yes
      - yeah
      - yep
      - sure
      - yes please
      - that's right
      - of course
      - go ahead
      - ok
      - yes I do
  - intent: deny
    examples: |
      - no
      - nope
      - no thanks
      - not really
      - not at all
      - never
      - nah
      - no I don't
      - no way
  - intent: inform
    examples: |
      - I am vegetarian
      - I'm vegan
      - I eat meat
      - I don't eat fish
      - I'm not vegetarian
      - I have an allergy
      - I'm allergic to shellfish
      - my son is allergic to eggs
      - my husband is vegan
      - my wife likes curry
      - I live in Bristol
      - I live near the station
      - we moved to Bath last month
      - sorry, I meant Derby
      - actually I have moved
      - I have two children
      - I work nights
      - I like spicy food
      - we have a dog
  - intent: ask_dinner
    examples: |
      - what should I cook?
      - what's for dinner?
      - suggest a dinner
      - can you recommend a meal?
      - give me a recipe
      - what can I make tonight?
      - any ideas for dinner tonight?
      - I need something to cook
      - recommend something to eat
  - intent: ask_delivery
    examples: |
      - when is my delivery?
      - when does my box arrive?
      - where is my box?
      - when do you deliver?
      - what day is the next box coming?
      - has my order shipped?
      - check my delivery
  - intent: ask_profile
    examples: |
      - what do you know about me?
      - what have I told you?
      - show my profile
      - what do you remember about me?
      - what have you got on me?
      - tell me what you know
  - intent: cancel
    examples: |
      - cancel
      - cancel my subscription
      - I want to cancel
      - please cancel my plan
      - how do I cancel?
      - can I cancel at any time?
      - stop my subscription
      - end my plan
      - I'd like to unsubscribe
      - is there a fee to cancel?
