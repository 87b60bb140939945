# sayso rasa test tests/dialogues.yml
version: 1
dialogues:
  - name: a soft no to the bot's own question
    turns:
      - user: What should I cook tonight?
        verdicts: {vegetarian: unknown}
        replies: Are you vegetarian?
      - user: not really
        verdicts: {vegetarian: contradicted}
        replies: chicken

  - name: facts from many turns earlier
    turns:
      - user: I am vegetarian.
      - user: I am allergic to nuts.
      - user: I have two children.
      - user: When is my delivery?
      - user: thanks
      - user: What should I cook tonight?
        verdicts: {vegetarian: entailed, nut_allergy: entailed}
        replies: [tofu, sweet chilli]

  - name: a fact about somebody else
    turns:
      - user: My wife is vegetarian.
        verdicts: {vegetarian: unknown}
      - user: What should I cook tonight?
        replies: Are you vegetarian?

  - name: a corrected value
    turns:
      - user: I live in Leeds.
        verdicts: {city: Leeds}
      - user: Sorry, I live in York, not Leeds.
      - user: When is my delivery?
        verdicts: {city: York}
        replies: York

  - name: a change of mind
    turns:
      - user: I want to cancel my subscription.
        actions: utter_confirm_cancel
      - user: Actually, I don't want to cancel my subscription.
        verdicts: {wants_to_cancel: contradicted}
        actions: utter_staying

  - name: a cancellation is dealt with once
    turns:
      - user: I want to cancel my subscription.
        verdicts: {wants_to_cancel: entailed}
      - user: /affirm
        actions: utter_cancelled
      - user: thanks
        verdicts: {wants_to_cancel: unknown}
        intent: thank
