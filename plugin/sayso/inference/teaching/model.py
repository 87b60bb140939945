"""How far the untaught verdict is off, near the examples. Far from all of them it says nothing.

The trend carries what the examples have in common to new turns. Then each example, and any close copy of it,
gets what it still lacks to come out right.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sayso.inference.teaching.traits import Manner, Observation, Traits
from sayso.inference.teaching.trend import Trend
from sayso.models.arrays import Floats

_MARGIN = 3.0  # In log-odds.
# Cosines.
_COPY = 0.55, 0.9  # From no copy at all, to a full one.
_MUCH_CLOSER = 0.15
_MAY_DENY = 0.7
_BEARING_COST = 0.9


class Taught(NamedTuple):
    reading: Observation
    is_yes: bool
    place: int  # Among the examples with its answer, from 1.


class ExampleModel:
    """Read-only, so that conversations can share it."""

    def __init__(self, examples: Sequence[Taught]) -> None:
        self._examples = examples
        readings = [example.reading for example in examples]
        self._meanings = np.array([reading.traits.meaning for reading in readings])
        self._bearings = np.array([reading.traits.bearing for reading in readings])
        self._is_yes = np.array([example.is_yes for example in examples])
        self._signs = np.where(self._is_yes, 1, -1)
        self._sides = np.array([reading.traits.manner.side for reading in readings])
        self._kinds = np.array([_kind(reading) for reading in readings])

        self._trends = _trends(examples)
        odds = np.array([reading.odds + self._trend_shift(reading) for reading in readings])
        self._lacking = self._signs * np.maximum(_MARGIN - self._signs * odds, 0)

    def shift(self, reading: Observation) -> float:
        """What to add to its log-odds."""
        vouching = np.where(self._in_manner(reading), self._vouching(reading.traits), -1)
        copied = np.interp(vouching.max(), _COPY, [0, 1]) * self._lacking[vouching.argmax()]
        return self._trend_shift(reading) + float(copied)

    def nearest(self, reading: Observation, *, is_yes: bool) -> Taught:
        vouching = np.where(self._is_yes == is_yes, self._vouching(reading.traits), -np.inf)
        return self._examples[int(vouching.argmax())]

    def closeness(self, meaning: Floats, *, only_yes: bool = True) -> float:
        """The cosine with the closest example, in whatever manner."""
        return float((self._meanings @ meaning).max(initial=-1, where=self._is_yes | (not only_yes)))

    def closeness_on_side(self, meaning: Floats, side: str) -> float:
        """The cosine with the closest `yes` example that the same side said."""
        return float((self._meanings @ meaning).max(initial=-1, where=self._is_yes & (self._sides == side)))

    def closeness_in_manner(self, meaning: Floats, manner: Manner) -> float:
        """The cosine with the closest `yes` example that is said in the same manner."""
        same = np.array([example.reading.traits.manner == manner for example in self._examples])
        return float((self._meanings @ meaning).max(initial=-1, where=self._is_yes & same))

    def _trend_shift(self, reading: Observation) -> float:
        """Nothing, if the examples that pull it are mainly in another manner: it may be their denial."""
        trend = self._trends.get(reading.traits.manner.side)
        if trend is None:
            return 0
        shift = trend.shift(reading)
        pulling, cosines = self._is_yes == (shift > 0), self._cosines(reading.traits)
        closest, in_manner = (
            cosines[pulling].max(),
            cosines[pulling & self._in_manner(reading)].max(initial=-1),
        )
        # Being unlike the `yes` examples is reason enough to go down, unless it plainly denies a `no`.
        if in_manner < closest - _MUCH_CLOSER and (shift > 0 or closest >= _MAY_DENY):
            return 0
        return shift * trend.hold(self._vouching(reading.traits)[pulling].max(), is_yes=shift > 0)

    def _vouching(self, traits: Traits) -> Floats:
        """How well each example speaks for the turn.

        A `yes` example is further from a turn that bears less on the hypothesis than it does, since they then
        differ in just what matters. So is a `no` example from one that bears more.
        """
        lost = np.maximum(self._signs * (self._bearings - traits.bearing), 0)
        return np.asarray(self._cosines(traits) - _BEARING_COST * lost)

    def _cosines(self, traits: Traits) -> Floats:
        """An example from the other side is as far as can be."""
        return np.where(self._sides == traits.manner.side, self._meanings @ traits.meaning, -1)

    def _in_manner(self, reading: Observation) -> NDArray[np.bool_]:
        return np.asarray((self._kinds == _kind(reading)).all(axis=1))


def _kind(reading: Observation) -> tuple[bool, ...]:
    return reading.traits.manner.is_negated, reading.traits.manner.is_unowned, reading.is_contradicted


def _trends(examples: Sequence[Taught]) -> dict[str, Trend]:
    """For each side that has examples of both answers."""
    sides: dict[str, tuple[list[Observation], list[Observation]]] = {}
    for reading, is_yes, _ in examples:
        sides.setdefault(reading.traits.manner.side, ([], []))[not is_yes].append(reading)
    return {side: Trend.of(yes, no) for side, (yes, no) in sides.items() if yes and no}
