"""The learned model that says which of the proposed readings is meant."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sayso.discourse.context.interpretation import Interpretation
from sayso.language.utterances.network import read_description
from sayso.models.arrays import Floats, softmax
from sayso.models.loading import load_once
from sayso.models.shipped import reading, weight_file

FILE = "readings.npz"
FORMAT = 2


class Candidate(NamedTuple):
    """A possible reading. Most lose, so its outcome is worked out only when that is called."""

    features: list[str]
    outcome: Callable[[], Interpretation]
    meaning: Hashable = None  # Proposals that share it differ only in their wording.
    is_remark: bool = False  # It gives the words no reading.


class Signs(NamedTuple):
    """What shows whether the words are a mere remark. It counts for each proposal that takes them for one."""

    features: list[str]
    said: Floats  # The sentence vector of the words, and then a constant.
    followed: Floats  # The same for the question or statement before them.


@dataclass(frozen=True)
class Ranker:
    """A log-linear model: a proposal's score is the sum of the weights of its features."""

    weights: dict[str, float]
    # A weight for each product of the two vectors' entries, since "one minute" answers only some questions.
    remark: Floats

    def choose(self, proposals: Sequence[Candidate], signs: Signs) -> tuple[Candidate, float]:
        """The best wording of the likeliest meaning, and that meaning's probability.

        The first proposal takes the fragment by itself, and wins a tie.
        """
        as_remark = self._score(signs.features) + float(signs.said @ self.remark @ signs.followed)
        scores = [self._score(each.features) + as_remark * each.is_remark for each in proposals]
        shares = softmax(np.array(scores)).tolist()
        totals: dict[Hashable, float] = defaultdict(float)
        for proposal, share in zip(proposals, shares, strict=True):
            totals[proposal.meaning] += share
        best = max(range(len(proposals)), key=lambda i: (totals[proposals[i].meaning], shares[i]))
        return proposals[best], round(totals[proposals[best].meaning], 3)

    def _score(self, features: list[str]) -> float:
        return sum(self.weights.get(name, 0.0) for name in features)


@load_once
def load_ranker(models: Path | None) -> Ranker:
    path = weight_file(FILE, models)
    names = read_description(path, FORMAT)["features"]
    with reading(path), np.load(path) as arrays:
        weights = dict(zip(names, arrays["weights"].tolist(), strict=True))
        return Ranker(weights, arrays["remark"].astype(np.float32))
