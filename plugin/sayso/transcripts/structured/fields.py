"""Which of a table's columns, or of an object's keys, holds which part of a turn."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sayso import limits
from sayso.errors import SaysoError
from sayso.package_data import read_data
from sayso.transcripts.named_fields import NAME_IT, canonical

WORDS = read_data("sayso.transcripts", "fields.yml")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|#")


class Layout(NamedTuple):
    speaker: str | None
    text: str | None
    conversation: str | None
    time: str | None
    others: tuple[str, ...]  # If no field is known to be the conversation's id, those that could be.
    has_roles: bool


@lru_cache(maxsize=64)
def layout_of(names: tuple[str, ...]) -> Layout:
    """Which of the names holds each part of a turn. It raises if two could hold the same part."""
    speaker, text, conversation = (_name_for(field, names) for field in ("speaker", "text", "conversation"))
    time = next(iter(names_for("time", names)), None)  # No verdict depends on which.
    others = () if conversation else tuple(n for n in names if n not in (speaker, text) and _may_group(n))
    return Layout(speaker, text, conversation, time, others, canonical(speaker or "") == "role")


def names_for(field: str, names: Iterable[str]) -> list[str]:
    """The names that stand for the field. More than one is an ambiguity."""
    spelled = [(name, canonical(name)) for name in names]
    ranks = ([name for name, plain in spelled if plain in rank] for rank in WORDS[field])
    found = next(filter(None, ranks), [])
    return (
        found or [name for name, _ in spelled if field == "conversation" and _numbers_conversations(name)][:1]
    )


def is_id_name(name: str) -> bool:
    """Whether the name ends in a word for an identifier, as "visit_id" and "Booking No." do."""
    return any(word in WORDS["id_words"] for word in _words(name)[-1:])


def as_id(value: object) -> str | None:
    return None if value is None else limits.whole(str(value)).strip() or None


def _numbers_conversations(name: str) -> bool:
    """Whether the name ends in a word for a conversation and one for an identifier: "Case Number"."""
    return is_id_name(name) and any(word in WORDS["conversation_words"] for word in _words(name)[-2:-1])


def _may_group(name: str) -> bool:
    return not names_for("time", [name]) and not set(_words(name)) & set(WORDS["within_a_conversation"])


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _name_for(field: str, names: Iterable[str]) -> str | None:
    found = names_for(field, names)
    if len(found) > 1:
        part = "id" if field == "conversation" else field
        raise SaysoError(f"{found[0]!r} and {found[1]!r} could each be the {field}. {NAME_IT.format(part)}")
    return found[0] if found else None
