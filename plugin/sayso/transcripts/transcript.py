"""What every reader returns, and how it points at a place in its file."""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sayso import limits
from sayso.errors import SaysoError, SaysoWarning

MOST_TITLE_LINES = 30
_UNTYPED = re.compile(r"\x1b\[[\d;]*m|[\x00\ufeff\u200e\u200f]")
_FIXED_SPACE = re.compile(r"[\xa0\u202f]")


class Message(NamedTuple):
    """A turn as `Conversation.extend` takes it. A time stays as it was written."""

    speaker: str
    text: str
    segment: bool = True
    time: limits.Time = None


@dataclass(frozen=True)
class Transcript:
    id: str
    turns: list[Message]


class Source:
    """A file being read. Its messages give places, never what was said, since they end up in logs."""

    def __init__(self, name: str, default_id: str) -> None:
        self.name = name
        self.default_id = default_id
        self._first_places: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def error(self, place: str, problem: str) -> SaysoError:
        return SaysoError(f"{self.name}, {place}: {problem}")

    def note(self, place: str, doubt: str) -> None:
        self._first_places.setdefault(doubt, place)
        self._counts[doubt] += 1

    def leave_out(self, place: str, what: str) -> None:
        self.note(place, f"left out as {what}.")

    def warn(self) -> None:
        """Once for each kind of doubt, however many lines raised it."""
        for doubt, place in self._first_places.items():
            more = f" and {self._counts[doubt] - 1:,} more" if self._counts[doubt] > 1 else ""
            warnings.warn(f"{self.name}, {place}{more}: {doubt}", SaysoWarning, stacklevel=4)

    def checked(self, place: str, message: Message) -> Message:
        try:
            limits.check_turn(message.speaker, message.text, message.time)
        except SaysoError as error:
            raise self.error(place, str(error)) from None
        return message._replace(speaker=plain_name(message.speaker), text=as_typed(message.text).strip())


def as_typed(text: str) -> str:
    """Without what terminals and exporters add: colour codes, padding, direction marks, fixed spaces."""
    return _FIXED_SPACE.sub(" ", _UNTYPED.sub("", text))


def plain_name(speaker: str) -> str:
    words = unicodedata.normalize("NFKC", as_typed(speaker)).split()
    return (words[0].rstrip(".:") if len(words) == 1 else " ".join(words)) or speaker


def with_one_spelling(turns: Iterable[Message]) -> list[Message]:
    """Whoever types both "User" and "user" means one speaker. The first spelling stands."""
    spellings: dict[str, str] = {}
    return [t._replace(speaker=spellings.setdefault(t.speaker.casefold(), t.speaker)) for t in turns]
