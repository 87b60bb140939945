"""A move in the making, as the parts of its utterance are resolved one by one."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.english.words import sentence_of
from sayso.language.segment import Segment

_MOST_JOINED = 4  # Readings that go on to the next part, so that their number cannot multiply.


class _Clause(NamedTuple):
    conjunction: str
    readings: list[tuple[str, float]]


@dataclass(slots=True)
class Draft:
    segment: Segment
    is_plain: bool  # So far it holds only statements that need no rewriting.
    clauses: list[_Clause] = field(default_factory=list)
    commitments: dict[str, Commitment] = field(default_factory=dict)
    ends: list[Commitment] = field(default_factory=list)
    targets: list[int | None] = field(default_factory=list)
    guessed_targets: list[int | None] = field(default_factory=list)  # What a bare "no wait" may be about.
    referents: list[int] = field(default_factory=list)

    def note(
        self, situation: Situation, weighted: list[tuple[Interpretation, float]], referents: tuple[int, ...]
    ) -> None:
        outcome, part = weighted[0][0], situation.part
        readings = [
            (text, weight / len(each.readings)) for each, weight in weighted for text in each.readings
        ]
        if outcome.restates:
            del self.clauses[-1:]
        if readings:
            self.clauses.append(_Clause(part.conjunction or "and", readings))
        self._link(outcome, referents)
        stated = situation.statement if situation.shape == "statement" else None
        said = len(situation.shared_subject) + len(part.words)
        self.is_plain &= stated is not None and len(stated.words) == said and not self.referents

    def _link(self, outcome: Interpretation, referents: tuple[int, ...]) -> None:
        (self.guessed_targets if outcome.repairs else self.targets).append(outcome.responds_to)
        self.guessed_targets.append(outcome.also)
        self.referents += (move for move in referents if move != self.segment.index)

    def commit(self, claim: Commitment) -> Commitment:
        return self.commitments.setdefault(claim.proposition.text, claim)

    def end(self, claim: Commitment) -> None:
        if claim.move == self.segment.index:  # It was corrected in the same breath.
            self.commitments.pop(claim.proposition.text, None)
        else:
            self.ends.append(claim)

    def finished(self) -> Move:
        linked = dict.fromkeys((*self.targets, *(claim.move for claim in self.ends), *self.guessed_targets))
        moves = [move for move in linked if move is not None and move != self.segment.index]
        target = moves[0] if moves else None
        refers_to = tuple(dict.fromkeys((*self.referents, *moves[1:])))
        readings = tuple(self._proposition(text, probability) for text, probability in self._readings())
        commitments = tuple(self.commitments.values())
        return Move(self.segment, readings, commitments, target, refers_to, tuple(self.ends))

    def _proposition(self, text: str, probability: float) -> Proposition:
        """A claim that is the whole reading shares its proposition, and so its one parse."""
        proposition = self.commitments[text].proposition if text in self.commitments else Proposition(text)
        proposition.probability = probability
        return proposition

    def _readings(self) -> list[tuple[str, float]]:
        """The parts' readings, joined, likeliest first."""
        text = self.segment.sentence.text
        if not self.clauses:
            return []
        if self.is_plain and text[:1].isupper() and text.endswith("."):
            return [(text, 1.0)]
        joined = self.clauses[0].readings
        for conjunction, readings in self.clauses[1:]:
            pairs = product(joined[:_MOST_JOINED], readings)
            joined = [(f"{first}, {conjunction} {more}", p * q) for (first, p), (more, q) in pairs]
        return [(sentence_of(clause), p) for clause, p in sorted(joined, key=lambda pair: -pair[1])]
