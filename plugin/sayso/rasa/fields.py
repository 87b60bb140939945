"""Check a mapping from a YAML file, so that a typing mistake is never silently ignored."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import partial
from typing import Any, NamedTuple

from sayso.errors import SaysoError
from sayso.limits import is_whole_number
from sayso.plain_data import without_nulls


class Field(NamedTuple):
    accepts: Callable[[Any], bool]
    wanted: str


FLAG = Field(lambda value: isinstance(value, bool), "true or false")
TEXT = Field(lambda value: isinstance(value, str) and bool(value.strip()), "some text")
TEXTS = Field(lambda value: all(map(TEXT.accepts, listed(value))), "some text, or a list of texts")
COUNT = Field(partial(is_whole_number, least=1), "a whole number from 1 up")
PROBABILITY = Field(lambda value: type(value) in (int, float) and 0 <= value <= 1, "a number from 0 to 1")


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def checked(given: object, fields: Mapping[str, Field], where: str, required: str) -> dict[str, Any]:
    """The keys that have a value. `where` is the mapping's own path, with a full stop at its end."""
    if not isinstance(given, Mapping):
        raise SaysoError(
            f"`{where.rstrip('.') or 'The file'}` is {given!r}. Give a mapping with `{required}`."
        )
    for key in given:
        if key not in fields:
            raise SaysoError(f"`{where}{key}` is not a known key. {suggestion(key, fields)}")
    values = without_nulls(given)
    for key, value in values.items():
        if not fields[key].accepts(value):
            raise SaysoError(f"`{where}{key}` is {value!r}. Give {fields[key].wanted}.")
    if required not in values:
        raise SaysoError(f"`{where}{required}` is missing. Give {fields[required].wanted}.")
    return values


def suggestion(name: object, choices: Iterable[str]) -> str:
    known = list(choices)
    close = get_close_matches(str(name), known, n=1)
    return f"Did you mean `{close[0]}`?" if close else f"Choose from: {', '.join(known)}."
