"""Which of a table's columns, or of an object's keys, holds which part of a turn."""

import re
from collections.abc import Collection, Iterable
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
    has_sure_ids: bool


@lru_cache(maxsize=64)
def layout_of(names: tuple[str, ...]) -> Layout:
    """Which of the names holds each part of a turn. It raises if two could hold the same part."""
    speaker, text = (the_one(names_for(part, names), part, f"be the {part}") for part in ("speaker", "text"))
    conversation = the_one(conversation_names(names), "id", "be the conversation")
    time = next(iter(names_for("time", names)), None)  # No verdict depends on which.
    others = () if conversation else tuple(n for n in names if n not in (speaker, text) and _may_group(n))
    has_roles, has_sure_ids = canonical(speaker or "") == "role", "conversationid" in map(canonical, names)
    return Layout(speaker, text, conversation, time, others, has_roles, has_sure_ids)


def names_for(field: str, names: Iterable[str]) -> list[str]:
    """The names that stand for the field. More than one is an ambiguity."""
    spelled = [(name, canonical(name)) for name in names]
    ranks = ([name for name, plain in spelled if plain in rank] for rank in WORDS[field])
    return next(filter(None, ranks), [])


def conversation_names(names: Collection[str]) -> list[str]:
    return names_for("conversation", names) or [name for name in names if _numbers_conversations(name)][:1]


def the_one(found: list[str], part: str, doing: str) -> str | None:
    """The name that was found for the part, if any. It raises if there are several."""
    if len(found) > 1:
        raise SaysoError(f"{found[0]!r} and {found[1]!r} could each {doing}. {NAME_IT.format(part)}")
    return next(iter(found), None)


def is_id_name(name: str) -> bool:
    """Whether the name ends in a word for an identifier, as "visit_id" and "Booking No." do."""
    return any(word in WORDS["id_words"] for word in _words(name)[-1:])


def as_id(value: object) -> str:
    """Blank if there is none."""
    return "" if value is None else limits.whole(str(value)).strip()


def _numbers_conversations(name: str) -> bool:
    """Whether the name ends in a word for a conversation and one for an identifier: "Case Number"."""
    return is_id_name(name) and any(word in WORDS["conversation_words"] for word in _words(name)[-2:-1])


def _may_group(name: str) -> bool:
    return not names_for("time", [name]) and not set(_words(name)) & set(WORDS["within_a_conversation"])


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]
