recipe: default.v1
assistant_id: larder
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 2
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 1000
    ranking_length: 3
  - name: FallbackClassifier
    threshold: 0.3
    ambiguity_threshold: 0
  - name: sayso.rasa.Sayso
    profile: true
    watches:
      vegetarian: The user is vegetarian.
      nut_allergy: The user is allergic to nuts.
      city: The user lives in ?value
      wants_to_cancel:
        hypothesis: The user wants to cancel their subscription.
        threshold: 0.7
        intent: cancel
        reset_after: [utter_cancelled, utter_staying]

policies:
  - name: RulePolicy
