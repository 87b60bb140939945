"""A model of how far the untaught verdict is off, near each example. Far from all of them it says nothing.

It is two kernel ridge regressions on the log-odds of `entailed`. The broad one learns what tells the `yes`
examples from the `no` ones. The narrow one makes each example itself come out right.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sayso.inference.teaching.traits import Traits
from sayso.labels import Label
from sayso.models.arrays import Floats

# In log-odds.
_SUREST = 6.0
_MARGIN = 4.0
# A kernel falls to 1/e over this much cosine.
_BROAD, _NARROW = 0.6, 0.2
_BROAD_RIDGE, _NARROW_RIDGE = 0.1, 0.05
_ACT_SHARE = 0.15
_MUCH_CLOSER = 0.15  # In cosine.


class Reading(NamedTuple):
    """A turn, and what the untaught watch makes of it."""

    traits: Traits
    odds: float
    is_contradicted: bool

    @classmethod
    def of(cls, traits: Traits, probabilities: dict[Label, float]) -> "Reading":
        least = 1 / (1 + np.exp(_SUREST))
        entailed = np.clip(probabilities[Label.ENTAILED], least, 1 - least)
        return cls(traits, float(np.log(entailed / (1 - entailed))), probabilities[Label.CONTRADICTED] > 0.5)


class Taught(NamedTuple):
    reading: Reading
    is_yes: bool
    place: int  # Among the examples with its answer, from 1.


class Lesson:
    """Read-only, so that conversations can share it."""

    def __init__(self, examples: Sequence[Taught]) -> None:
        self._examples = examples
        readings = [example.reading for example in examples]
        self._meanings = np.array([reading.traits.meaning for reading in readings])
        self._acts = np.array([reading.traits.acts for reading in readings])
        self._is_yes = np.array([example.is_yes for example in examples])
        self._sides = np.array([reading.traits.manner.side for reading in readings])
        self._kinds = np.array([_kind(reading) for reading in readings])

        likeness = np.array([self._likeness(reading) for reading in readings])
        odds, signs = np.array([reading.odds for reading in readings]), np.where(self._is_yes, 1, -1)
        self._broad = _broad_weights(_kernel(likeness, _BROAD), odds, signs)
        in_manner = np.array([self._in_manner(reading) for reading in readings])
        shifts = np.array(list(map(self._broad_shift, likeness, in_manner)))
        shortfall = np.maximum(_MARGIN - signs * (odds + shifts), 0)
        self._narrow = _weights(_kernel(in_manner, _NARROW), signs * shortfall, _NARROW_RIDGE)

    def shift(self, reading: Reading) -> float:
        """What to add to its log-odds."""
        likeness, in_manner = self._likeness(reading), self._in_manner(reading)
        return self._broad_shift(likeness, in_manner) + float(_kernel(in_manner, _NARROW) @ self._narrow)

    def nearest(self, reading: Reading, *, is_yes: bool) -> Taught:
        likeness = np.where(self._is_yes == is_yes, self._in_manner(reading), -np.inf)
        return self._examples[int(likeness.argmax())]

    def closeness(self, meaning: Floats, *, only_yes: bool = True) -> float:
        """The cosine with the closest example, in whatever manner."""
        return float((self._meanings @ meaning).max(initial=-1, where=self._is_yes | (not only_yes)))

    def closeness_in_manner(self, traits: Traits) -> float:
        """The cosine with the closest `yes` example that is said in the same manner."""
        same = np.array([example.reading.traits.manner == traits.manner for example in self._examples])
        return float((self._meanings @ traits.meaning).max(initial=-1, where=self._is_yes & same))

    def _broad_shift(self, likeness: Floats, in_manner: Floats) -> float:
        """Nothing, if the examples that pull it are mainly in another manner: it may be their denial."""
        shift = float(_kernel(likeness, _BROAD) @ self._broad)
        pulling = self._is_yes == (shift > 0)
        closest, closest_in_manner = (
            row.max(initial=-np.inf, where=pulling) for row in (likeness, in_manner)
        )
        return shift if closest_in_manner > closest - _MUCH_CLOSER else 0.0

    def _likeness(self, reading: Reading) -> Floats:
        """To each example, or minus infinity for one from the other side."""
        meaning, acts, manner = reading.traits
        cosines = (1 - _ACT_SHARE) * self._meanings @ meaning + _ACT_SHARE * self._acts @ acts
        return np.where(self._sides == manner.side, cosines.astype(float), -np.inf)

    def _in_manner(self, reading: Reading) -> Floats:
        return np.where((self._kinds == _kind(reading)).all(axis=1), self._likeness(reading), -np.inf)


def _kind(reading: Reading) -> tuple[bool, ...]:
    return reading.traits.manner.is_negated, reading.traits.manner.is_unowned, reading.is_contradicted


def _kernel(likeness: Floats, width: float) -> Floats:
    return np.exp((likeness - 1) / width)


def _broad_weights(kernel: Floats, odds: Floats, signs: NDArray[np.int_]) -> Floats:
    """The mean of fits to equal numbers of each answer, or the commoner one would pull every turn its way."""
    weights, sides = np.zeros(len(signs)), [np.flatnonzero(signs == sign) for sign in (1, -1)]
    fewer, more = sorted(map(len, sides))
    if not fewer:
        return np.asarray(weights, np.float32)
    fits = ceil(more / fewer)
    for start in range(0, fits * fewer, fewer):
        rows = np.concatenate([side.take(range(start, start + fewer), mode="wrap") for side in sides])
        errors = _SUREST * signs[rows] - odds[rows]
        weights[rows] += _weights(kernel[np.ix_(rows, rows)], errors, _BROAD_RIDGE) / fits
    # Examples that the watch gets wrong more often than chance were picked for that, and are no fair sample.
    right = float(np.mean([np.mean(signs[side] * odds[side] > 0) for side in sides]))
    return np.asarray(weights * min(2 * right, 1))


def _weights(kernel: Floats, targets: Floats, ridge: float) -> Floats:
    from sklearn.kernel_ridge import KernelRidge  # It is slow to import, and most watches have no examples.

    return np.asarray(KernelRidge(alpha=ridge, kernel="precomputed").fit(kernel, targets).dual_coef_)
