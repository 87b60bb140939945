"""What a bot's message says and which choices it offers, whichever channel its JSON was written for."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sayso.package_data import read_data

_KEYS = read_data("sayso.transcripts", "bot_messages.yml")
_ASKS_FOR_A_NUMBER = re.compile(_KEYS["asks_for_a_number"], re.IGNORECASE)
_OWN_NUMBER = re.compile(r"(\d+)[.):]\s+\S")
_DEEPEST_JSON = 20


class BotMessage(NamedTuple):
    text: str
    titles: dict[str, str]  # By each reply that picks one. A title is blank where it cannot be known.


class _Choice(NamedTuple):
    title: str
    payload: str


def read_bot_message(text: object, data: object) -> BotMessage:
    """Read the `text` and `data` of a bot event. A button's title is never counted as the bot's words."""
    parts = [_text(text), *_parts(data)]
    said = "\n".join(dict.fromkeys(part for part in parts if part and isinstance(part, str)))
    choices = [part for part in parts if isinstance(part, _Choice)]
    clicks: dict[str, str] = {}
    for title, payload in choices:
        if payload:  # One that two buttons share does not tell which was pressed.
            clicks[payload] = title if clicks.get(payload, title) == title else ""
    return BotMessage(said, _by_number([choice.title for choice in choices], said) | clicks)


def _by_number(titles: list[str], question: str) -> dict[str, str]:
    """The titles by the number that picks each. A channel without buttons prints a numbered list."""
    if own := {match[1]: title for title in titles if (match := _OWN_NUMBER.match(title))}:
        return own
    may_be_an_amount = _ASKS_FOR_A_NUMBER.search(question) or re.search(r"\d", "".join(titles))
    if any(titles) and (may_be_an_amount or len(titles) == 1):
        return {}
    return {str(number): title for number, title in enumerate(titles, 1)}


def _parts(
    value: object, key: str = "", *, in_control: bool = False, is_listed: bool = False, depth: int = 0
) -> Iterator[str | _Choice]:
    if depth > _DEEPEST_JSON or key in _KEYS["hints"]:
        return
    in_control = in_control or key in _KEYS["controls"]
    if isinstance(value, list):
        for item in value:
            yield from _parts(
                item, in_control=in_control, is_listed=key not in _KEYS["facts"], depth=depth + 1
            )
    elif isinstance(value, Mapping):
        part = _with_plain_keys(value)
        if _is_choice(part, in_control, is_listed):
            yield _Choice(_first(part, _KEYS["labels"]), _first(part, _KEYS["payloads"]))
            return
        if not in_control:
            yield from (_text(part.get(name)) for name in _KEYS["shown"])
        for name, inner in part.items():
            yield from _parts(inner, name, in_control=in_control, depth=depth + 1)
    elif in_control and is_listed:
        yield _Choice(_text(value), "")


def _is_choice(part: Mapping[str, Any], in_control: bool, is_listed: bool) -> bool:
    listed = (item for inner in part.values() if isinstance(inner, list) for item in inner)
    if any(isinstance(item, Mapping | list) for item in listed):
        return False  # A menu or a card, whose choices are further in.
    has_label = bool(_first(part, _KEYS["labels"]))
    if in_control:
        return has_label or (is_listed and not any(isinstance(inner, Mapping) for inner in part.values()))
    is_marked = is_listed and has_label and _first(part, _KEYS["marks"])
    return bool(is_marked) or part.get("type") == "button"


def _first(part: Mapping[str, Any], paths: list[str]) -> str:
    return next(filter(None, (_text(_at(part, path)) for path in paths)), "")


def _at(value: object, path: str) -> object:
    for key in path.split("."):
        value = _with_plain_keys(value).get(key) if isinstance(value, Mapping) else None
    return value


def _with_plain_keys(part: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key).lower().replace("_", ""): value for key, value in part.items()}


def _text(value: object) -> str:
    """YAML makes a number of `payload: 1`."""
    return str(value).strip() if type(value) in (str, int) else ""
