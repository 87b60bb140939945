"""What tells the `yes` examples from the `no` ones, beyond what the untaught verdict already knows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from sayso.inference.teaching.traits import Observation
from sayso.models.arrays import Floats

# The constants of teaching were fitted on other watches: see `sayso measure teaching --tuning`.
_TARGET = 10.0  # In log-odds. Only an example's close copies get near it.
_RIDGE = 0.5
# Cosines. What a watch wrongly fires on has no one topic, so `no` examples reach further.
_YES_REACH, _NO_REACH = 0.23, -0.05
_CAUTION, _SLACK = 0.7, 0.3
_FADE = 0.1
OUT_OF_REACH = _YES_REACH - _FADE


class Trend(NamedTuple):
    """A ridge regression on how far the log-odds are off. Its intercept moves the watch's own bar."""

    weights: Floats
    intercept: float
    reach: dict[bool, float]  # By answer.

    @classmethod
    def of(cls, yes: Sequence[Observation], no: Sequence[Observation]) -> "Trend":
        """The mean of fits to equal numbers of each, or the commoner answer would pull every turn its way."""
        from sklearn.linear_model import Ridge  # It is slow to import, and most watches have no examples.

        pairs, most = sorted((len(yes), len(no)))
        fits = []
        for start in range(0, ceil(most / pairs) * pairs, pairs):
            drawn = [side[place % len(side)] for side in (yes, no) for place in range(start, start + pairs)]
            errors = np.repeat([_TARGET, -_TARGET], pairs) - [reading.odds for reading in drawn]
            fit = Ridge(_RIDGE).fit(np.array([reading.traits.features for reading in drawn]), errors)
            fits.append(np.append(fit.coef_, fit.intercept_))
        # Examples that the watch gets wrong more often than chance were picked for that: no fair sample.
        fairness = min(np.mean([each.odds > 0 for each in yes]) + np.mean([each.odds < 0 for each in no]), 1)
        mean = fairness * np.mean(fits, axis=0)
        return cls(mean[:-1], float(mean[-1]), _reaches(yes, no))

    def shift(self, reading: Observation) -> float:
        return float(self.weights @ reading.traits.features) + self.intercept

    def hold(self, closeness: float, *, is_yes: bool) -> float:
        """How much of the shift applies, this close to an example with this answer."""
        return float(np.interp(closeness - self.reach[is_yes], [-_FADE, _FADE], [0, 1]))


def _reaches(yes: Sequence[Observation], no: Sequence[Observation]) -> dict[bool, float]:
    """The closeness that a turn needs. Few examples cannot show what matters in them, nor can alike ones.

    Alike `yes` examples shorten the reach of the `no` ones too, which would silence all other true turns.
    """
    pairs, least = min(len(yes), len(no)), max(_alikeness(yes), _alikeness(no)) - _SLACK
    # An example with no partner of the other answer counts for less.
    return {
        True: max(_YES_REACH + _CAUTION / (len(yes) * pairs) ** 0.5, least),
        False: max(_NO_REACH + _CAUTION / (len(no) * pairs) ** 0.5, least),
    }


def _alikeness(readings: Sequence[Observation]) -> float:
    """The mean cosine of each with its nearest neighbour."""
    meanings = np.array([reading.traits.meaning for reading in readings])
    return float((meanings @ meanings.T - np.eye(len(meanings))).max(axis=1).mean())
