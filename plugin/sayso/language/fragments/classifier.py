"""Tell fragments from full sentences, and give each its class."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sayso.language.fragments.features import features_of, has_clause
from sayso.language.fragments.units import units_of
from sayso.language.segment import Segment
from sayso.language.taxonomy import Nsu
from sayso.language.utterances.network import read_description
from sayso.models.arrays import softmax
from sayso.models.loading import load_once
from sayso.models.shipped import reading, weight_file

FORMAT = 1
CLASSES: tuple[Nsu | None, ...] = (None, *Nsu)
_LONGEST = 12  # Words.
_LONGEST_WITH_A_CLAUSE = 7


@dataclass(frozen=True, slots=True)
class FragmentModel:
    """A logistic regression: a row of weights for each feature, a column for each of `CLASSES`."""

    rows: dict[str, int]
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    def probabilities(self, features: Iterable[str]) -> NDArray[np.float32]:
        rows = [self.rows[name] for name in features if name in self.rows]
        return softmax(self.bias + self.weights[rows].sum(axis=0))


@load_once
def fragment_model(models: Path | None) -> FragmentModel:
    path = weight_file("nsu.npz", models)
    rows = {name: row for row, name in enumerate(read_description(path, FORMAT)["features"])}
    with reading(path), np.load(path) as arrays:
        return FragmentModel(rows, arrays["weights"].astype(np.float32), arrays["bias"])


def may_be_fragment(utterance: Segment) -> bool:
    words = [unit.token for unit in units_of(utterance.sentence)]
    longest = _LONGEST_WITH_A_CLAUSE if has_clause(words) else _LONGEST
    return utterance.is_read and utterance.continues is None and 0 < len(words) <= longest


def classify(utterance: Segment, antecedent: Segment, models: Path | None) -> Nsu | None:
    return CLASSES[int(fragment_model(models).probabilities(features_of(utterance, antecedent)).argmax())]
