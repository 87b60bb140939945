"""The user's own names for the fields of a table or of JSON."""

import re
from collections.abc import Mapping
from typing import Any

from sayso.errors import SaysoError

NAME_IT = "Name the right field with --field {}=NAME (in Python, `fields`)."
NAME_THEM = (
    "Name the fields with --field speaker=NAME --field text=NAME, and likewise time and id "
    "(in Python, `fields`). A dot leads into an object, as in author.name."
)
# The keys of each part that a user may name, which outrank every other. The first is the one written.
_KEYS = {
    "speaker": ["speaker"],
    "text": ["text"],
    "time": ["time"],
    "id": ["conversation_id", "conversation", "id"],
    "turns": ["turns"],
}
_ABSENT = object()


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
                key = "role" if part == "speaker" and canonical(name).endswith("role") else _KEYS[part][0]
                rivals = {key, *map(canonical, _KEYS[part])}
                plain = {n: v for n, v in plain.items() if canonical(n) not in rivals} | {key: value}
        return plain

    def are_in(self, record: Mapping[str, Any]) -> bool:
        return all(_named(record, name) is not _ABSENT for name in self._names.values())

    def listed(self) -> str:
        return " and ".join(map(repr, self._names.values()))

    def missing(self) -> str:
        return " and ".join(repr(name) for part, name in self._names.items() if part not in self._found)


def canonical(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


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
