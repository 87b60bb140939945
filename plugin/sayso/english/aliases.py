"""The names that stand for the speakers inside Sayso. Each suits any gender and parses as a name."""

import re

ALIASES = ("Morgan", "Jordan", "Rowan", "Finley", "Ellis", "Corey", "Hayden", "Carey", "Shay", "Marlon")
ALIAS = re.compile(rf"\b({'|'.join(ALIASES)})(\d*)\b")
_POSSESSIVE = re.compile(rf"{ALIAS.pattern}['’]s")


def alias_at(position: int) -> str:
    """The alias of the speaker who was the `position`th to speak, counting from 0."""
    lap, index = divmod(position, len(ALIASES))
    return f"{ALIASES[index]}{lap or ''}"


def is_alias(word: str) -> bool:
    return ALIAS.fullmatch(word) is not None


def first_person(text: str) -> str:
    """For a sentence vector: a name would dominate it, and people speak of themselves as "I"."""
    return ALIAS.sub("I", _POSSESSIVE.sub("my", text))
