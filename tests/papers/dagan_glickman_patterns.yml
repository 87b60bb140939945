# The patterns that the paper's examples take as given. The probabilities are model-labelled.
- {if: novel, then: book, probability: 0.97}
- {if: ["X's acquisition of Y", "X's purchase of Y"], then: X bought Y, probability: 0.9}
- {if: X assassinates Y, then: X murders Y, probability: 0.97}
- if: X murders Y
  then: X assassinates Y
  probability: 0.4
  context: {words: [president, minister, senator, king, leader, politician], probability: 0.9}
- {if: X murders Y, then: X kills Y, probability: 0.95}
- {if: the assassination of Y by X, then: X killed Y, probability: 0.92}
- {if: X kills Y, then: Y dies in X, both_ways: true, probability: 0.85, where: {X: [event, act]}}
- {if: X votes in favor of Y, then: X approves Y, probability: 0.8}
