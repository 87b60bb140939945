"""Large read-only tables, in a fraction of the memory of a dict."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from marisa_trie import Trie

Value = TypeVar("Value")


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


class PackedWords(Mapping[str, Value]):
    """From different words to the values in the same places. It keeps their order."""

    def __init__(self, words: Sequence[str], values: Sequence[Value]) -> None:
        self._trie, self._values = Trie(words), values
        ids = np.fromiter(map(self._trie.key_id, words), np.int32)
        self._ids: Sequence[int] = ids.data
        self._places: Sequence[int] = ids.argsort().astype(np.int32).data

    def __getitem__(self, word: str) -> Value:
        found: int = self._trie[word]
        return self._values[self._places[found]]

    def get(self, word: str, default: Any = None) -> Any:
        """Most words that are looked up are missing, and an exception for each would be slow."""
        found = self._trie.get(word)
        return default if found is None else self._values[self._places[found]]

    def __contains__(self, word: object) -> bool:
        return word in self._trie

    def __iter__(self) -> Iterator[str]:
        return map(self._trie.restore_key, self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def word_at(self, place: int) -> str:
        return str(self._trie.restore_key(self._ids[place]))

    def opening(self, text: str) -> dict[str, Value]:
        """The entries that the text begins with, shortest first."""
        return {word: self._values[self._places[at]] for word, at in self._trie.iter_prefixes_with_ids(text)}
