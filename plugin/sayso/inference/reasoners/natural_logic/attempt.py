"""A derivation from one claim, weighed by who made the claim, how surely, and whether it still stands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sayso.discourse.state import Commitment, Proposition
from sayso.inference.memo import shared
from sayso.inference.reasoners.claims import credence, is_hearsay
from sayso.inference.reasoners.interface import Premise
from sayso.inference.reasoners.natural_logic.derivation import Derivation, derive
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, mark
from sayso.inference.reasoners.natural_logic.relations import Relation

_SOUNDNESS = 0.96  # Even a flawless proof rests on a parse and a reading.
# How surely the hypothesis ends with a claim. If it says less than the claim, it may be the part that lasts.
_WITHDRAWN = {Relation.EQUIVALENCE: 0.9, Relation.FORWARD: 0.75}


@dataclass(frozen=True)
class Attempt:
    claim: Commitment
    derivation: Derivation
    ended: bool
    about: list[str]  # The participants that the hypothesis has for its subjects.
    turn: int

    @classmethod
    def of(cls, claim: Commitment, goal: MarkedSentence, about: list[str], premise: Premise) -> Attempt:
        derivation = derive(_marked(claim.proposition), goal, claim.owner)
        turn = min((move.segment.turn.index for move in premise.moves if move.index >= claim.move), default=0)
        return cls(claim, derivation, claim in premise.ended, about, turn)

    @property
    def hearsay(self) -> bool:
        return is_hearsay(self.claim.owner, self.about)

    @cached_property
    def shares(self) -> tuple[float, float]:
        """The probabilities of `entailed` and `contradicted`."""
        relation, (truth, doubt) = self.derivation.relation, credence(self.claim, self.about)
        weight = _SOUNDNESS * self.derivation.confidence
        if self.ended:
            return 0.0, weight * _WITHDRAWN.get(relation, 0.0) * truth
        # If the claim is false, the proof goes on from its negation.
        denial = Relation.NEGATION.then(relation)
        return (
            weight * (truth * relation.entails + doubt * denial.entails),
            weight * (truth * relation.excludes + doubt * denial.excludes),
        )

    @property
    def rank(self) -> tuple[float, ...]:
        """Of two proofs, one from a standing claim wins, and then the one from a later turn."""
        strength = max(self.shares)
        if strength > 0.5:
            return 1, not self.ended, self.turn, round(strength, 1), self.claim.move
        return 0, strength + self.derivation.coverage, not self.ended, self.claim.move

    def steps(self) -> Iterator[str]:
        claim = self.claim
        hedge = f" (probability {claim.probability:.2f})" if claim.probability < 1 else ""
        yield f'{claim.owner} claims: "{claim.proposition.text}"{hedge}'
        yield from self.derivation.steps()
        if self.ended:
            yield "That claim was corrected or withdrawn, so it no longer holds."
        if self.hearsay:
            yield f"That is only {claim.owner}'s word about someone else."


@shared
def _marked(proposition: Proposition) -> MarkedSentence:
    return mark(proposition.sentence, proposition.graph)
