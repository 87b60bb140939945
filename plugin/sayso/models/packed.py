"""A large read-only table of numbers, in an eighth of the memory of a dict."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

import numpy as np


class PackedMap(Mapping[int, int]):
    """From unsigned 64-bit keys to 32-bit values."""

    def __init__(self, table: Mapping[int, int]) -> None:
        keys, values = np.fromiter(table, np.uint64), np.fromiter(table.values(), np.int32)
        order = keys.argsort()
        self._keys: Sequence[int] = keys[order].data
        self._values: Sequence[int] = values[order].data

    def __getitem__(self, key: int) -> int:
        place = bisect_left(self._keys, key)
        if key not in self._keys[place : place + 1]:
            raise KeyError(key)
        return self._values[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
