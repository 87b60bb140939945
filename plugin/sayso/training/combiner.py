"""Fit the combiners, on cases that neither the adapters nor the reasoners learned from."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier

from sayso.evaluation.cases import NOT_ENTAILED, Case, Part
from sayso.evaluation.replay import selections
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.inference.cascade import CROSS_ENCODER
from sayso.inference.combiner import Combiner, combiner_file, features_of
from sayso.inference.engine import DEFAULT, SYMBOLIC, Engine
from sayso.inference.patterns import load_patterns
from sayso.labels import Label
from sayso.training.derived import prefixes, standing_queries, unrelated_cases
from sayso.training.sources import CORPORA, corpus_cases, own_cases

_MOST_OF_A_CORPUS = 250
_LABELS = list(Label)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    case: Case
    features: dict[str, float]  # Empty if the case had no evidence.

    @property
    def target(self) -> int:
        """Where a corpus says only `not_entailed`, the cross-encoder tells which of the two it is."""
        if self.case.label != NOT_ENTAILED:
            return _LABELS.index(Label(self.case.label))
        is_contradicted = self.features.get(f"{CROSS_ENCODER}.contradicted_odds", 0) > 0
        return _LABELS.index(Label.CONTRADICTED if is_contradicted else Label.UNKNOWN)


def train_combiners(data: Path, output: Path) -> None:
    fit_combiners(rows_of(combiner_cases(data), output), output)


def combiner_cases(data: Path) -> list[Case]:
    cases = own_cases(Part.COMBINER)
    streams = [case for dialogue in task_dialogues(data, Part.COMBINER) for case in prefixes(dialogue, 4)]
    cases += unrelated_cases(streams, standing_queries(), 3)
    for corpus in CORPORA:
        pool = corpus_cases(data, corpus, Part.COMBINER)
        cases += random.Random(0).sample(pool, min(_MOST_OF_A_CORPUS, len(pool)))
    return cases


def rows_of(cases: Sequence[Case], models: Path | None) -> list[Row]:
    engine = Engine(DEFAULT, load_patterns(None), models)
    return [
        Row(case, features_of(engine.judge(selection, hypothesis)) if selection.pieces else {})
        for case, selection, hypothesis in selections(cases, models)
    ]


def fit_combiners(rows: Sequence[Row], output: Path) -> None:
    names = sorted({name for row in rows for name in row.features})
    opinions = [n for n in names if n.endswith((".entailed", ".contradicted")) or n.startswith(CROSS_ENCODER)]
    symbolic = [name for name in names if not name.startswith(CROSS_ENCODER)]
    network = MLPClassifier((32,), alpha=2.0, max_iter=400, random_state=0)
    _fit(LogisticRegression(C=0.3, max_iter=1000), opinions, rows).write(output / combiner_file(DEFAULT))
    _fit(network, symbolic, rows).write(output / combiner_file(SYMBOLIC))


def _fit(model: Any, names: list[str], rows: Sequence[Row]) -> Combiner:
    judged = [row for row in rows if row.features]
    inputs = np.array([[row.features.get(name, 0.0) for name in names] for row in judged])
    targets = np.array([row.target for row in judged])
    centre, spread = inputs.mean(0), inputs.std(0) + 0.1
    inputs = (inputs - centre) / spread
    families = [row.case.family for row in judged]
    guesses = cross_val_predict(model, inputs, targets, groups=families, cv=GroupKFold(5))
    logger.info("%s: %.1f%% by cross-validation", type(model).__name__, 100 * np.mean(guesses == targets))
    model.fit(inputs, targets)
    is_network = isinstance(model, MLPClassifier)
    weights, biases = (
        (model.coefs_, model.intercepts_) if is_network else ([model.coef_.T], [model.intercept_])
    )
    # The scaling is folded into the first layer.
    first = weights[0] / spread[:, None]
    layers = [(first, biases[0] - centre @ first), *zip(weights[1:], biases[1:], strict=True)]
    silent = np.bincount([row.target for row in rows if not row.features], minlength=len(Label)) + 1
    return Combiner(names, layers, silent / silent.sum())
