"""What a variable's name says about its value: ?date takes no town, and ?city no date."""

import re

from sayso.english.numbers import digits_in, number_in
from sayso.english.values import times_in
from sayso.english.words import word
from sayso.models.lexicon import lexicon
from sayso.package_data import read_data

DATA = read_data("sayso.inference", "variables.yml")
_KINDS = {name: kind for kind, names in DATA["kinds"].items() for name in names}
_WORD = re.compile(r"\w+(?:[:./']\w+)*")


def suits(variable: str, value: str) -> bool:
    names = reversed(re.findall(r"[^\W_]+", variable.lower()))
    kind = next((_KINDS[name] for name in names if name in _KINDS), None)
    words = _WORD.findall(value)
    # A reference number may be all letters.
    has_number = (
        value.isupper() or digits_in(value) != "" or any(number_in(text) is not None for text in words)
    )
    tagged = tuple(word(text, "NN" if number_in(text) is None else "CD") for text in words)
    times = times_in(tagged)
    if kind == "time":
        return bool(times) or has_number or any(map(_is_a_period, words))
    if kind == "number":
        return has_number
    # Not a single word, since April and Tuesday are also names.
    return kind is None or not any(span.end - span.start == len(words) > 1 for span in times)


def _is_a_period(text: str) -> bool:
    return lexicon().supersense(text.lower(), "NOUN") == "noun.time"
