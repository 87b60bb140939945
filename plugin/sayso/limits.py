"""What a conversation accepts. Each check runs before anything changes."""

import math
from datetime import datetime

from sayso.errors import Full, SaysoError

TURN_CHARACTERS = 20_000
HYPOTHESIS_CHARACTERS = 600
NAME_CHARACTERS = 200
TURNS = 50_000
WATCHES = 1_000
WORDINGS = 10  # Of one watch.
EXAMPLES = 100  # Of one watch, for each of yes and no.
EXAMPLE_TURNS = 10
EXAMPLE_CHARACTERS = 2_000

Time = datetime | float | str | None


def check_text(what: str, text: object, limit: int) -> None:
    """The message never repeats the text, since errors end up in logs."""
    _check_length(what, text := _string(what, text), limit)
    if not text.strip():
        raise SaysoError(f"The {what} is blank. Give it at least one word.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise SaysoError(
            f"The {what} has half a Unicode character at position {error.start}. Check how it was decoded."
        ) from None


def whole(text: str) -> str:
    """The text with U+FFFD for each half of a character, which a channel leaves when it cuts an emoji."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def mended(what: str, text: object) -> str:
    """The text, made `whole`. Anything but text is refused."""
    return whole(_string(what, text))


def is_whole_number(value: object, least: int, most: float = math.inf) -> bool:
    return type(value) is int and least <= value <= most


def is_nan_or_infinite(value: object) -> bool:
    return isinstance(value, float) and not math.isfinite(value)


def check_hypothesis(hypothesis: object) -> None:
    check_text("hypothesis", hypothesis, HYPOTHESIS_CHARACTERS)


def check_turn(speaker: object, text: object, time: object = None) -> None:
    check_text("speaker's name", speaker, NAME_CHARACTERS)
    _check_length("turn", mended("turn", text), TURN_CHARACTERS)
    if not isinstance(time, datetime | int | float | str | None) or is_nan_or_infinite(time):
        raise SaysoError(f"time={time!r} is not a time. Give a datetime, a number of seconds or a string.")


def check_watch_name(name: object) -> None:
    check_text("watch's name", name, NAME_CHARACTERS)


def check_threshold(threshold: object) -> None:
    if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
        raise SaysoError(f"threshold={threshold!r} is not a probability. Give a number from 0 to 1, or None.")


def check_count(what: str, count: object) -> None:
    if not is_whole_number(count, 0):
        raise SaysoError(f"{what}={count!r} is not a count. Give a whole number, 0 or more.")


def check_room(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise Full(f"A conversation holds at most {limit:,} {what}. Start another for the rest.")


def check_index(what: str, index: object, stop: int) -> None:
    if not is_whole_number(index, 0, stop - 1):
        choices = f"Give a whole number from 0 to {stop - 1}" if stop else "Add a turn first"
        raise SaysoError(f"{what}={index!r} is not a turn of this conversation. {choices}.")


def _string(what: str, text: object) -> str:
    if not isinstance(text, str):
        raise SaysoError(f"The {what} is {type(text).__name__}, not text. Give a string.")
    return text


def _check_length(what: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise SaysoError(f"The {what} has {len(text):,} characters, over the limit of {limit:,}. Shorten it.")
