"""Replies to a question: yes, no and maybe."""

from __future__ import annotations

from sayso.discourse.context.interpretation import Interpretation, claiming_all, hedged
from sayso.discourse.context.situation import Pending, Situation
from sayso.english.sentences.statement import Statement, find_statement
from sayso.english.words import at, has_any


def answer(situation: Situation, pending: Pending) -> Interpretation:
    """Yes or no to the open question, however it is put."""
    question, asked = pending
    consents = asked.verb.lemma != "mind"  # "Sure" to "Do you mind?" means that they do not.
    # "That's it" declines an offer of more, and confirms anything else.
    confirms = situation.cue_words[:2] == ("that", "is") and not (
        question.offer or has_any(question.words, "any")
    )
    polarity = {
        **dict.fromkeys(("yes", "backchannel"), True),
        **dict.fromkeys(("consent", "okay"), consents),
        **dict.fromkeys(("no", "decline"), confirms),
        "right": asked.positive,
        "wrong": not asked.positive,
    }
    return situation.replying(asked, polarity[situation.cue], question.move).settling(question)


def confirm(situation: Situation, pending: Pending) -> Interpretation:
    """The reply keeps the polarity that the question had."""
    question, asked = pending
    return situation.replying(asked, asked.positive, question.move).settling(question)


def answer_all(situation: Situation) -> Interpretation:
    """ "No to both", after two questions."""
    polar = {question: asked for question, asked in situation.all_pending if question.kind == "polar"}
    claims = [asked.with_polarity(situation.cue == "all_yes") for asked in polar.values()]
    return claiming_all(claims).settling(*polar)


def hedge(situation: Situation, pending: Pending) -> Interpretation:
    """ "Probably" to a yes/no question."""
    statement = _believed(pending.statement).with_polarity(True)
    return hedged(statement, situation.part.reply).settling(pending.question)


def _believed(asked: Statement) -> Statement:
    """ "Do you think it will rain?" is about the rain."""
    if asked.verb.lemma in ("think", "reckon"):
        return find_statement(asked.complement[at(asked.complement, 0).tag == "IN" :]) or asked
    return asked


def change_answer(situation: Situation) -> Interpretation | None:
    """ "Actually, yes", soon after the opposite answer."""
    reply = situation.board.replies.get(situation.speaker)
    positive = situation.cue == "yes"
    if reply is None or reply.positive == positive or situation.turn - reply.turn > 2:
        return None
    outcome = situation.replying(reply.statement, positive, reply.target)
    outcome.restates = reply.turn == situation.turn
    return outcome
