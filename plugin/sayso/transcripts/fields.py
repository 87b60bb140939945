"""Which of a table's columns, or of an object's keys, holds which part of a turn."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sayso import limits
from sayso.errors import SaysoError
from sayso.language.wordlists import read_data

WORDS = read_data("sayso.transcripts", "fields.yml")
NAME_IT = "Name the right field with --field {}=NAME (in Python, `fields`)."
NAME_THEM = (
    "Name the fields with --field speaker=NAME --field text=NAME, and likewise time and id "
    "(in Python, `fields`). A dot leads into an object, as in author.name."
)
# The key of each part that a user may name, which outranks every other.
_KEYS = {"speaker": "speaker", "text": "text", "time": "time", "id": "conversation_id", "turns": "turns"}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|#")
_ABSENT = object()


class Layout(NamedTuple):
    speaker: str | None
    text: str | None
    conversation: str | None
    time: str | None
    others: tuple[str, ...]  # If no field is known to be the conversation's id, those that could be.
    has_roles: bool


class NamedFields:
    """The fields that the user has named, by part. It remembers which of them a file turned out to have."""

    def __init__(self, names: Mapping[str, str] | None = None) -> None:
        names = dict(names or {})
        for part, name in names.items():
            if part not in _KEYS or not isinstance(name, str):
                raise SaysoError(
                    f"{part}={name!r} names no field. Give a name to one of: {', '.join(_KEYS)}."
                )
        self.is_one_conversation = names.get("id") == ""
        self._names = {part: name for part, name in names.items() if name}
        self._found: set[str] = set()
        self.replace_shapes = bool(self._names.keys() & {"speaker", "text", "turns"})

    def value(self, part: str, record: Mapping[str, Any], default: object = None) -> Any:
        if part not in self._names or (value := _named(record, self._names[part])) is _ABSENT:
            return default
        self._found.add(part)
        return value

    def applied(self, plain: dict[str, Any], original: Mapping[str, Any]) -> dict[str, Any]:
        """`plain`, with the values that the user named in `original` under Sayso's own keys."""
        for part, name in self._names.items():
            if (value := self.value(part, original, _ABSENT)) is not _ABSENT:
                key = "role" if part == "speaker" and canonical(name).endswith("role") else _KEYS[part]
                rivals = {part, canonical(key), "conversation" if part == "id" else part}
                plain = {n: v for n, v in plain.items() if canonical(n) not in rivals} | {key: value}
        return plain

    def are_in(self, record: Mapping[str, Any]) -> bool:
        return all(_named(record, name) is not _ABSENT for name in self._names.values())

    def listed(self, *, only_missing: bool = False) -> str:
        passed_over = self._found if only_missing else ()
        return " and ".join(repr(name) for part, name in self._names.items() if part not in passed_over)


@lru_cache(maxsize=64)
def layout_of(names: tuple[str, ...]) -> Layout:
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
    """As "visit_id", "orderRef" and "Booking No." are."""
    return any(word in WORDS["id_words"] for word in _words(name)[-1:])


def canonical(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def as_id(value: object) -> str | None:
    return None if value is None else limits.whole(str(value)).strip() or None


def _numbers_conversations(name: str) -> bool:
    """As "Case Number" and "support_ticket_ref" do, and "caller number" does not."""
    return is_id_name(name) and any(word in WORDS["conversation_words"] for word in _words(name)[-2:-1])


def _may_group(name: str) -> bool:
    return not names_for("time", [name]) and not set(_words(name)) & set(WORDS["within_a_conversation"])


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _named(value: object, name: str) -> object:
    """A name is a key, however it is spelled, or else keys with dots between them."""
    if not isinstance(value, Mapping):
        return _ABSENT
    if name in value:
        return value[name]
    for key in value:
        if canonical(key) == canonical(name):
            return value[key]
    first, dot, rest = name.partition(".")
    return _named(_named(value, first), rest) if dot else _ABSENT


def _name_for(field: str, names: Iterable[str]) -> str | None:
    found = names_for(field, names)
    if len(found) > 1:
        part = "id" if field == "conversation" else field
        raise SaysoError(f"{found[0]!r} and {found[1]!r} could each be the {field}. {NAME_IT.format(part)}")
    return found[0] if found else None
