"""Use a watch's examples in one conversation: lead the search to turns like them, and move the decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import groupby

import numpy as np

from sayso.inference.engine import Decision, Engine, Moved
from sayso.inference.evidence.index import Index
from sayso.inference.evidence.pieces import Piece
from sayso.inference.evidence.rendering import Wording
from sayso.inference.explanation import strongest
from sayso.inference.teaching.model import ExampleModel
from sayso.inference.teaching.traits import Observation, Traits, manner_of, meaning_of, side_of, traits_of
from sayso.inference.teaching.trend import OUT_OF_REACH
from sayso.labels import Label
from sayso.models.arrays import Floats

# Cosines.
_ALIKE = 0.35
_CLOSER = 0.1
# Relevance scores. The best stays under that of strong evidence, which a lead must not displace.
_LEAST_LEAD, BEST_LEAD = 1.0, 4.9
_SLIGHT = 0.25  # In log-odds.
_TURNS_KEPT = 8  # About as many as the evidence holds.


@dataclass(frozen=True)
class Tutor:
    model: ExampleModel
    index: Index
    wording: Wording
    engine: Engine

    def leads(self, start: int, stop: int) -> Floats:
        """The least relevance of each piece in a range of whole turns."""
        scores = np.full(stop - start, -np.inf)
        for _, turn in groupby(self.index.pieces[start:stop], key=lambda piece: piece.turn):
            pieces = self._telling(list(turn))
            if (closeness := self._closeness(pieces)) >= _ALIKE:
                score = np.interp(closeness, [_ALIKE, 1], [_LEAST_LEAD, BEST_LEAD])
                scores[[piece.index - start for piece in pieces]] = score.round(2)
        return scores

    def correct(self, decision: Decision) -> Decision:
        if decision.label != Label.ENTAILED:
            return self._encouraged(decision)
        piece = strongest(decision, self.engine)[0]
        moved = self._moved(decision, self._telling(self.index.of_turn(piece.turn)))
        if moved.label == Label.ENTAILED:
            return moved if moved.moved else self._credited(moved, piece)
        # A turn that is like a `no` example must not hide another that counts.
        rest = decision.selection.without(piece.turn)
        if any(o.speaker == piece.speaker and s > 0 for o, s in zip(rest.pieces, rest.scores, strict=True)):
            second = self.correct(self.engine.decide(rest, self.wording))
            return second if second.label == Label.ENTAILED else moved
        return moved

    def _encouraged(self, decision: Decision) -> Decision:
        """By the turn that gains most, of those that are like a `yes` example and were not taken back."""
        ended = {claim.move for claim in decision.selection.premise.ended}
        turns = dict.fromkeys(piece.turn for piece in decision.selection.pieces)
        moved = [
            self._moved(decision, pieces)
            for pieces in (self._telling(self.index.of_turn(turn)) for turn in turns)
            if ended.isdisjoint(piece.move.index for piece in pieces) and self._is_in_reach(pieces)
        ]
        return max(moved, key=lambda each: each.probabilities[Label.ENTAILED], default=decision)

    def _is_in_reach(self, pieces: Sequence[Piece]) -> bool:
        meaning, side = meaning_of(pieces, self.index), side_of(pieces[0], self.wording)
        return self.model.closeness_on_side(meaning, side) > OUT_OF_REACH

    @cached_property
    def _traits(self) -> Callable[[tuple[Piece, ...]], Traits]:
        """They cost a run of the reader, and a turn stays in the evidence while others come and go."""
        read = partial(traits_of, index=self.index, wording=self.wording, engine=self.engine)
        return lru_cache(_TURNS_KEPT)(read)

    def _moved(self, decision: Decision, pieces: Sequence[Piece]) -> Decision:
        reading = Observation.of(self._traits(tuple(pieces)), decision.probabilities)
        shift = self.model.shift(reading)
        if abs(shift) < _SLIGHT:
            return decision
        before, after = decision.probabilities[Label.ENTAILED], float(1 / (1 + np.exp(-reading.odds - shift)))
        # What `entailed` loses goes to `unknown`: a `no` example denies nothing.
        contradicted = decision.probabilities[Label.CONTRADICTED] * (1 - after) / (1 - min(before, after))
        example = self.model.nearest(reading, is_yes=shift > 0)
        step = (
            f"The examples moved entailed from {before:.2f} to {after:.2f}. "
            f"Turn {pieces[0].turn} is like `{'yes' if example.is_yes else 'no'}` example {example.place}."
        )
        probabilities = dict(zip(Label, (after, max(1 - after - contradicted, 0), contradicted), strict=True))
        return replace(
            decision, probabilities=probabilities, moved=Moved(decision.label, tuple(pieces), step)
        )

    def _credited(self, decision: Decision, piece: Piece) -> Decision:
        """The examples also count if all they did was to find the evidence."""
        probe = self.index.relevance.probe(self.wording.hypothesis)
        is_led_to = self.index.scores(probe, piece.index, piece.index + 1)[0] <= 0
        if not is_led_to or self._closeness(self._telling(self.index.of_turn(piece.turn))) < _ALIKE:
            return decision
        step = f"Turn {piece.turn} was read because it is like the `yes` examples."
        return replace(decision, moved=Moved(decision.label, (piece,), step))

    def _telling(self, turn: list[Piece]) -> list[Piece]:
        """The whole turn, unless the rest would dilute one piece that is much more like a `yes` example."""
        whole = self.model.closeness(meaning_of(turn, self.index), only_yes=False)
        alone = [self.model.closeness(meaning_of([piece], self.index)) for piece in turn]
        return [turn[np.argmax(alone)]] if max(alone) > whole + _CLOSER else turn

    def _closeness(self, pieces: Sequence[Piece]) -> float:
        """To the closest `yes` example in the same manner. Most turns are too far to be worth a parse."""
        meaning = meaning_of(pieces, self.index)
        if self.model.closeness(meaning) < _ALIKE:
            return 0
        return self.model.closeness_in_manner(meaning, manner_of(pieces, self.wording))
