"""Whole sentences: statements, requests and questions."""

from __future__ import annotations

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.parts.cues import HEDGING_ADVERBS
from sayso.discourse.parts.forms import is_elliptical
from sayso.discourse.questions.asking import question_in
from sayso.discourse.questions.options import options_in
from sayso.discourse.questions.question import Question, field_requested
from sayso.english.lists import LISTS
from sayso.english.sentences.statement import Statement
from sayso.english.words import Words, at, content, skip_adverbs

_EARLY = 3  # Utterances into a turn.
_HEDGES = frozenset(HEDGING_ADVERBS)


def state(situation: Situation, statement: Statement) -> Interpretation:
    outcome = _claimed(statement, situation)
    if _is_conditional(situation.words):
        outcome.claims = []
    outcome.responds_to = _prompt(situation)
    if situation.repair != "none":
        outcome.also = situation.own_last_move
    if situation.serving:
        outcome.raises = field_requested(situation.words)
    return outcome


def _prompt(situation: Situation) -> int | None:
    """The question that a sentence answers. Deep in a long turn, it must share a word with it."""
    question, reply = situation.open_question, situation.own_reply
    is_early = situation.move - situation.board.turn_opened < _EARLY
    said = content(situation.words) - {situation.speaker.lower()}
    if question and (is_early or said & content(question.words)):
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
        question = Question("open", situation.words)  # "Do you?" does not say what.
    latest = situation.latest
    if latest and at(question.wh, 0).said == "which" and question.options is None:
        question.options = options_in(latest.statement.words, latest.statement.end, ("or", "and"))
    outcome = situation.asking(question, _prompt(situation))
    if question.request and not _is_conditional(situation.words):
        outcome.readings, outcome.claims = [question.request.text], [(question.request, 1.0)]
    return outcome
