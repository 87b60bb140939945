"""Times, days, sums, numbers, colours and sizes: where they stand, and how they join a sentence."""

import re

from sayso.english.lists import LISTS
from sayso.english.months import month_of
from sayso.english.words import THE, Extent, Words, at, spaced, word
from sayso.package_data import read_data

_DATA = read_data("sayso.english", "values.yml")
_LETTERS: dict[str, str] = {
    member: letter for letter, members in _DATA["letters"].items() for member in members
}
_SPELLINGS = re.compile("|".join(f"(?P<{letter}>{form})" for letter, form in _DATA["spellings"].items()))
_VALUES = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _DATA["kinds"].items()))
TIMES = frozenset(_DATA["prepositions"])


def values(words: Words) -> list[Extent]:
    """The times, days, sums, numbers, colours and sizes."""
    letters = "".join(_letter(words, index) for index in range(len(words)))
    return [Extent(*match.span(), str(match.lastgroup)) for match in _VALUES.finditer(letters)]


def times_in(words: Words) -> list[Extent]:
    """The values that are a time of day or a day."""
    return [span for span in values(words) if span.kind in ("time", "day")]


def _letter(words: Words, index: int) -> str:
    current = words[index]
    if spelt := _SPELLINGS.fullmatch(current.said):
        return str(spelt.lastgroup)
    if current.is_verb and current.said in LISTS["also_verbs"]:
        return "."
    if month_of(current.said, at(words, index - 1).said, at(words, index + 1).said):
        return "M"
    if current.said in _LETTERS:
        return _LETTERS[current.said]
    if current.tag == "CD":
        return "n"
    return "N" if current.is_noun or current.tag == "JJ" else "."


def kind_of(phrase: Words) -> str:
    """The kind of value that the phrase opens with, if any."""
    found = values(phrase)
    opens = found and all(w.is_adverb or w.is_preposition or w.tag == "DT" for w in phrase[: found[0].start])
    return found[0].kind if opens else ""


def as_adverbial(phrase: Words, preposition: str = "") -> Words:
    """The phrase with the preposition that it needs: "on Friday", "at 8pm", but "tomorrow"."""
    phrase = spaced(phrase)
    first = phrase[0]
    if first.said in LISTS["no_preposition"] or phrase[-1].said in LISTS["ends_adverbial"]:
        return phrase
    if first.said in LISTS["approximate"] and preposition == "for":
        return (word(preposition, "IN"), *phrase)
    kind = kind_of(phrase)
    preposition = _DATA["prepositions"].get(kind, preposition)
    if first.is_preposition or first.tag in ("RB", "RBR", "RP") or not preposition:
        return phrase
    article = (THE,) if kind == "daypart" and first.tag != "DT" else ()
    return (word(preposition, "IN"), *article, *phrase)
