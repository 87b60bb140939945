"""The candidates of one part of an utterance."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.discourse.candidates.completion import self_contained
from sayso.discourse.candidates.implicatures import implied
from sayso.discourse.candidates.worth import attributed, is_small_talk, is_whole
from sayso.discourse.outcome import Outcome
from sayso.discourse.persons import me
from sayso.discourse.situation import Situation
from sayso.discourse.state import Candidate, Commitment
from sayso.discourse.statement import Statement
from sayso.discourse.words import sentence_of

_MOST_WORDINGS = 4  # Each may cost a model call.


def candidates_of(
    situation: Situation, outcome: Outcome, made: list[tuple[Statement, Commitment]]
) -> Iterator[Candidate]:
    """Those of the commitments that it `made`, then the guesses."""
    for statement, commitment in made:
        if wordings := _said(statement, commitment, situation):
            yield Candidate(wordings, commitment)
    for rivals in implied(situation, outcome, is_committed=bool(made)):
        if whole := _kept(rivals, situation):
            yield Candidate(_wordings(whole))


def _said(statement: Statement, commitment: Commitment, situation: Situation) -> tuple[str, ...]:
    if commitment.probability == 0.5:
        return ()
    rivals = [statement if commitment.probability > 0.5 else statement.with_polarity(False)]
    if situation.persons.is_served and statement.subject[0].text == f"{situation.speaker} and others":
        rivals.insert(0, rivals[0].with_subject((me(situation.speaker),)))  # A customer's "we" is mostly "I".
    wordings = _wordings([attributed(each, situation) for each in _kept(rivals, situation)])
    own = (commitment.proposition.text,)
    return own if wordings == own else wordings  # So that one copy of the text is kept.


def _kept(rivals: list[Statement], situation: Situation) -> list[Statement]:
    telling = (each for each in rivals if is_whole(each) and not is_small_talk(each, situation))
    return [whole for each in telling for whole in self_contained(each, situation)][:_MOST_WORDINGS]


def _wordings(rivals: list[Statement]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sentence_of(statement.text) for statement in rivals))
