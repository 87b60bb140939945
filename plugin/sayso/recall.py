"""Let a host keep the reader's scores, so that a conversation that is read again needs few model calls."""

import hashlib
from base64 import b64decode, b64encode
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np

from sayso.models.arrays import Floats

_FORMAT = 1  # It is part of each key, so the scores of another format are never found.
_KEY_BYTES = 6

_scores: ContextVar[ChainMap[str, str] | None] = ContextVar("scores", default=None)


@contextmanager
def recalling(known: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """In this block, the reader is not run for a score that is `known`. Gives the new scores, to be kept.

    A key is a digest of the model's weights and of all that it read, so a score is never out of date.
    """
    new: dict[str, str] = {}
    token = _scores.set(ChainMap(new, dict(known)))
    try:
        yield new
    finally:
        _scores.reset(token)


def recalled(inputs: Callable[[], object], work: Callable[[], Floats]) -> Floats:
    """The flat array that `work` makes from `inputs` alone. A new one is rounded just as a kept one is."""
    scores = _scores.get()
    if scores is None:
        return work()
    key = b64encode(hashlib.sha256(ascii((_FORMAT, inputs())).encode()).digest()[:_KEY_BYTES]).decode()
    if key not in scores:
        scores[key] = b64encode(work().astype("<f2").tobytes()).decode()
    return np.frombuffer(b64decode(scores[key]), "<f2").astype(np.float32)
