"""How a matrix, with a row for each output, is rounded for ONNX Runtime's integer kernels."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from sayso.models.arrays import Floats

# A Hadamard matrix with random signs. It spreads an outlier over 32 channels, so one scale fits them all.
_SIGNS = np.random.RandomState(0).choice([-1, 1], (32, 1))
ROTATION = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 5) * _SIGNS / 32**0.5).astype(np.float32)


def without_overflow(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """8-bit levels and a scale for each row.

    A CPU without VNNI adds the products of each two neighbouring levels in 16 bits. Their sum stays within
    128, so that never overflows, and every CPU gets the same integers from its fastest kernel.
    """
    widest = np.maximum(np.abs(weight).max(1), np.abs(weight[:, ::2] + weight[:, 1::2]).max(1))
    scales = np.maximum(widest, 1e-12) / 127
    return np.rint(weight / scales[:, None]).astype(np.int8), scales
