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
FORMAT = 1


class Candidate(NamedTuple):
    """A possible reading. Most lose, so its outcome is worked out only when that is called."""

    features: list[str]
    outcome: Callable[[], Interpretation]
    meaning: Hashable = None  # Proposals that share it differ only in their wording.


@dataclass(frozen=True)
class Ranker:
    """A log-linear model: a proposal's score is the sum of the weights of its features."""

    weights: dict[str, float]
    remark: Floats  # The direction in which the sentence vectors of remarks and non-answers lie.

    def choose(self, proposals: Sequence[Candidate], vector: Floats) -> tuple[Candidate, float]:
        """The best wording of the likeliest meaning, and that meaning's probability.

        The first proposal takes the fragment by itself, and wins a tie. `vector` is the fragment's.
        """
        scores = [sum(self.weights.get(name, 0.0) for name in each.features) for each in proposals]
        scores[0] += float(self.remark @ vector)
        shares = softmax(np.array(scores)).tolist()
        totals: dict[Hashable, float] = defaultdict(float)
        for proposal, share in zip(proposals, shares, strict=True):
            totals[proposal.meaning] += share
        best = max(range(len(proposals)), key=lambda i: (totals[proposals[i].meaning], shares[i]))
        return proposals[best], round(totals[proposals[best].meaning], 3)


@load_once
def load_ranker(models: Path | None) -> Ranker:
    path = weight_file(FILE, models)
    names = read_description(path, FORMAT)["features"]
    with reading(path), np.load(path) as arrays:
        weights = dict(zip(names, arrays["weights"].tolist(), strict=True))
        return Ranker(weights, arrays["remark"].astype(np.float32))
