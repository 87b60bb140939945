"""Dismiss a false lead from the lowest layers of the reader's small size, at a third of its cost."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sayso.models.arrays import Floats, product
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import SEPARATOR
from sayso.models.shipped import open_arrays, weight_file
from sayso.recall import recalled

SKIM_FILE = "skim.npz"
SKIM_FORMAT = 1
SKIMMED_BELOW = 3.0  # A relevance score. Better evidence is so rarely dismissed that a skim would not pay.


class Skim:
    """A network with one hidden layer. Its score is above zero for evidence that is worth reading."""

    def __init__(self, small: CrossEncoder, models: Path | None) -> None:
        self._small = small
        with open_arrays(weight_file(SKIM_FILE, models), SKIM_FORMAT) as arrays:
            self._hidden, self._output, self._weights = (arrays[n] for n in ("hidden", "output", "weights"))
            self._is_fitted = arrays["reader"].item() == small.fingerprint

    def dismisses(self, tokens: Sequence[int], relevance: float) -> bool:
        """Never for a small size that was tuned after the skim was fitted, since it may see more."""
        if relevance >= SKIMMED_BELOW or not self._is_fitted:
            return False
        inputs = self._small.fingerprint, self._weights.tolist(), tokens
        (score,) = recalled(lambda: inputs, lambda: self._score(tokens))
        return bool(score + self._weights @ (relevance, 1) <= 0)

    def _score(self, tokens: Sequence[int]) -> Floats:
        hidden = product(skim_inputs(self._small.lower_vectors(tokens), tokens), self._hidden)
        return product(np.maximum(hidden, 0), self._output)


def skim_inputs(vectors: Floats, tokens: Sequence[int]) -> Floats:
    """The first token's vector, the premise's and the hypothesis's, how those two agree, and a one."""
    middle = tokens.index(SEPARATOR)
    premise, hypothesis = vectors[1:middle].mean(0), vectors[middle + 1 :].mean(0)
    return np.hstack([vectors[0], premise, hypothesis, 3 * premise * hypothesis, np.ones(1, np.float32)])
