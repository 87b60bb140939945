"""Look into data that came from JSON or YAML, whose shape is not known yet."""

from collections.abc import Mapping
from typing import Any

from sayso.errors import SaysoError


def at(value: Any, path: str, default: object = None) -> Any:
    """What a path of keys and indexes, with dots between them, leads to."""
    for step in path.split("."):
        if isinstance(value, Mapping) and step in value:
            value = value[step]
        elif isinstance(value, list) and step.isdigit() and int(step) < len(value):
            value = value[int(step)]
        else:
            return default
    return value


def given(record: object, *paths: str, default: object = None) -> Any:
    """The value at the first path that has one. Programs write a missing value as null, empty or no key."""
    return next((value for path in paths if (value := at(record, path))), default)


def without_nulls(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def check_version(
    what: str, stored: object, *known: int, fix: str = "Upgrade Sayso if a newer one wrote it."
) -> None:
    if (version := at(stored, "version")) not in known:
        readable = " and ".join(map(str, known))
        raise SaysoError(f"{what} has version {version!r}, and this Sayso reads {readable}. {fix}")
