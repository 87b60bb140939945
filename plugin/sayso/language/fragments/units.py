"""A sentence as words and set phrases ("uh-huh", "of course not"), each with its class."""

from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.english.syntax import Sentence, Token

# An entry that is in two lists belongs to the earlier one.
_KINDS = (
    *("modals", "no", "yes", "acknowledgements", "corrections", "hedges", "politeness", "evaluations"),
    *("wh_words", "conjunctions", "additions", "checks", "negations", "greetings", "prepositions"),
    *("fillers", "subjects", "auxiliaries"),
)
_MEMBERS = LISTS | {"prepositions": LISTS["opening_a_modifier"]}  # The trained features use this name.
_KIND = {entry: kind for kind in reversed(_KINDS) for entry in _MEMBERS[kind]}
_LONGEST = 5  # Tokens.


class Unit(NamedTuple):
    key: str
    kind: str  # The name of its word list, or else its part of speech.
    token: Token  # Its first.


def units_of(sentence: Sentence) -> list[Unit]:
    """Punctuation is left out, and the longest listed phrase wins."""
    units, tokens, start = [], sentence.tokens, 0
    while start < len(tokens):
        spelled = ""
        unit, size = Unit(tokens[start].lower, tokens[start].pos, tokens[start]), 1
        for count, token in enumerate(tokens[start : start + _LONGEST], 1):
            spelled += token.lower
            if spelled in _KIND:
                unit, size = Unit(spelled, _KIND[spelled], tokens[start]), count
            spelled += token.space
        if any(map(str.isalnum, unit.key)):
            units.append(unit)
        start += size
    return units
