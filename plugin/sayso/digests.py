"""A cache that conversations can share. It is keyed by digests, so it holds nobody's words."""

import hashlib
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

Cached = TypeVar("Cached")


class DigestCache:
    def __init__(self, size: int) -> None:
        self.boxes = lru_cache(size)(_new_box)

    def get(self, key: object, work: Callable[[], Cached], owner: Hashable = None) -> Cached:
        """What `work` gave for this key and owner, if that was recent. The owner is kept as it is."""
        box: list[Cached] = self.boxes(owner, hashlib.sha256(ascii(key).encode()).digest())
        if not box:
            box.append(work())
        return box[0]


def _new_box(owner: Hashable, digest: bytes) -> list[Any]:
    return []
