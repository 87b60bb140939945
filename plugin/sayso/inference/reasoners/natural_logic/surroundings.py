"""What the dialogue around a claim adds to its words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sayso.discourse.state import Commitment, Move
from sayso.inference.reasoners.interface import Premise
from sayso.language.taxonomy import Act

_OPEN_QUESTIONS = (Act.WH_QUESTION, Act.DECLARATIVE_WH_QUESTION, Act.OR_CLAUSE)
_LOOKED_BACK = 3  # Moves, for the referent of a pronoun.


class Surroundings(NamedTuple):
    """Each part is a set of lemmas."""

    mentioned: frozenset[str] = frozenset()  # What a pronoun that is still in the claim may stand for.
    focus: frozenset[str] = frozenset()  # The answer to "which?", given to the exclusion of other answers.

    @classmethod
    def of(cls, claim: Commitment, premise: Premise) -> Surroundings:
        so_far = [move for move in premise.moves if move.index <= claim.move]
        mentioned = _lemmas(so_far[-_LOOKED_BACK:])
        asked = [move for move in so_far if move.index == so_far[-1].responds_to]
        if asked and asked[0].segment.act in _OPEN_QUESTIONS and so_far[-1].segment.nsu:
            return cls(mentioned, _lemmas(so_far[-1:]) - _lemmas(asked))
        return cls(mentioned)


def _lemmas(moves: Iterable[Move]) -> frozenset[str]:
    return frozenset([token.lemma for move in moves for token in move.segment.sentence.tokens])
