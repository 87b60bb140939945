# How each part of an utterance is resolved. An effect is a function in effects/, and docs/discourse.md lists the
# conditions (`if`). A rule applies only where it finds all that it is `given`, and passes that to its effects.
# Only a reading with a probability of 0.6 or more commits anyone.

# Set phrases and forms whose meaning is a matter of grammar. The first rule that applies is taken, and the weight
# of each effect (`then`) is the probability of its reading.
fixed:
  - # Just kidding.
    if: {cue: withdraw}
    then: {withdrawals.withdraw: 1}
  - # The yacht thing was a joke.
    if: {shape: statement}
    then: {withdrawals.disown: 1}
  - # No wait.
    if: {shape: nothing, repair: explicit}
    then: {withdrawals.announce: 1}
  - # Actually, yes.
    if: {cue: ["yes", "no"], repair: [explicit, hinted], question: [none, wh, open]}
    then: {replies.change_answer: 0.9}
  - # Yeah. No.
    if: {cue: "no", after: "yes", question: none}
    then: {replies.change_answer: 0.8}
  - # No. Yeah.
    if: {cue: "yes", after: "no", question: none, alone: true}
    then: {replies.change_answer: 0.8}

  - # Is that right?
    if: {cue: [check, approval]}
    then: {queries.check: 0.9}
  - # Correct?
    if: {cue: right, asked: true}
    then: {queries.check: 0.9}
  - # Okay?
    if: {cue: [okay, "yes", "no", consent], asked: true, question: none}
    then: {reactions.react: 1}
  - # And you?
    if: {cue: back_to_you}
    then: {queries.return_question: 0.9}

  - # Yes to a negative question, which can go either way.
    if: {cue: "yes", question: negative}
    given: [pending]
    then: {replies.answer: 0.5, replies.confirm: 0.5}
  - # No, or that's right.
    if: {cue: ["no", decline, right, wrong], question: negative}
    given: [pending]
    then: {replies.answer: 0.97}
  - # Yes, no, sure, that's right.
    if: {cue: ["yes", "no", consent, decline, right, wrong], question: [polar, offer]}
    given: [pending]
    then: {replies.answer: 0.97}
  - # Uh-huh.
    if: {cue: backchannel, question: [polar, offer]}
    given: [pending]
    then: {replies.answer: 0.8}
  - # Okay, to an offer.
    if: {cue: okay, question: offer, last_part: true}
    given: [pending]
    then: {replies.answer: 0.85}
  - # No to both.
    if: {cue: [all_yes, all_no], question: [polar, offer]}
    then: {replies.answer_all: 0.9}
  - # Probably.
    if: {cue: hedge, question: [polar, offer, negative]}
    given: [pending]
    then: {replies.hedge: 0.95}
  - # Probably, to a statement.
    if: {cue: hedge, question: none}
    given: [heard]
    then: {reactions.hedge: 0.95}

  - # Both, or neither.
    if: {cue: [all_yes, all_no], question: [choice, wh]}
    given: [pending, options]
    then: {answers.choose: 0.95}
  - # No, to a choice.
    if: {cue: ["no", decline], question: choice, alone: true}
    given: [pending, options]
    then: {answers.choose: 0.85}
  - # The second one.
    if: {shape: [phrase, request, other], question: choice, asked: false}
    given: [pending, options]
    then: {answers.choose: 0.95}
  - # Nothing, or fine.
    if: {cue: ["no", okay], question: wh, alone: true}
    given: [pending]
    then: {answers.fill_with_reply: 0.9}

  - # Me too.
    if: {cue: [same, same_negative]}
    given: [heard]
    then: {reactions.likewise: 0.9}
  - # Yes please, to a promise.
    if: {cue: ["yes", consent, "no", decline], question: none}
    given: [offered, heard]
    then: {reactions.answer_offer: 0.85}
  - # Sure, to a request.
    if: {cue: [consent, decline], question: none, alone: true}
    given: [heard]
    then: {reactions.answer_request: 0.8}
  - # That's right, to a statement.
    if: {cue: ["yes", right], question: none, after: nothing}
    given: [heard]
    then: {reactions.take_up: 0.85}
  - # That's wrong, to a statement.
    if: {cue: ["no", wrong], question: none, after: nothing}
    given: [heard]
    then: {reactions.reject: 0.85}
  - # No, and then a correction.
    if: {cue: ["no", wrong], question: [none, wh, open, choice], after: nothing}
    then: {withdrawals.announce: 1}
  - # Brilliant!
    if: {nsu: factual_modifier, shape: [phrase, reply, question, other], cue: [none, okay], question: none, opener: [none, wh, preposition], asked: false, serving: false}
    given: [heard]
    then: {queries.comment: 0.9}

  - # Who?
    if: {shape: [phrase, question, other], opener: wh, interrogative: true}
    given: [heard]
    then: {queries.sluice: 1}
  - # The word that the other was looking for.
    if: {shape: phrase}
    then: {queries.finish: 0.85}
  - # Gordon?
    if: {shape: phrase, asked: true, opener: [none, preposition], serving: false}
    then: {queries.clarify: 0.6, queries.doubt: 0.4}

  - # I do.
    if: {shape: ellipsis, question: [polar, offer, negative, wh, open, none]}
    given: [statement]
    then: {ellipsis.complete_verb_phrase: 0.95}
  - # I'm going right now.
    if: {shape: statement, question: [polar, offer]}
    given: [statement, pending]
    then: {ellipsis.complete_verb: 0.9}

# Otherwise each of these that applies proposes readings, and the ranker chooses among them and the literal one.
ranked:
  - # Leeds.
    if: {fragment: true}
    propose: answers.fill
  - # Water, to "Tea or coffee?".
    if: {shape: phrase, question: choice, asked: false}
    given: [pending, options]
    propose: answers.choose_another
  - # On a farm.
    if: {shape: phrase, question: [polar, offer], after: nothing, asked: false, code: false}
    given: [pending]
    propose: answers.repeat
  - # Yes, two cats.
    if: {shape: phrase, after: "yes", asked: false}
    given: [disputed]
    propose: answers.specify
  - # Very far.
    if: {shape: phrase, question: polar, after: nothing, asked: false, code: false}
    given: [disputed]
    propose: answers.specify
  - # No, July.
    if: {shape: phrase, after: "no", asked: false}
    given: [disputed]
    propose: corrections.correct_other
  - # July, actually.
    if: {shape: phrase, after: nothing, repair: [explicit, hinted], asked: false}
    given: [disputed]
    propose: corrections.correct_other
  - # July, to a question about June.
    if: {shape: phrase, question: [polar, offer], after: nothing, opener: [none, preposition], asked: false, code: false}
    given: [disputed]
    propose: corrections.correct_other
  - # July, to a statement about June.
    if: {shape: phrase, nsu: helpful_rejection, after: nothing, opener: [none, preposition], asked: false, code: false}
    given: [disputed]
    propose: corrections.correct_other
  - # Scratch that, 8pm.
    if: {shape: phrase, repair: [explicit, hinted], asked: false}
    propose: corrections.correct_self
  - # No, 8pm, to "Anything else?".
    if: {shape: phrase, after: "no", valued: true, asked: false}
    propose: corrections.correct_self
  - # Drop it to three.
    if: {shape: [request, question, statement, phrase, other], serving: false}
    propose: corrections.amend
  - # Actually I live in York.
    if: {shape: [statement, request], repair: [explicit, hinted]}
    given: [sentence]
    propose: corrections.restate
  - # And eggs.
    if: {fragment: true, opener: conjunction, after: [nothing, "yes"]}
    propose: additions.conjoin
  - # With a hairpin.
    if: {fragment: true, shape: [phrase, other], after: [nothing, "yes"], repair: none, code: false}
    propose: additions.modify
  - # Table for two.
    if: {shape: phrase, question: [none, wh, open], opener: [none, conjunction], after: nothing, repair: none, asked: false, serving: false}
    propose: additions.order
  - # And Iceland?
    if: {shape: [phrase, question], interrogative: true}
    given: [recent_question]
    propose: queries.ask_likewise
  - # Hold that thought, which only looks like an order.
    if: {shape: [statement, request], question: [polar, offer, negative, choice, wh, open], after: nothing, serving: false, clipped: true}
    propose: reactions.dismiss

# The words taken by themselves. The first rule that applies is taken, and the last one always does.
literal:
  - if: {shape: [question, phrase], interrogative: true}
    then: {sentences.ask: 1}
  - if: {shape: [statement, request]}
    given: [sentence]
    then: {sentences.state: 1}
  - # A correction that cannot be written out.
    if: {shape: [phrase, other], repair: explicit, after: nothing}
    given: [own_last_move]
    then: {corrections.point_back: 1}
  - # Anything else is only linked to what it follows.
    if: {}
    then: {reactions.react: 1}
