"""The words that give a value its type, its role, its unit and its errand."""

import re
from collections.abc import Sequence
from typing import Any

from sayso.inference.patterns.expression import stem
from sayso.language.cast import is_alias
from sayso.language.graph import Term
from sayso.language.wordlists import read_data
from sayso.models.lexicon import lexicon

DATA: dict[str, Any] = read_data("sayso.inference", "slots.yml")
TYPES, ROLES, _UNITS, TOPICS = (
    {word: group for group, words in DATA[name].items() for word in words}
    for name in ("types", "roles", "units", "topics")
)
ENDS = ("start", "end")
_NO_TOPICS: frozenset[str] = frozenset()  # Most turns have none, and every new set takes 216 bytes.
_WORD = re.compile(r"[^\W_]+")


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def has_any(words: Sequence[str], list_name: str) -> bool:
    return any(word in DATA[list_name] or stem(word) in DATA[list_name] for word in words)


def topics_in(text: str) -> frozenset[str]:
    found = [TOPICS[form] for word in words_in(text) for form in (word, stem(word)) if form in TOPICS]
    return frozenset(found) if found else _NO_TOPICS


def unit_of(word: str) -> str:
    return str(_UNITS.get(word) or _UNITS.get(stem(word), ""))


def roles_in(words: Sequence[str], *, of_name: bool) -> list[str]:
    """The role that each cue among the words gives, in order."""
    found = []
    for before, word in zip(["", *words], words, strict=False):
        role = ROLES.get(f"{before} {word}") or ROLES.get(word) or ROLES.get(stem(word))
        if role and (of_name or (role in ENDS and word not in DATA["only_for_places"])):
            found.append(role)
    return found


def last_role(words: Sequence[str], *, of_name: bool) -> str:
    return "".join(roles_in(words, of_name=of_name)[-1:])


def is_a(word: str, kinds: Sequence[str]) -> bool:
    return any(lexicon().is_a(word, kind, "NOUN") > 0.5 for kind in kinds)


def is_someone_else(term: Term) -> bool:
    """A person other than a participant or their party."""
    if is_alias(term.name) or unit_of(term.name) or term.name in ("other", "others", "one"):
        return False
    return term.name in ("he", "she") or lexicon().supersense(term.name.lower(), term.pos) == "noun.person"
