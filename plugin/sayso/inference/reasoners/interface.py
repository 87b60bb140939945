"""The interface that the reasoners share. All text here uses aliases."""

from dataclasses import dataclass, field
from typing import Protocol

from sayso.discourse.state import Commitment, Move
from sayso.inference.hypothesis import Hypothesis
from sayso.labels import Label


@dataclass(frozen=True, slots=True)
class Premise:
    """The few moves that bear on a hypothesis, in spoken order, and those of their claims that ended."""

    moves: tuple[Move, ...]
    ended: tuple[Commitment, ...] = ()

    @property
    def standing(self) -> list[Commitment]:
        return [claim for move in self.moves for claim in move.commitments if claim not in self.ended]


@dataclass(frozen=True, slots=True)
class Judgement:
    """One reasoner's view. What `entailed` and `contradicted` leave of 1 is `unknown`."""

    entailed: float = 0.0
    contradicted: float = 0.0
    steps: tuple[str, ...] = ()  # The proof, a readable line a step.
    moves: tuple[int, ...] = ()  # The moves that the proof rests on, strongest first.
    features: dict[str, float] = field(default_factory=dict)  # More for the combiner; a missing one is 0.

    @property
    def label(self) -> Label:
        if max(self.entailed, self.contradicted) <= 1 - self.entailed - self.contradicted:
            return Label.UNKNOWN
        return Label.ENTAILED if self.entailed > self.contradicted else Label.CONTRADICTED


class Reasoner(Protocol):
    name: str

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement: ...
