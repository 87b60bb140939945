"""Which of a table's columns, or of an object's keys, holds which part of a turn."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sayso.errors import SaysoError
from sayso.language.wordlists import read_data

WORDS = read_data("sayso.transcripts", "fields.yml")
_ID = re.compile(r"(?i:(?:\b|_)id)\s*$|[a-z]I[dD]$")


class Layout(NamedTuple):
    speaker: str | None
    text: str | None
    conversation: str | None
    time: str | None
    other_ids: tuple[str, ...]
    has_roles: bool


@lru_cache(maxsize=64)
def layout_of(names: tuple[str, ...]) -> Layout:
    speaker, text, conversation = (_name_for(field, names) for field in ("speaker", "text", "conversation"))
    time = next(iter(names_for("time", names)), None)  # No verdict depends on which.
    ids = tuple(name for name in names if _ID.search(name) and name not in (speaker, conversation))
    return Layout(speaker, text, conversation, time, ids, canonical(speaker or "") == "role")


def names_for(field: str, names: Iterable[str]) -> list[str]:
    """The names that stand for the field. More than one is an ambiguity."""
    spelled = [(name, canonical(name)) for name in names]
    ranks = ([name for name, plain in spelled if plain in rank] for rank in WORDS[field])
    return next(filter(None, ranks), [])


def canonical(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def as_id(value: object) -> str | None:
    return None if value is None else str(value).strip() or None


def _name_for(field: str, names: Iterable[str]) -> str | None:
    found = names_for(field, names)
    if len(found) > 1:
        raise SaysoError(
            f"{found[0]!r} and {found[1]!r} could each be the {field}. "
            f"Give the name {WORDS[field][0][0]!r} to the right one, and to no other."
        )
    return found[0] if found else None
