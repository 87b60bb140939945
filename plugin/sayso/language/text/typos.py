"""Mend slips of the keyboard. A word that could be a name or a product is left alone."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from string import ascii_lowercase

COMMON = 4.0  # The Zipf value that a correction must reach.
_LONGEST = 20
_STRETCH = re.compile(r"([a-z])\1{2,}")
_VOWELS = "aeiou"


def mended(word: str, english: Mapping[str, float]) -> str:
    """The common word that a lower-case word was meant to be, or else the word itself."""
    if not (word.isascii() and word.isalpha() and 4 <= len(word) <= _LONGEST) or word in english:
        return word
    for candidates in (likely_slips(word), _other_slips(word)):
        best = max(candidates, key=lambda candidate: english.get(candidate, 0.0), default=word)
        if english.get(best, 0.0) >= COMMON - 0.1 * max(0, len(word) - 5):
            return best
    return word


def likely_slips(word: str) -> Iterator[str]:
    """Two letters swapped, a letter doubled or undoubled, or a wrong vowel inside a long word."""
    for i in range(1, len(word) - 1):
        yield word[:i] + word[i + 1] + word[i] + word[i + 2 :]
        if len(word) >= 8 and word[i] in _VOWELS:
            yield from (word[:i] + vowel + word[i + 1 :] for vowel in _VOWELS)
    if len(word) >= 5:
        for i in range(1, len(word)):
            yield word[:i] + word[i + 1 :] if word[i] == word[i - 1] else word[:i] + word[i] + word[i:]
    if word.endswith("in") and len(word) >= 6:
        yield word + "g"


def _other_slips(word: str) -> Iterator[str]:
    """A letter missing or added. Short words have too many such neighbours to choose from."""
    for i in range(1, len(word) - 1 if len(word) >= 6 else 0):
        yield from (word[:i] + letter + word[i:] for letter in ascii_lowercase)
        if len(word) >= 8:
            yield word[:i] + word[i + 1 :]


def unstretched(word: str, english: Mapping[str, float]) -> str:
    """A word that was stretched for emphasis ("nooo", "coool"), at its usual length."""
    if not (_STRETCH.search(word) and word.isalpha()):
        return word
    runs = [match[0] for match in re.finditer(r"(.)\1*", word)]
    if not 1 < len(runs) <= _LONGEST // 2:
        return word
    spellings = map("".join, product(*((run[0], run[:2]) if run[1:] else (run,) for run in runs)))
    best = max(spellings, key=lambda spelling: english.get(spelling, 0.0))
    return best if english.get(best, 0.0) > max(3.0, english.get(word, 0.0)) else word
