"""Text as it looks on a screen: one spelling for each accent, and nothing that cannot be seen."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_COLOUR_CODE = r"(?:\x1b\[|\x9b)[0-?]{0,40}[@-~]"
_INVISIBLE = r"[\x00\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
_UNDECODED = r"(?<!\d)\ufffd|\ufffd(?!\d)"  # Between digits it stays, or two numbers would become one.
_CHARACTER = re.compile(rf"{_COLOUR_CODE}|{_INVISIBLE}|{_UNDECODED}|(?P<seen>.)", re.DOTALL)
_MOST_MARKS = 30  # On one letter. Putting them in order takes the square of their number.


class Visible(NamedTuple):
    """`starts` and `ends` say where each character of `text` was in the original."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]


def plain(text: str) -> str:
    return visible(text).text


def visible(original: str) -> Visible:
    """In Unicode's composed form, without colour codes, zero-width marks or undecoded bytes."""
    if original.isascii() and "\x1b" not in original and "\x00" not in original:
        return Visible(original, range(len(original)), range(1, len(original) + 1))
    text, starts, ends = [], [], []
    for places in _letters(original):
        for character in unicodedata.normalize("NFC", "".join(original[place] for place in places)):
            text.append(character)
            starts.append(places[0])
            ends.append(places[-1] + 1)
    return Visible("".join(text), starts, ends)


def _letters(text: str) -> Iterator[list[int]]:
    """The places of each visible character and of the marks that go on it."""
    places: list[int] = []
    for match in _CHARACTER.finditer(text):
        if seen := match["seen"]:
            if places and (not _is_mark(seen) or text[places[0]].isspace() or len(places) > _MOST_MARKS):
                yield places
                places = []
            places.append(match.start())
    if places:
        yield places


def _is_mark(character: str) -> bool:
    is_end_of_syllable = "\u1160" <= character <= "\u11ff"  # Korean decomposes into letters, not marks.
    return is_end_of_syllable or unicodedata.category(character).startswith("M")
