"""What the two small recurrent networks share: their view of a word, and their files."""

from __future__ import annotations

import json
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sayso.english.aliases import is_alias
from sayso.language.text.spelling import key_of
from sayso.models.loading import load_once
from sayso.models.runtime import run
from sayso.models.shipped import check_format, reading, weight_file

FORMAT = 2
_INPUTS_OF_FORMAT_1 = ("words", "changed", "state")  # Since then, a network's file lists its own.
UNKNOWN = 0
_REACH = 12  # How far off a repeated word may be and still suggest a restart.
_ENDINGS = 1024
_MARKS = {",": 1, ";": 1, ":": 1, ".": 2, "?": 3, "!": 4, "-": 5, "—": 5, "…": 6}
# The number of values of each feature that follows the word's own index.
FEATURE_SIZES = (_ENDINGS, 4, 7, *[_REACH + 1] * 5, 2)


@dataclass(frozen=True, slots=True)
class Network:
    graph: Path
    vocabulary: dict[str, int]
    inputs: Collection[str]

    def __call__(
        self, tokens: Sequence[str], heard: Collection[str] = (), **inputs: NDArray[Any]
    ) -> list[NDArray[Any]]:
        inputs["words"] = encode(tokens, self.vocabulary, heard)
        # One text a call: a batch would round differently, and a replay must match to the last bit.
        return run(self.graph, {name: inputs[name] for name in inputs.keys() & self.inputs}, parallel=False)


@load_once
def network(name: str, models: Path | None) -> Network:
    graph = weight_file(f"{name}.onnx", models)
    description = read_description(graph, FORMAT, 1)
    vocabulary = {word: index for index, word in enumerate(description["words"])}
    return Network(graph, vocabulary, description.get("inputs", _INPUTS_OF_FORMAT_1))


def read_description(weights: Path, *versions: int) -> dict[str, Any]:
    """The JSON file that lies beside a file of weights."""
    path = weights.with_suffix(".json")
    with reading(path):
        description: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
        check_format(path, description["format"], *versions)
    return description


def entry(token: str) -> str:
    """A token as the vocabulary has it. All aliases are one name, and all numbers one number."""
    key = key_of(token).rstrip("-—")
    if key[:1].isdigit():
        return "0"
    return "john" if token[:1].isupper() and is_alias(key.capitalize()) else key


def encode(
    tokens: Sequence[str], vocabulary: Mapping[str, int], heard: Collection[str] = ()
) -> NDArray[np.int64]:
    """A row for each token: its word, ending, case and punctuation, and how far off it is repeated."""
    tokens = tokens or [""]
    keys = [key_of(token).rstrip("-—") for token in tokens]
    entries = [entry(token) for token in tokens]
    pairs = list(zip(keys, [*keys[1:], ""], strict=True))
    columns = (
        [vocabulary.get(word, UNKNOWN) for word in entries],
        [crc32(word[-3:].encode()) % _ENDINGS for word in entries],
        [_case(token) for token in tokens],
        [_mark(token) for token in tokens],
        _since_last(keys),
        _since_last(pairs),
        _since_last(keys[::-1])[::-1],
        _since_last(pairs[::-1])[::-1],
        _since_last([key[:2] for key in reversed(keys)])[::-1],
        [key in heard for key in keys],
    )
    return np.array(columns, dtype=np.int64).T.copy()


def _case(token: str) -> int:
    if token[:1].islower() or token == "I" or token.startswith("I'"):
        return 0
    return 1 + token.isupper() if token[:1].isupper() else 3


def _mark(token: str) -> int:
    token = token.rstrip("\"')]”")
    if "?" in token[-3:]:
        return _MARKS["?"]
    return _MARKS.get("…" if token.endswith("..") else "-" if token.endswith("-,") else token[-1:], 0)


def _since_last(items: Sequence[Hashable]) -> list[int]:
    """For each item, how many places back it last stood; 0 if that is out of reach."""
    seen: dict[Hashable, int] = {}
    distances = []
    for i, item in enumerate(items):
        distance = i - seen.get(item, i)
        distances.append(distance if distance <= _REACH else 0)
        seen[item] = i
    return distances
