"""What every reader returns, and how it points at a place in its file."""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sayso import limits
from sayso.errors import SaysoError, SaysoWarning
from sayso.transcripts.named_fields import NamedFields

MOST_TITLE_LINES = 30
_LONGEST_JOINED_TURN = 1_000
_UNTYPED = re.compile(r"\x1b\[[\d;]*m|[\x00\ufeff\u200e\u200f\u202a-\u202e\u2066-\u2069]")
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


class _Tally:
    """Each kind of remark once, with its first place, however many lines raised it."""

    def __init__(self) -> None:
        self._first_places: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def add(self, place: str, remark: str) -> None:
        self._first_places.setdefault(remark, place)
        self._counts[remark] += 1

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for remark, place in self._first_places.items():
            more = f" and {self._counts[remark] - 1:,} more" if self._counts[remark] > 1 else ""
            yield f"{place}{more}", remark


class Source:
    """A file being read. Its messages give places, never what was said, since they end up in logs."""

    def __init__(
        self,
        path: Path | None,
        fields: Mapping[str, str] | None = None,
        *,
        is_forgiving: bool = False,
        name: str = "standard input",
    ) -> None:
        self.path = path
        self.name, self.default_id = (str(path), path.stem) if path else (name, "stdin")
        self.fields = NamedFields(fields)
        self._is_forgiving = is_forgiving
        self._doubts, self._failures = _Tally(), _Tally()

    def error(self, place: str, problem: str) -> SaysoError:
        return SaysoError(f"{self.name}, {place}: {problem}")

    def fail(self, place: str, problem: str) -> None:
        """A part of the file cannot be read. A forgiving source keeps that for `failures`, and goes on."""
        if not self._is_forgiving:
            raise self.error(place, problem) from None
        self._failures.add(place, problem)

    def failures(self) -> list[SaysoError]:
        return [self.error(place, problem) for place, problem in self._failures]

    def note(self, place: str, doubt: str) -> None:
        self._doubts.add(place, doubt)

    def leave_out(self, place: str, what: str) -> None:
        self.note(place, f"left out as {what}.")

    def warn(self) -> None:
        for place, doubt in self._doubts:
            warnings.warn(f"{self.name}, {place}: {doubt}", SaysoWarning, stacklevel=4)

    def checked(self, place: str, message: Message) -> Message:
        """The message, cleaned and checked. An over-long text becomes blank: a part could mislead."""
        speaker = limits.mended("speaker's name", message.speaker)
        text = as_typed(limits.mended("turn", message.text)).strip()
        if len(text) > limits.TURN_CHARACTERS:
            self.note(place, f"a turn of over {limits.TURN_CHARACTERS:,} characters was left blank.")
            text = ""
        limits.check_turn(speaker, text, message.time)
        return message._replace(speaker=plain_name(speaker), text=text)

    def transcript(self, turns: Iterable[tuple[str, Message]]) -> Transcript:
        """The transcript of a file that is one conversation, from its turns and their places."""
        checked = []
        for place, turn in turns:
            try:
                checked.append(self.checked(place, turn))
            except SaysoError as error:
                raise self.error(place, str(error)) from None
        return Transcript(self.default_id, with_one_spelling(checked))


def as_typed(text: str) -> str:
    """The text without what exporters add: colour codes, padding, direction marks and fixed spaces."""
    return _FIXED_SPACE.sub(" ", _UNTYPED.sub("", text))


def is_open(text: str) -> bool:
    """Whether the text stops in the middle of a sentence."""
    return not text.rstrip("\"”’')").endswith((".", "!", "?"))


def takes_more(text: str) -> bool:
    """Whether the speaker's next caption or word belongs to this same turn."""
    return is_open(text) and 0 < len(text) < _LONGEST_JOINED_TURN


def plain_name(speaker: str) -> str:
    """The name in normal form, with single spaces. A single word loses any full stop or colon."""
    words = unicodedata.normalize("NFKC", as_typed(speaker)).split()
    return (words[0].rstrip(".:") if len(words) == 1 else " ".join(words)) or speaker


def with_one_spelling(turns: Iterable[Message]) -> list[Message]:
    """Whoever types both "User" and "user" means one speaker. The first spelling stands."""
    spellings: dict[str, str] = {}
    return [t._replace(speaker=spellings.setdefault(t.speaker.casefold(), t.speaker)) for t in turns]
