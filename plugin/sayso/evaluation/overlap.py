"""The lecture's baselines: each overlap score alone, with the threshold that suits it best."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sayso.evaluation.cases import Case
from sayso.evaluation.replay import selections
from sayso.inference.reasoners.overlap import SCORES, Overlap
from sayso.labels import Label

_THRESHOLDS = np.arange(1, 20) / 20


def overlap_baselines(train: Iterable[Case], test: Iterable[Case]) -> dict[str, dict[str, float]]:
    """For each score, its most accurate threshold on `train`, and its accuracy with that on `test`."""
    fitted, held_out = _accuracies(train), _accuracies(test)
    best = {name: int(fitted[name].argmax()) for name in SCORES}
    return {
        name: {"threshold": float(_THRESHOLDS[place]), "accuracy": float(held_out[name][place])}
        for name, place in best.items()
    }


def _accuracies(cases: Iterable[Case]) -> dict[str, NDArray[np.float64]]:
    """By score, at each threshold."""
    right: dict[str, list[list[bool]]] = {name: [] for name in SCORES}
    for case, selection, wording in selections(cases):
        hypothesis = wording.hypothesis
        scores = Overlap().judge(selection.premise, hypothesis).features
        above, below = case.accepts(Label.ENTAILED), case.accepts(Label.UNKNOWN)
        for name in SCORES:
            right[name].append([above if scores[name] > limit else below for limit in _THRESHOLDS])
    return {name: np.mean(rows, axis=0) for name, rows in right.items()}
