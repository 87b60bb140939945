"""A turn as a row of words, each with its place in the original text and the form that models see."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from sayso.language.cast import Cast
from sayso.language.text.spelling import WORD, respelled


class TypedWord(NamedTuple):
    start: int
    end: int
    aliased: str  # As typed, but with aliases for names.
    standard: str  # Any number of words: none for "[laughter]", three for "idk".


def typed_words(text: str, cast: Cast) -> list[TypedWord]:
    typed = list(WORD.finditer(text))
    groups = list(_aligned([match[0] for match in typed], WORD.findall(cast.with_aliases(text))))
    standard = respelled([aliased for _, _, aliased in groups])
    return [
        TypedWord(typed[first].start(), typed[last].end(), aliased, spelled)
        for (first, last, aliased), spelled in zip(groups, standard, strict=True)
    ]


def tokens_of(standard: Iterable[str]) -> tuple[list[str], list[int | None]]:
    """What a network reads, and where each word starts in it. Loose punctuation joins the word before."""
    tokens: list[str] = []
    starts: list[int | None] = []
    for spelled in standard:
        starts.append(None)
        if any(map(str.isalnum, spelled)):
            starts[-1] = len(tokens)
            tokens += spelled.split()
        elif tokens and spelled:
            tokens[-1] += spelled[0] if spelled[0] in ".?!…" else ","
    return tokens, starts


def original(text: str, words: Sequence[TypedWord]) -> str:
    """The speaker's own spelling of some words, with one space wherever something stood between them."""
    ends = [len(text), *(word.end for word in words)]
    return "".join(
        (" " if word.start > end else "") + text[word.start : word.end]
        for end, word in zip(ends, words, strict=False)
    )


def _aligned(typed: list[str], aliased: list[str]) -> Iterator[tuple[int, int, str]]:
    """The first and last typed word behind each aliased one. "Mary Ann" has a single alias."""
    if len(typed) == len(aliased):
        yield from ((i, i, word) for i, word in enumerate(aliased))
        return
    i = j = 0
    for block in Indel.editops(typed, aliased).as_matching_blocks():
        if block.a > i:
            yield i, block.a - 1, " ".join(aliased[j : block.b])
        yield from ((k, k, typed[k]) for k in range(block.a, block.a + block.size))
        i, j = block.a + block.size, block.b + block.size
