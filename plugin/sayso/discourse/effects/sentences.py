"""Whole sentences: statements, requests and questions."""

from __future__ import annotations

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.effects.ellipsis import completed
from sayso.discourse.parts.cues import HEDGING_ADVERBS
from sayso.discourse.parts.forms import is_elliptical
from sayso.discourse.questions.asking import question_in
from sayso.discourse.questions.options import options_in
from sayso.discourse.questions.question import Question, about, field_requested
from sayso.english.lists import LISTS
from sayso.english.sentences.statement import Statement
from sayso.english.words import Words, at, content, skip_adverbs

_EARLY = 3  # Utterances into a turn.
_HEDGES = frozenset(HEDGING_ADVERBS)


def state(situation: Situation, statement: Statement) -> Interpretation:
    outcome = _claimed(statement, situation)
    if _is_conditional(situation.words):
        outcome.claims, outcome.mentioned = [], statement
    outcome.responds_to = _prompt(situation)
    if situation.repair != "none":
        outcome.also = situation.own_last_move
    if situation.serving and situation.request:
        outcome.raises = field_requested(situation.words)
    return outcome


def _prompt(situation: Situation) -> int | None:
    """The question that a sentence answers. Deep in a long turn, it must share a word with it."""
    question, reply = situation.open_question, situation.own_reply
    is_early = situation.move - situation.board.turn_opened < _EARLY
    if question and (
        is_early or content(question.words) & content(situation.words) - {situation.speaker.lower()}
    ):
        return question.move
    if not is_early:
        return None
    if reply:
        return reply.target
    heard = situation.heard
    if heard and (heard.statement.subject[0].said in ("you", "your") or situation.part.conjunction == "but"):
        return heard.move
    return None


def _claimed(statement: Statement, situation: Situation) -> Interpretation:
    around_verb = statement.words[statement.end : skip_adverbs(statement.words, statement.finite + 1)]
    hedge = next((HEDGING_ADVERBS[w.said] for w in around_verb if w.said in _HEDGES), None)
    if hedge is None:
        return situation.claiming(statement)
    return Interpretation([statement.text], [(statement.without(_HEDGES), hedge.probability)])


def _is_conditional(words: Words) -> bool:
    return any(
        current.said in LISTS["conditional"] and at(words, index - 1).lemma not in LISTS["wondering"]
        for index, current in enumerate(words)
        if current.said in ("if", "unless") or index == 0
    )


def ask(situation: Situation) -> Interpretation:
    question = question_in(situation.words, situation.persons)
    if question.statement and question.kind == "polar" and is_elliptical(question.statement):
        question = _filled_out(question.statement, situation)
    latest = situation.latest
    if latest and at(question.wh, 0).said == "which" and question.options is None:
        question.options = options_in(latest.statement.words, latest.statement.end, ("or", "and"))
    outcome = situation.asking(question, _prompt(situation))
    if question.request and not _is_conditional(situation.words):
        outcome.readings, outcome.claims = [question.request.text], [(question.request, 1.0)]
    return outcome


def _filled_out(remnant: Statement, situation: Situation) -> Question:
    """ "Is your sister?" takes its verb phrase from the question before."""
    last = situation.recent_question
    source = last.statement if last and last.kind == "polar" else None
    whole = source and content(source.subject) != content(remnant.subject) and completed(remnant, source)
    return about(whole) if whole else Question("open", situation.words)
