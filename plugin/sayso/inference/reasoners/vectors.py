"""Word vectors as the rows of a table, so that one product gives all their cosines."""

import numpy as np

from sayso.models.arrays import Floats
from sayso.models.lexicon import lexicon
from sayso.models.loading import load_once


def vectors(words: list[str]) -> Floats:
    """A row for each word: its unit vector, that of its last part, or zeros."""
    rows = np.zeros((len(words), _width()), np.float32)
    for row, word in enumerate(words):
        vector = lexicon().vector(word.rpartition(" ")[2])
        if vector is not None:
            rows[row] = vector
    return rows


@load_once
def _width() -> int:
    return np.asarray(lexicon().vector("the")).size
