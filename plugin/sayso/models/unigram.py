"""A SentencePiece vocabulary. It cuts as `tokenizers` does, whose own table would take 120 MB."""

import json
from array import array
from collections.abc import MutableSequence, Sequence
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any

from tokenizers import NormalizedString, PreTokenizedString, Tokenizer

from sayso.models.packed import PackedWords

_UNKNOWN_PENALTY = 10
_CACHED = 4096

Piece = tuple[int, int, int]  # A token, and its start and stop in a word.


class Unigram:
    """No text spells a special token: "[SEP]" is cut like any other word. Nothing keeps users' words."""

    def __init__(self, path: Path) -> None:
        spellings, self._scores, self._unknown, self._steps = _read(path)
        self._scores[self._unknown] = min(self._scores) - _UNKNOWN_PENALTY
        ordinary = range(self._unknown + 1, len(spellings))
        self._tokens = PackedWords(spellings[ordinary.start :], ordinary)
        self._longest = max(map(len, spellings))
        self._listed_tokens = lru_cache(_CACHED)(self._listed_tokens_of)

    def tokens(self, text: str) -> list[int]:
        words = self._steps.pre_tokenizer.pre_tokenize_str(self._steps.normalizer.normalize_str(text))
        return [token for word, _ in words for token in self._word_tokens(word)]

    def offsets(self, text: str) -> list[tuple[int, int]]:
        """Where each of `tokens` stands in the text."""

        def cut(_: int, word: NormalizedString) -> list[NormalizedString]:
            return [word[start:stop] for _, start, stop in self._pieces(word.normalized)]

        parts = PreTokenizedString(text)
        parts.normalize(self._steps.normalizer.normalize)
        self._steps.pre_tokenizer.pre_tokenize(parts)
        parts.split(cut)
        return [span for _, span, _ in parts.get_splits()]

    def _word_tokens(self, word: str) -> list[int]:
        """Most words are in the vocabulary, so their cutting can be kept under its ids."""
        listed = self._tokens.get(word)
        return self._listed_tokens(listed) if listed else [token for token, _, _ in self._pieces(word)]

    def _listed_tokens_of(self, listed: int) -> list[int]:
        return [token for token, _, _ in self._pieces(self._tokens.word_at(listed - self._unknown - 1))]

    def _pieces(self, word: str) -> list[Piece]:
        """Its likeliest cutting. A run of unknown characters is one piece."""
        lasts, pieces, stop = self._last_pieces(word), [], len(word)
        while stop:
            token, start = lasts[stop]
            while token == self._unknown == lasts[start][0]:
                start = lasts[start][1]
            pieces.append((token, start, stop))
            stop = start
        return pieces[::-1]

    def _last_pieces(self, word: str) -> list[tuple[int, int]]:
        """For each prefix, the token that ends its likeliest cutting, and where that starts."""
        scores, lasts = [0.0, *[-inf] * len(word)], [(0, 0)] * (len(word) + 1)
        for start in range(len(word)):
            known = self._tokens.opening(word[start : start + self._longest])
            for piece, token in ({word[start]: self._unknown} | known).items():
                stop = start + len(piece)
                if (score := scores[start] + self._scores[token]) > scores[stop]:
                    scores[stop], lasts[stop] = score, (token, start)
        return lasts


def _read(path: Path) -> tuple[Sequence[str], MutableSequence[float], int, Any]:
    """The spellings, their scores, the last special token, and the library's steps before the cutting."""
    spec = json.loads(path.read_text(encoding="utf-8"))
    vocabulary, unknown = spec["model"]["vocab"], spec["model"]["unk_id"]
    spellings, scores = zip(*vocabulary, strict=True)
    spec["model"]["vocab"], spec["added_tokens"] = vocabulary[: unknown + 1], []
    return spellings, array("d", scores), unknown, Tokenizer.from_str(json.dumps(spec))
