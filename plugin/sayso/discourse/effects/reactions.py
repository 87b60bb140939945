"""Replies to a statement: agreement, denial, "yes please" and "me too"."""

from __future__ import annotations

from sayso.discourse.context.gameboard import Reply
from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.english.persons import me, respoken
from sayso.english.statement import Statement
from sayso.english.words import says, word, wording


def take_up(situation: Situation) -> Outcome | None:
    """Agreement makes the other's claim one's own. A bare "yeah" does so only for a claim about oneself."""
    heard = situation.heard
    if heard is None or heard.commitment is None:
        return None
    is_mine = heard.statement.subject[0].said == "you" and heard.statement.is_about(situation.speaker)
    is_emphatic = situation.nsu == "propositional_modifier" and heard.statement.positive  # "Definitely."
    agrees = situation.cue == "right" or is_emphatic or (is_mine and heard.statement.positive)
    if not agrees or heard.statement.is_about(heard.speaker):
        return None
    return situation.replying(heard.statement, heard.statement.positive, heard.move)


def reject(situation: Situation) -> Outcome | None:
    """ "No" to a statement about oneself, or "that's wrong" to any. A "no" to a negative one agrees."""
    heard = situation.heard
    if heard is None or heard.commitment is None:
        return None
    is_mine = heard.statement.subject[0].said in ("you", "your")
    is_flat = situation.segment.nsu == "rejection" and situation.alone and not situation.persons.is_served
    if (
        situation.cue != "wrong"
        and not is_mine
        and not (is_flat and heard.statement.subject[0].text != heard.speaker)
    ):
        return None
    positive = situation.cue == "wrong" and not heard.statement.positive
    outcome = situation.replying(heard.statement, positive, heard.move)
    if is_mine and positive != heard.statement.positive:
        outcome.ends = [heard.commitment]
    return outcome


def answer_offer(situation: Situation) -> Outcome | None:
    """ "Yes please" or "no thanks" to "I can send you a link"."""
    wish = situation.offered
    if wish is None or situation.heard is None:
        return None
    return situation.replying(wish, situation.cue not in ("no", "decline"), situation.heard.move)


def answer_request(situation: Situation) -> Outcome | None:
    """ "Sure" or "no" to "Send me the file"."""
    heard = situation.heard
    words = heard.statement.words if heard else ()
    if heard is None or wording(words[1:4]) != "wants you to":
        return None
    promise = Statement.of((me(situation.speaker),), (word("will", "MD"), *words[4:]))
    return situation.replying(promise, situation.cue not in ("no", "decline"), heard.move)


def likewise(situation: Situation) -> Outcome | None:
    """ "Me too": what the other said of themselves, or of their own landlord, holds of the speaker."""
    heard, subject = situation.heard, situation.part.subject
    if heard is None or heard.commitment is None or says(heard.statement.words, "you"):
        return None
    theirs, said = heard.statement, situation.cue_words
    opener = theirs.subject[0].said
    claim = Statement(respoken(theirs.words, situation.speaker), theirs.start, theirs.end)
    is_named = not {"i", "me", "we", "us"}.isdisjoint(said) and opener not in ("it", "that", "there")
    if subject or opener in ("i", "we") or is_named:
        claim = claim.with_subject(subject or (me(situation.speaker),))
    elif opener not in ("my", "mine"):
        return None
    claim = claim.with_polarity(False) if situation.cue == "same_negative" else claim
    return Outcome([claim.text], [(claim, 1.0)], responds_to=heard.move)


def react(situation: Situation) -> Outcome:
    """No reading, but a link to the question or statement that the words follow."""
    question = situation.open_question
    if question is None:
        earlier = situation.own_reply.target if situation.own_reply else situation.last_heard
        may_correct = situation.shape == "phrase" and not situation.serving
        return Outcome(responds_to=earlier, also=situation.own_last_move if may_correct else None)
    if situation.cue in ("yes", "no", "right", "wrong", "decline"):
        reply = Reply(
            None, situation.cue in ("yes", "right"), situation.speaker, question.move, situation.turn
        )
        return Outcome(responds_to=question.move, reply=reply)
    may_correct = situation.repair != "none" and bool(situation.words)
    return Outcome(responds_to=question.move, also=situation.own_last_move if may_correct else None)


def echo(situation: Situation) -> Outcome | None:
    """Words said back after a yes add nothing, even if they read like a clause: "left knee, yes"."""
    reply = situation.own_reply
    if (
        reply
        and reply.statement
        and {w.said for w in situation.words} <= {w.said for w in reply.statement.words}
    ):
        return Outcome(responds_to=reply.target)
    return None
