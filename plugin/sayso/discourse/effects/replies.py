"""Replies to a question: yes, no and maybe."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome, claiming_all, hedged
from sayso.discourse.context.situation import Situation
from sayso.english.phrases import is_phrase
from sayso.english.statement import find_statement
from sayso.english.words import at, has_any


def affirm(situation: Situation) -> Outcome | None:
    return _answer(situation, True)


def deny(situation: Situation) -> Outcome | None:
    """ "That's it" declines an offer of more, and confirms anything else."""
    question = situation.open_question
    is_offer = question and (question.offer or has_any(question.words, "any"))
    return _answer(situation, situation.cue_words[:2] == ("that", "is") and not is_offer)


def confirm(situation: Situation) -> Outcome | None:
    """ "That's right" keeps the polarity that the question had."""
    asked = situation.proposed
    return _answer(situation, asked.positive) if asked else None


def dispute(situation: Situation) -> Outcome | None:
    asked = situation.proposed
    return _answer(situation, not asked.positive) if asked else None


def consent(situation: Situation) -> Outcome | None:
    """ "Sure" to "Do you mind?" means that they do not."""
    asked = situation.proposed
    return _answer(situation, asked.positive and asked.verb.lemma != "mind") if asked else None


def _answer(situation: Situation, positive: bool) -> Outcome | None:
    question, asked = situation.open_question, situation.proposed
    if question is None or asked is None:
        return None
    if len(situation.open_questions) == 1 and any(
        part.reply and part.conjunction == "and" for part in situation.later
    ):
        return None  # "Yes and no."
    return situation.replying(asked, positive, question.move).settling(question)


def answer_all(situation: Situation) -> Outcome | None:
    """ "No to both", after two questions."""
    questions = [question for question in situation.open_questions if question.kind == "polar"]
    asked = filter(None, map(situation.as_asked, questions))
    claims = [statement.with_polarity(situation.cue == "all_yes") for statement in asked]
    if not claims or (len(claims) == 1 and situation.cue == "all_no"):
        return None
    return claiming_all(claims).settling(*questions)


def hedge(situation: Situation) -> Outcome | None:
    question, heard = situation.open_question, situation.heard
    if question and question.kind == "polar":
        statement, target = situation.as_asked(question), question.move
    elif heard and not question:
        statement, target = heard.statement, heard.move
    else:
        return None
    if statement is None or situation.part.reply is None:
        return None
    if statement.verb.lemma in ("think", "reckon") and statement.is_about(situation.speaker):
        thought = statement.complement
        statement = find_statement(thought[at(thought, 0).tag == "IN" :]) or statement
    outcome = hedged(statement.with_polarity(True) if question else statement, situation.part.reply)
    outcome.responds_to, outcome.settles = target, [question] if question else []
    return outcome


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
