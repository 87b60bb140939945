# The shipped patterns, in the format of docs/patterns.md. The probabilities are model-labelled.
# A template in the present tense matches any tense; one in the past matches only the past.
version: 1
patterns:
  # Having, getting and losing
  - {if: [X purchases Y, X acquires Y], then: X buys Y, probability: 0.95}
  - {if: X buys Y, then: X purchases Y, probability: 0.98}
  - {if: [X bought Y, X inherited Y], then: X owns Y, probability: 0.88}
  - {if: [X owns Y, X possesses Y], then: X has Y, probability: 0.97}
  - if: X has Y
    then: X owns Y
    probability: 0.88
    where: {Y: [artifact, animal, business, company, land, property]}
  - {if: [X adopted Y, X received Y], then: X has Y, probability: 0.88}
  - {if: X got Y, then: X has Y, probability: 0.8}
  - {if: Y belongs to X, then: X owns Y, probability: 0.9}
  - {if: [X sold Y, X gave away Y, X donated Y], then: X no longer owns Y, probability: 0.92}
  - if: [X sold Y, X gave away Y, X lost Y, X returned Y, X threw Y away, X got rid of Y]
    then: X no longer has Y
    probability: 0.88
  - {if: X sells Y to Z, then: Z buys Y from X, both_ways: true}
  - {if: X lends Y to Z, then: Z borrows Y from X, both_ways: true}
  - {if: [X gives Y to Z, X sends Y to Z], then: Z receives Y from X, probability: 0.8}
  - {if: X rents Y, then: X does not own Y, probability: 0.8}
  - {if: X buys Y, then: X pays for Y, probability: 0.85}
  - {if: X drives Y, then: X has Y, probability: 0.8, where: {Y: [vehicle]}}

  # Wanting
  - if: [X needs Y, X requests Y, X asks for Y, X demands Y, X requires Y, X fancies Y]
    then: X wants Y
    probability: 0.92
  - {if: [X looks for Y, X searches for Y, X seeks Y, X hopes for Y], then: X wants Y, probability: 0.9}
  - {if: [X prefers Y, X is interested in Y, X chooses Y], then: X wants Y, probability: 0.75}
  - {if: X wants Y, then: [X asks for Y, X requests Y, X needs Y, X looks for Y], probability: 0.7}
  - if: [X needs to Y, X plans to Y, X intends to Y, X hopes to Y, X tries to Y]
    then: X wants to Y
    probability: 0.88
  - {if: X wants to Y, then: [X plans to Y, X needs to Y], probability: 0.65}
  - {if: X has to Y, then: X needs to Y, both_ways: true, probability: 0.9}
  - {if: X plans to Y, then: X intends to Y, both_ways: true}
  - if: [X wants to buy Y, X wants to order Y, X wants to book Y, X wants to get Y, X wants to have Y]
    then: X wants Y
    probability: 0.92
  - {if: X wants Y, then: X orders Y, probability: 0.65, where: {Y: [food, beverage]}}
  - if: [X wants Y to find Z, X wants Y to give Z, X wants Y to get Z, X wants Y to send Z to X]
    then: X wants Z
    probability: 0.9
  - {if: X wants Y for Z, then: X wants Y for Z people, probability: 0.85, where: {Z: number}}
  - {if: X wants Y to book Z, then: X wants to book Z, probability: 0.92}
  - {if: X wants Y to cancel Z, then: X wants to cancel Z, probability: 0.95}
  - {if: X wants Y to change Z, then: X wants to change Z, probability: 0.95}
  - {if: X books Y, then: X reserves Y, both_ways: true}
  - {if: [X booked Y, X reserved Y], then: X has a reservation, probability: 0.85}
  - {if: [X calls off Y, X terminates Y], then: X cancels Y, probability: 0.9}
  - {if: X unsubscribes, then: X cancels a subscription, probability: 0.9}
  - {if: X cancelled Y, then: X no longer has Y, probability: 0.8}
  - {if: X subscribes to Y, then: X has a subscription, probability: 0.9}

  # Liking
  - {if: [X loves Y, X adores Y, X enjoys Y, X is a fan of Y, X is fond of Y], then: X likes Y, probability: 0.96}
  - {if: X likes Y, then: X enjoys Y, probability: 0.88}
  - {if: X prefers Y, then: X likes Y, probability: 0.85}
  - {if: [X hates Y, X detests Y, X loathes Y, X cannot stand Y], then: X dislikes Y, probability: 0.96}
  - {if: X dislikes Y, then: X does not like Y, probability: 0.97}
  - {if: X does not like Y, then: X dislikes Y, probability: 0.85}
  - {if: X is afraid of Y, then: [X fears Y, X is scared of Y], both_ways: true}

  # Home and travel
  - {if: [X resides in Y, X is based in Y, "X's home is in Y"], then: X lives in Y, probability: 0.92}
  - {if: [X moved to Y, X relocated to Y, X settled in Y, X emigrated to Y], then: X lives in Y, probability: 0.85}
  - {if: [X moved from Y, X moved out of Y], then: X no longer lives in Y, probability: 0.88}
  - {if: X lives at Y, then: "X's address is Y", both_ways: true, probability: 0.9}
  - {if: X comes from Y, then: X is from Y, both_ways: true, probability: 0.92}
  - {if: [X grew up in Y, X was born in Y], then: X is from Y, probability: 0.8}
  - {if: X is located in Y, then: X is in Y, both_ways: true}
  - {if: [X flies to Y, X drives to Y, X heads to Y, X sails to Y], then: X travels to Y, probability: 0.92}
  - {if: X travels to Y, then: [X goes to Y, X visits Y], probability: 0.88}
  - {if: X goes to Y, then: [X travels to Y, X visits Y], probability: 0.8, where: {Y: [name, location]}}
  - {if: X visits Y, then: X goes to Y, probability: 0.88}
  - {if: X has been to Y, then: X visited Y, both_ways: true, probability: 0.92}
  - {if: [X arrives in Y, X arrives at Y, X sails into Y], then: X reaches Y, probability: 0.9}

  # Work and study
  - {if: X works for Y, then: X works at Y, both_ways: true, probability: 0.9}
  - {if: Y employs X, then: X works for Y, both_ways: true, probability: 0.93}
  - {if: [Y hired X], then: X works for Y, probability: 0.85}
  - {if: X works as Y, then: X is Y, probability: 0.96}
  - if: X is Y
    then: X works as Y
    probability: 0.88
    where: {Y: [professional, worker, employee, engineer, scientist, creator, writer, official, manager]}
  - {if: [X works as Y, X works for Y], then: X has a job, probability: 0.93}
  - {if: X has a job, then: X is employed, both_ways: true}
  - {if: [X is unemployed, X is retired, X retired, X resigned], then: X does not have a job, probability: 0.88}
  - {if: X retired, then: X is retired, probability: 0.95}
  - {if: [X resigned from Y, X retired from Y, Y fired X], then: X no longer works for Y, probability: 0.92}
  - {if: X teaches Y, then: X is a teacher, probability: 0.8}
  - {if: [X attends college, X attends university], then: X is a student, probability: 0.9}
  - {if: X majors in Y, then: X studies Y, probability: 0.95}
  - {if: X graduated from Y, then: X studied at Y, probability: 0.95}
  - {if: X is fluent in Y, then: X speaks Y, probability: 0.97}

  # Family and self
  - {if: [X has a wife, X has a husband, X has a spouse, X got married], then: X is married, probability: 0.96}
  - {if: X married Y, then: X is married to Y, probability: 0.88}
  - {if: X is married to Y, then: Y is married to X, probability: 0.98}
  - {if: [X is single, X is divorced, X is unmarried], then: X is not married, probability: 0.92}
  - {if: [X has a son, X has a daughter, X has a baby], then: X has a child, probability: 0.97}
  - {if: X has a kid, then: X has a child, both_ways: true, probability: 0.98}
  - {if: X has a child, then: X is a parent, both_ways: true}
  - {if: [X has a brother, X has a sister], then: X has a sibling, probability: 0.98}
  - {if: X has Y, then: X has a pet, probability: 0.93, where: {Y: [dog, cat, puppy, kitten, hamster, rabbit, parrot]}}
  - {if: [X is called Y, X is named Y], then: "X's name is Y", both_ways: true}
  - {if: X is Y, then: "X's name is Y", probability: 0.8, where: {X: participant, Y: name}}
  - {if: [X is Y, X turned Y, "X's age is Y"], then: X is Y years old, probability: 0.9, where: {X: [participant, person], Y: number}}
  - {if: X is Y years old, then: [X is Y, "X's age is Y"], probability: 0.95}

  # Food and health
  - {if: X is vegan, then: [X is vegetarian, X does not eat dairy, X does not eat eggs, X does not eat cheese], probability: 0.9}
  - {if: X is vegetarian, then: X does not eat meat, probability: 0.96}
  - {if: X does not eat meat, then: X is vegetarian, probability: 0.75}
  - {if: X is allergic to Y, then: [X has an allergy to Y, X has a Y allergy], both_ways: true}
  - {if: X is allergic to Y, then: X cannot eat Y, probability: 0.85, where: {Y: [food, nut, fruit]}}
  - {if: X smokes, then: X is a smoker, both_ways: true}
  - {if: X has diabetes, then: X is diabetic, both_ways: true}
  - {if: [X suffers from Y, X was diagnosed with Y], then: X has Y, probability: 0.92}
  - {if: X recovered from Y, then: X no longer has Y, probability: 0.88}

  # Things that go wrong
  - {if: [X broke, X is faulty, X is defective, X broke down], then: X is broken, probability: 0.88}
  - {if: X is broken, then: X does not work, probability: 0.9}
  - {if: X does not work, then: X is broken, probability: 0.75, where: {X: artifact}}
  - {if: [X fixed Y, X repaired Y], then: Y is not broken, probability: 0.88}
  - {if: X forgot Y, then: X does not remember Y, probability: 0.92}
  - {if: X misplaces Y, then: X loses Y, probability: 0.9}

  # News
  - {if: X kills Y, then: Y dies, probability: 0.97}
  - {if: X died, then: X is dead, both_ways: true, probability: 0.97}
  - {if: X is dead, then: X is not alive, probability: 0.98}
  - {if: [X founds Y, X establishes Y], then: X is the founder of Y, probability: 0.92}
  - {if: X wrote Y, then: X is the author of Y, both_ways: true, probability: 0.92}
  - {if: X won Y, then: X is the winner of Y, both_ways: true, probability: 0.92}
  - {if: [X is the head of Y, X is the leader of Y, X is the president of Y], then: X leads Y, probability: 0.88}
  - {if: X defeats Y, then: Y loses to X, both_ways: true}
  - {if: X joined Y, then: X is a member of Y, probability: 0.85}
