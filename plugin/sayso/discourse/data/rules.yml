# How each part of an utterance is resolved. The first rule applies whose conditions (`if`) all hold and whose
# first effect finds what it needs. Each effect (`then`) is a function in effects/, and its weight is the
# probability of its reading. Only a reading of 0.6 or more commits anyone. docs/discourse.md lists the conditions.

# Withdrawals
- name: just kidding
  if: {shape: reply, cue: withdraw}
  then: {withdrawals.withdraw: 1}
- name: actually, yes
  if: {shape: reply, cue: ["yes", "no"], repair: [explicit, hinted], question: [none, wh, open]}
  then: {replies.change_answer: 0.9}
- name: yeah. No.
  if: {shape: reply, cue: "no", after: "yes", question: none}
  then: {replies.change_answer: 0.8}
- name: no, yeah
  if: {shape: reply, cue: "yes", after: "no", question: none, alone: true}
  then: {replies.change_answer: 0.8}
- name: no wait
  if: {shape: nothing, repair: explicit}
  then: {withdrawals.announce: 1}

# Replies that ask
- name: is that right?
  resolves: [check_question]
  if: {shape: reply, cue: [check, approval]}
  then: {queries.check: 0.9}
- name: correct?
  resolves: [check_question]
  if: {shape: reply, cue: right, asked: true}
  then: {queries.check: 0.9}
- name: okay?
  resolves: [check_question]
  if: {shape: reply, cue: [okay, "yes", "no", consent], asked: true, question: none}
  then: {reactions.react: 1}
- name: and you?
  if: {shape: reply, cue: back_to_you}
  then: {queries.return_question: 0.9}

# Replies to a question
- name: a bare number or code, which is neither yes nor no
  if: {question: [polar, offer, negative], code: true, repair: none, after: nothing}
  then: {answers.fill_or_link: 0.95}
- name: yes to a negative question, which can go either way
  resolves: [affirmative_answer]
  if: {shape: reply, cue: "yes", question: negative}
  then: {replies.affirm: 0.5, replies.confirm: 0.5}
- name: "yes"
  resolves: [affirmative_answer]
  if: {shape: reply, cue: "yes", question: [polar, offer]}
  then: {replies.affirm: 0.98}
- name: uh-huh to a question
  resolves: [affirmative_answer]
  if: {shape: reply, cue: backchannel, question: [polar, offer]}
  then: {replies.affirm: 0.8}
- name: that's right
  resolves: [affirmative_answer]
  if: {shape: reply, cue: right, question: [polar, offer, negative]}
  then: {replies.confirm: 0.97}
- name: sure
  resolves: [affirmative_answer]
  if: {shape: reply, cue: consent, question: [polar, offer]}
  then: {replies.consent: 0.95}
- name: okay to an offer
  resolves: [affirmative_answer]
  if: {shape: reply, cue: okay, question: offer, last_part: true}
  then: {replies.consent: 0.85}
- name: "no"
  resolves: [rejection]
  if: {shape: reply, cue: ["no", decline], question: [polar, offer, negative]}
  then: {replies.deny: 0.97}
- name: that's wrong
  resolves: [rejection]
  if: {shape: reply, cue: wrong, question: [polar, offer, negative]}
  then: {replies.dispute: 0.95}
- name: both, or neither
  resolves: [short_answer]
  if: {shape: reply, cue: [all_yes, all_no], question: [choice, wh]}
  then: {choices.choose_all: 0.95}
- name: no to a choice
  resolves: [rejection]
  if: {shape: reply, cue: ["no", decline], question: choice, alone: true}
  then: {choices.choose_all: 0.85}
- name: no to both
  if: {shape: reply, cue: [all_yes, all_no], question: [polar, offer]}
  then: {replies.answer_all: 0.9}
- name: probably
  resolves: [propositional_modifier]
  if: {shape: reply, cue: hedge}
  then: {replies.hedge: 0.95}

- name: nothing, or fine
  resolves: [short_answer]
  if: {shape: reply, cue: ["no", okay], question: wh, alone: true}
  then: {answers.fill: 0.9}

# Replies to a statement
- name: me too
  if: {shape: reply, cue: [same, same_negative]}
  then: {reactions.likewise: 0.9}
- name: yes please, to a promise
  resolves: [affirmative_answer, rejection]
  if: {shape: reply, cue: ["yes", consent, "no", decline], question: none}
  then: {reactions.answer_offer: 0.85}
- name: sure, to a request
  if: {shape: reply, cue: [consent, decline], question: none, alone: true}
  then: {reactions.answer_request: 0.8}
- name: agreement
  resolves: [affirmative_answer]
  if: {shape: reply, cue: ["yes", right], question: none, after: nothing}
  then: {reactions.take_up: 0.85}
- name: denial
  resolves: [rejection]
  if: {shape: reply, cue: ["no", wrong], question: none, after: nothing}
  then: {reactions.reject: 0.85}
- name: no, and then a correction
  if: {shape: reply, cue: ["no", wrong], question: [none, wh, open, choice], after: nothing}
  then: {withdrawals.announce: 1}
- name: brilliant!
  resolves: [factual_modifier]
  if: {shape: [phrase, reply, question, other], nsu: factual_modifier, cue: [none, okay], question: none, asked: false}
  then: {queries.comment: 0.9}
- name: uh-huh, which is not agreement
  resolves: [plain_acknowledgement]
  if: {shape: [reply, nothing]}
  then: {reactions.react: 1}

# Changes of mind
- name: drop it to three
  if: {shape: [request, question, statement, phrase, other], valued: true}
  then: {corrections.amend: 0.9}
- name: the yacht thing was a joke
  if: {shape: statement}
  then: {withdrawals.disown: 1}

# Questions
- name: and Iceland?
  if: {shape: [phrase, question], interrogative: true}
  then: {queries.ask_likewise: 0.85}
- name: who?
  resolves: [sluice]
  if: {shape: [phrase, question, other], opener: wh}
  then: {queries.sluice: 1}
- name: the word that the other was looking for
  resolves: [filler]
  if: {shape: phrase}
  then: {queries.finish: 0.85}
- name: Gordon?
  resolves: [clarification_ellipsis]
  if: {shape: phrase, asked: true, opener: [none, preposition], serving: false}
  then: {queries.clarify: 0.6, queries.doubt: 0.4}
- name: question
  if: {shape: question}
  then: {sentences.ask: 1}
- name: question with no verb
  if: {shape: phrase, asked: true}
  then: {sentences.ask: 0.9}

# Sentences
- name: and dances
  resolves: [conjunct]
  if: {shape: [request, statement, other], opener: conjunction, nsu: conjunct, question: none, after: nothing}
  then: {conjuncts.conjoin: 0.8}
- name: without paying, though it reads like a clause
  resolves: [bare_modifier_phrase]
  if: {shape: other, question: none, after: nothing, repair: none, asked: false}
  then: {fragments.modify: 0.7}
- name: washing the car, though it reads like a clause
  resolves: [short_answer]
  if: {shape: [request, statement], nsu: short_answer, question: wh}
  then: {answers.fill: 0.9}
- name: left knee, yes
  resolves: [repeated_affirmative_answer]
  if: {shape: [request, statement], nsu: repeated_affirmative_answer, after: "yes"}
  then: {fragments.echo: 1}
- name: I do
  if: {shape: ellipsis}
  then: {ellipsis.complete_verb_phrase: 0.95}
- name: actually I live in York
  if: {shape: [statement, request], repair: [explicit, hinted]}
  then: {corrections.restate: 0.95}
- name: I'm going right now
  if: {shape: statement, question: [polar, offer]}
  then: {ellipsis.complete_verb: 0.9}
- name: one of the options, though it reads like an order
  if: {shape: [request, other], question: choice}
  then: {choices.choose: 0.9}
- name: because I said so
  resolves: [short_answer]
  if: {shape: other, question: wh}
  then: {answers.fill: 0.9}
- name: statement or request
  if: {shape: [statement, request]}
  then: {sentences.state: 1}

# Phrases
- name: no, July
  resolves: [helpful_rejection]
  if: {shape: phrase, after: "no"}
  then: {rejections.correct_other: 0.9}
- name: no, 8pm, to "anything else?"
  if: {shape: phrase, after: "no", valued: true}
  then: {corrections.correct_self: 0.8}
- name: scratch that, 8pm
  if: {shape: phrase, repair: explicit}
  then: {corrections.correct_self: 0.9}
- name: the second one
  resolves: [short_answer]
  if: {shape: phrase, question: choice}
  then: {choices.choose: 0.95}
- name: the postman
  resolves: [short_answer]
  if: {shape: phrase, question: [wh, polar, offer, open], repair: [none, hinted]}
  then: {answers.fill: 0.95}
- name: on a farm, yes
  resolves: [repeated_affirmative_answer]
  if: {shape: phrase, question: [polar, offer], after: nothing}
  then: {fragments.repeat: 0.9}
- name: platform six, right
  resolves: [repeated_acknowledgement]
  if: {shape: phrase, question: none}
  then: {fragments.echo: 1}
- name: yes, twice
  resolves: [repeated_affirmative_answer]
  if: {shape: phrase, after: "yes"}
  then: {fragments.qualify_answer: 0.9}
- name: Tuesday, to a question about Thursday
  resolves: [helpful_rejection]
  if: {shape: phrase, question: [polar, offer], after: nothing, opener: [none, preposition]}
  then: {rejections.correct_other: 0.8}
- name: since March
  if: {shape: phrase, question: polar, after: nothing}
  then: {fragments.qualify_answer: 0.8}
- name: after six, to an offer, which is not yet a yes
  resolves: [bare_modifier_phrase]
  if: {shape: phrase, question: offer, after: nothing, opener: preposition, repair: none}
  then: {fragments.qualify_answer: 0.55}
- name: sorry, three
  if: {shape: phrase, repair: hinted}
  then: {corrections.correct_self: 0.85}
- name: physics, actually
  resolves: [helpful_rejection]
  if: {shape: phrase, repair: [explicit, hinted]}
  then: {rejections.correct_other: 0.85}
- name: a correction that cannot be written out
  if: {shape: [phrase, other], repair: explicit, after: nothing}
  then: {corrections.point_back: 1}
- name: no, in the garden, which is like nothing in the question
  resolves: [helpful_rejection]
  if: {shape: phrase, after: "no", nsu: helpful_rejection}
  then: {rejections.correct_focus: 0.55}
- name: and eggs
  resolves: [conjunct]
  if: {shape: phrase, opener: conjunction, after: [nothing, "yes"]}
  then: {conjuncts.conjoin: 0.85}
- name: with a hairpin
  resolves: [bare_modifier_phrase]
  if: {shape: phrase, question: none, after: nothing, repair: none}
  then: {fragments.modify: 0.8}
- name: another value, with no "no"
  resolves: [helpful_rejection]
  if: {shape: phrase, nsu: helpful_rejection, after: nothing, opener: [none, preposition]}
  then: {rejections.correct_other: 0.7}
- name: table for two
  if: {shape: phrase, question: [none, wh, open], repair: none}
  then: {fragments.order: 0.8}
- name: anything else is only linked to what it follows
  if: {}
  then: {reactions.react: 1}
