# A bot whose form and reset rest on custom actions.
recipe: default.v1
assistant_id: parcels
language: en

pipeline:
  - name: KeywordIntentClassifier
  - name: sayso.rasa.Sayso
    threads: 1
    watches:
      city: The user lives in ?value
      has_dog: The user has a dog.
      wants_to_cancel:
        hypothesis: The user wants to cancel their subscription.
        intent: cancel
        reset_after: utter_cancelled

policies:
  - name: RulePolicy
