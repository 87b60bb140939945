"""Replies to a statement: agreement, denial, "yes please" and "me too"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from sayso.discourse.context.gameboard import Said
from sayso.discourse.context.interpretation import Interpretation, hedged
from sayso.discourse.context.situation import Situation
from sayso.discourse.ranking.ranker import Candidate
from sayso.english.sentences.persons import me, respoken
from sayso.english.sentences.statement import Statement
from sayso.english.words import says, word, wording


def take_up(situation: Situation, heard: Said) -> Interpretation | None:
    """Agreement makes the other's claim one's own. A bare "yeah" does so only for a claim about oneself."""
    theirs = heard.statement
    is_mine = theirs.subject[0].said == "you"
    is_emphatic = situation.nsu == "propositional_modifier"  # "Definitely."
    agrees = situation.cue == "right" or (theirs.positive and (is_emphatic or is_mine))
    if not agrees or theirs.is_about(heard.speaker):
        return None
    return situation.replying(theirs, theirs.positive, heard.move)


def hedge(situation: Situation, heard: Said) -> Interpretation:
    outcome = hedged(heard.statement, situation.part.reply)
    outcome.responds_to = heard.move
    return outcome


def reject(situation: Situation, heard: Said) -> Interpretation | None:
    """ "No" to a statement about oneself, or "that's wrong" to any. A "no" to a negative one agrees."""
    is_mine = heard.statement.subject[0].said in ("you", "your")
    is_flat = situation.alone and not heard.statement.is_about(heard.speaker)
    if not (situation.cue == "wrong" or is_mine or is_flat):
        return None
    positive = situation.cue == "wrong" and not heard.statement.positive
    return situation.replying(heard.statement, positive, heard.move)


def answer_offer(situation: Situation, wish: Statement, heard: Said) -> Interpretation:
    """ "Yes please" or "no thanks" to "I can send you a link"."""
    return situation.replying(wish, situation.cue not in ("no", "decline"), heard.move)


def answer_request(situation: Situation, heard: Said) -> Interpretation | None:
    """ "Sure" or "no" to "Send me the file"."""
    words = heard.statement.words
    if wording(words[1:4]) != "wants you to":
        return None
    promise = Statement.of((me(situation.speaker),), (word("will", "MD"), *words[4:]))
    return situation.replying(promise, situation.cue not in ("no", "decline"), heard.move)


def likewise(situation: Situation, heard: Said) -> Interpretation | None:
    """ "Me too": what the other said of themselves, or of their own landlord, holds of the speaker."""
    theirs, subject = heard.statement, situation.part.subject
    if says(theirs.words, "you") or not (subject or says(theirs.subject[:1], "i", "we", "my", "mine")):
        return None
    claim = Statement(respoken(theirs.words, situation.speaker), theirs.start, theirs.end)
    if subject or theirs.subject[0].said == "we":
        claim = claim.with_subject(subject or (me(situation.speaker),))
    claim = claim.with_polarity(False) if situation.cue == "same_negative" else claim
    return Interpretation([claim.text], [(claim, 1.0)], responds_to=heard.move)


def react(situation: Situation) -> Interpretation:
    """No reading, but a link to the question or statement that the words follow."""
    target: int | None
    if question := situation.open_question:
        target, may_correct = question.move, situation.repair != "none"
    else:
        target, may_correct = situation.last_heard, situation.shape == "phrase" and not situation.serving
    return Interpretation(responds_to=target, also=situation.own_last_move if may_correct else None)


def dismiss(situation: Situation) -> Iterator[Candidate]:
    """The words have the form of a sentence, but only stall or protest."""
    yield Candidate([], partial(react, situation), is_remark=True)
