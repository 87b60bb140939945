"""The fitted models. scikit-learn fits them, and this evaluates them from plain arrays."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from sayso.models.arrays import Floats, softmax
from sayso.models.loading import load_once
from sayso.models.shipped import open_arrays, weight_file

FILE = "alignment.npz"
FORMAT = 1

_NEIGHBOURS = 25
_PATH_WEIGHT = 0.5  # One step of a path is two letters, and should count as one nominal feature does.


@dataclass(frozen=True, slots=True)
class Logistic:
    weights: tuple[float, ...]
    bias: float

    def __call__(self, features: Sequence[float]) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(map(mul, self.weights, features))))


class PathPattern(NamedTuple):
    """A relation as the nearest neighbours see it (thesis, 6.3.2). It holds none of anyone's words."""

    path: str
    nominals: str  # A letter each: four terms' types, the relation, two word orders, the kind of hypothesis.


class Neighbours:
    """How often relations with the nearest patterns held. A pattern stands for `counts` instances."""

    def __init__(self, patterns: Sequence[PathPattern], shares: Floats, counts: Floats) -> None:
        self.patterns, self.shares, self.counts = patterns, shares, counts
        paths, self._path_rows = np.unique([pattern.path for pattern in patterns], return_inverse=True)
        self._paths = paths.tolist()
        self._nominals = np.array(
            [list(pattern.nominals.encode()) for pattern in patterns], np.uint8
        ).T.copy()
        self.probability = lru_cache(8192)(self._vote)

    def _vote(self, pattern: PathPattern) -> float:
        edits = cdist([pattern.path], self._paths, scorer=Levenshtein.distance)[0] * _PATH_WEIGHT
        differences = self._nominals != np.frombuffer(pattern.nominals.encode(), np.uint8)[:, None]
        squares = (edits**2)[self._path_rows] + differences.sum(axis=0, dtype=np.uint8)
        within = np.cumsum(np.bincount(np.ceil(squares).astype(int), self.counts))
        near = np.flatnonzero(squares <= np.searchsorted(within, _NEIGHBOURS))
        weights = self.counts[near] / (1 + squares[near])
        return float(self.shares[near] @ weights / weights.sum())


@dataclass(frozen=True)
class ClauseModels:
    """The thesis's models: of noun and verb alignment, and of property and relation clauses."""

    nouns: Logistic
    verbs: Logistic
    properties: Logistic
    distances: Logistic
    paths: Neighbours


@dataclass(frozen=True)
class VerdictHead:
    """A network with one hidden layer, from named features to the three labels."""

    rows: dict[str, int]
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def probabilities(self, features: Mapping[str, float]) -> Floats:
        """In the order of `Label`."""
        rows = self.rows
        known = {rows[name]: value for name, value in features.items() if name in rows}
        values = np.fromiter(known.values(), np.float32)
        hidden = values @ self.hidden.take(list(known), axis=0) + self.hidden_bias
        return softmax(np.maximum(hidden, 0) @ self.output + self.output_bias)


_LOGISTICS = ("nouns", "verbs", "properties", "distances")


def write_models(path: Path, models: ClauseModels, head: VerdictHead) -> None:
    logistics = {name: getattr(models, name) for name in _LOGISTICS}
    np.savez_compressed(
        path,
        format=FORMAT,
        **{name: np.array([*model.weights, model.bias]) for name, model in logistics.items()},
        patterns=np.array(models.paths.patterns),
        shares=models.paths.shares,
        counts=models.paths.counts,
        features=np.array(list(head.rows)),
        hidden=head.hidden.astype(np.float16),
        hidden_bias=head.hidden_bias,
        output=head.output,
        output_bias=head.output_bias,
    )


@load_once
def read_models(models: Path | None) -> tuple[ClauseModels, VerdictHead]:
    with open_arrays(weight_file(FILE, models), FORMAT) as arrays:
        return _clause_models(arrays), _head(arrays)


def _clause_models(arrays: Mapping[str, Any]) -> ClauseModels:
    logistics = {
        name: Logistic(tuple(arrays[name][:-1].tolist()), float(arrays[name][-1])) for name in _LOGISTICS
    }
    patterns = [PathPattern(*pattern) for pattern in arrays["patterns"].tolist()]
    return ClauseModels(**logistics, paths=Neighbours(patterns, arrays["shares"], arrays["counts"]))


def _head(arrays: Mapping[str, Any]) -> VerdictHead:
    rows = {name: row for row, name in enumerate(arrays["features"].tolist())}
    layers = ("hidden", "hidden_bias", "output", "output_bias")
    return VerdictHead(rows, *(arrays[name].astype(np.float32) for name in layers))
