"""Fit the three-way head on the features of the alignment."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from sayso.evaluation.cases import NOT_ENTAILED
from sayso.inference.reasoners.alignment.model import VerdictHead
from sayso.labels import Label
from sayso.models.arrays import Floats

_RARE = 6  # A feature must occur in this many cases.
_MEMBERS = 3
_WIDTH = 48
_EPOCHS = 12
_DECAY = 0.2
_WORD_SCALE = 0.5  # Smaller inputs need larger weights, so the decay holds words back more.


def fit_head(features: Sequence[Mapping[str, float]], labels: Sequence[str]) -> VerdictHead:
    """Several small networks, joined into one that averages their logits."""
    counts = Counter(name for case in features for name, value in case.items() if value)
    vectorizer = DictVectorizer(dtype=np.float32).fit([{name: 1 for name, n in counts.items() if n >= _RARE}])
    scales = np.array([_WORD_SCALE if ":" in name else 1 for name in vectorizer.feature_names_], np.float32)
    inputs = csr_matrix(vectorizer.transform(features).multiply(scales))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is part of the regularisation.
        classes = _classes(inputs, labels)
        members = [_network(seed).fit(inputs, classes) for seed in range(_MEMBERS)]
    return VerdictHead(
        dict(sorted(vectorizer.vocabulary_.items(), key=lambda item: item[1])),
        np.hstack([member.coefs_[0] for member in members]) * scales[:, None],
        np.hstack([member.intercepts_[0] for member in members]),
        np.vstack([member.coefs_[1] for member in members]) / _MEMBERS,
        np.mean([member.intercepts_[1] for member in members], axis=0),
    )


def _network(seed: int) -> MLPClassifier:
    return MLPClassifier(
        (_WIDTH,), alpha=_DECAY, batch_size=128, learning_rate_init=2e-3, max_iter=_EPOCHS, random_state=seed
    )


def _classes(inputs: csr_matrix, labels: Sequence[str]) -> Floats:
    """Places in `Label`. A `not_entailed` becomes what the cases with three-way labels suggest."""
    places = {label.value: place for place, label in enumerate(Label)}
    classes = np.array([places.get(label, -1) for label in labels])
    vague = np.array(labels) == NOT_ENTAILED
    if vague.any():
        guide = LogisticRegression(C=0.3).fit(inputs[~vague], classes[~vague])
        classes[vague] = 1 + guide.decision_function(inputs[vague])[:, 1:].argmax(axis=1)
    return classes
