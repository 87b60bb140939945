"""Days, times, sums and numbers, each as the whole of what was written."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from sayso.discourse.phrases import Span, values
from sayso.discourse.words import Words, word
from sayso.inference.slots.vocabulary import DATA
from sayso.language.clauses.numbers import number_in

_WORD = re.compile(r"\w+(?:[:./']\w+)*|\S")


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda part: f"(?:{_expanded(DATA['parts'][part[1]])})", pattern)


_KINDS = (f"(?P<{kind}>{_expanded('|'.join(forms))})" for kind, forms in DATA["values"].items())
_WHOLE = re.compile(rf"(?<= )(?:{'|'.join(_KINDS)})(?!\S)")


def values_in(words: Words) -> list[Span]:
    marked = [f" {current.said}" for current in words]
    for start, end, kind in values(words):
        marked[start:end] = [f"_{current.said}" for current in words[start:end]]
        marked[start] = f" {kind.upper()}{marked[start]}"
    offsets = list(accumulate(map(len, marked), initial=0))
    return [
        Span(
            bisect_right(offsets, found.start()) - 1, bisect_left(offsets, found.end()), str(found.lastgroup)
        )
        for found in _WHOLE.finditer("".join(marked))
    ]


def kind_in(phrase: str) -> str:
    """The kind of the first value in a phrase that has no parse, if it has one."""
    words = tuple(word(text, "NN" if number_in(text) is None else "CD") for text in _WORD.findall(phrase))
    return next((value.kind for value in values_in(words)), "")
