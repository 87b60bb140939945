"""What all the models compute with."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def quantised(values: Floats, axis: int = -1, most: int = 127) -> tuple[NDArray[np.int8], Floats]:
    """Levels from `-most` to `most`, and the scale that multiplies each stretch along the axis."""
    scales = np.maximum(np.abs(values).max(axis, keepdims=True), 1e-12) / most
    return np.rint(values / scales).astype(np.int8), scales


def product(left: Floats, right: Floats) -> Floats:
    """Summed in double precision, so that the order of a CPU's sums does not show in the result."""
    return np.asarray(np.matmul(left, right, dtype=np.float64), np.float32)
