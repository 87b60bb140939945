"""Replies to a question: yes, no and maybe."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome, claiming_all, hedged
from sayso.discourse.context.situation import Situation
from sayso.english.phrases import is_phrase
from sayso.english.statement import Statement, find_statement
from sayso.english.words import at, has_any


def answer(situation: Situation) -> Outcome | None:
    """Yes or no to the open question, however it is put."""
    if situation.pending is None or _is_yes_and_no(situation):
        return None
    question, asked = situation.pending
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


def confirm(situation: Situation) -> Outcome | None:
    """The reply keeps the polarity that the question had."""
    if situation.pending is None:
        return None
    question, asked = situation.pending
    return situation.replying(asked, asked.positive, question.move).settling(question)


def _is_yes_and_no(situation: Situation) -> bool:
    return len(situation.open_questions) == 1 and any(
        p.reply and p.conjunction == "and" for p in situation.later
    )


def answer_all(situation: Situation) -> Outcome | None:
    """ "No to both", after two questions."""
    questions = [question for question in situation.open_questions if question.kind == "polar"]
    asked = filter(None, map(situation.as_asked, questions))
    claims = [statement.with_polarity(situation.cue == "all_yes") for statement in asked]
    if not claims or (len(claims) == 1 and situation.cue == "all_no"):
        return None
    return claiming_all(claims).settling(*questions)


def hedge(situation: Situation) -> Outcome | None:
    """ "Probably" to a yes/no question, or to a statement."""
    question, heard = situation.open_question, situation.heard
    if situation.pending and situation.pending.question.kind == "polar":
        statement = _believed(situation.pending.statement, situation.speaker).with_polarity(True)
        return hedged(statement, situation.part.reply).settling(situation.pending.question)
    if heard is None or question:
        return None
    outcome = hedged(heard.statement, situation.part.reply)
    outcome.responds_to = heard.move
    return outcome


def _believed(asked: Statement, speaker: str) -> Statement:
    """ "Do you think it will rain?" is about the rain."""
    if asked.verb.lemma in ("think", "reckon") and asked.is_about(speaker):
        return find_statement(asked.complement[at(asked.complement, 0).tag == "IN" :]) or asked
    return asked


def change_answer(situation: Situation) -> Outcome | None:
    """ "Actually, yes", soon after the opposite answer."""
    reply = situation.board.reply
    positive = situation.cue == "yes"
    if reply is None or reply.statement is None or reply.speaker != situation.speaker:
        return None
    if situation.later and situation.later[0].words and is_phrase(situation.later[0].words):
        return None
    if reply.positive == positive or situation.turn - reply.turn > 2:
        return None
    outcome = situation.replying(reply.statement, positive, reply.target)
    outcome.restates = reply.turn == situation.turn
    return outcome
