"""Answers to either/or questions."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome, claiming_all
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import ALIKE
from sayso.discourse.questions.options import Options, coordinated
from sayso.discourse.swaps import similarity
from sayso.english.phrases import head_of, is_phrase
from sayso.english.values import kind_of
from sayso.english.words import Words, inside, says


def choose(situation: Situation) -> Outcome | None:
    """Pick among the options, which turns the others down."""
    question, asked = situation.open_question, situation.proposed
    if question is None or asked is None or question.options is None:
        return None
    options = question.options
    offered = options.picked(situation.words)
    picked = offered or _unoffered(options, inside(situation.words))
    if not picked:
        return None
    outcome = situation.claiming(options.stated(asked, coordinated(picked)))
    if situation.part.hedge is None and (offered or situation.valued):  # "Biz" may be one of the options.
        refused = (phrase for phrase in options.phrases if phrase not in picked)
        outcome.claims += [(options.stated(asked, phrase).with_polarity(False), 1.0) for phrase in refused]
    return outcome.settling(question)


def _unoffered(options: Options, answer: Words) -> list[Words]:
    """ "Water", after "Tea or coffee?"."""
    first = options.phrases[0]
    if says(answer, "not"):
        return []
    if (
        len(answer) > 3
        or not is_phrase(answer)
        or first[0].is_preposition != answer[0].is_preposition
        or answer[-1].said == "one"
    ):
        return []
    if kind_of(first):
        return [answer] if kind_of(first) == kind_of(answer) else []
    is_alike = similarity(head_of(answer), head_of(first)) > ALIKE + 0.1
    return [answer] if is_alike and head_of(answer).tag[:2] == head_of(first).tag[:2] else []


def choose_all(situation: Situation) -> Outcome | None:
    """ "Both" and "neither"."""
    question, asked = situation.open_question, situation.proposed
    if question is None or asked is None or (options := question.options) is None:
        return None
    each = [options.stated(asked, phrase) for phrase in options.phrases]
    if situation.cue != "all_yes":
        return claiming_all([statement.with_polarity(False) for statement in each]).settling(question)
    outcome = claiming_all(each).settling(question)
    outcome.readings = [options.stated(asked, coordinated(options.phrases)).text]
    return outcome
