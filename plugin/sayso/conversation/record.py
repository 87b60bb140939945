"""The turns, which are the only truth, and what the three stages derive from them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sayso import limits
from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Move
from sayso.english.dates import moment_of
from sayso.errors import SaysoError
from sayso.inference.evidence.index import Index
from sayso.inference.evidence.relevance import load_relevance
from sayso.inference.reasoners.patterns import Patterns
from sayso.interruption import checkpoint
from sayso.language.cast import Cast
from sayso.language.reader import RECENT, read
from sayso.language.segment import RawTurn, Segment
from sayso.limits import Time

_NOBODY = Cast()
_BATCH = 32  # Turns. A larger batch parses no faster.


class Entry(NamedTuple):
    """A turn as it was given."""

    speaker: str
    text: str
    segment: bool = True
    time: Time = None

    @classmethod
    def of(cls, turn: object) -> "Entry":
        if not isinstance(turn, tuple | list) or not 2 <= len(turn) <= len(cls._fields):
            raise SaysoError(f"A {type(turn).__name__} is not a turn. Give a (speaker, text) tuple for each.")
        entry = cls(*turn)
        limits.check_turn(entry.speaker, entry.text, entry.time)
        return entry._replace(text=limits.whole(entry.text))


class Record:
    """It reads its `entries` on `catch_up`, which may be stopped and called again."""

    def __init__(self, patterns: Patterns, models: Path | None = None, cast: Cast = _NOBODY) -> None:
        self.entries: list[Entry] = []
        self.moves_by_turn: list[list[Move]] = []
        self.cast = cast
        self.casts: list[Cast] = []  # As of each turn.
        self.moments: list[datetime | None] = []  # A turn with no time has that of the turn before.
        self.dialogue = Dialogue(models)
        self._patterns = patterns
        self._models = models
        self._last: list[Segment] = []  # The last one alone keeps the act tagger's memory, which is large.
        self._index: Index | None = None

    def of(self, entries: Sequence[Entry]) -> "Record":
        """A record like this one, of other turns, which it has yet to read."""
        record = Record(self._patterns, self._models, Cast(roles=self.cast.roles))
        record.entries += entries
        return record

    def extend(self, entries: Sequence[Entry]) -> None:
        self.entries += entries
        self.catch_up()

    def catch_up(self) -> None:
        for start in range(len(self.moves_by_turn), len(self.entries), _BATCH):
            checkpoint()
            self._read(self.entries[start : start + _BATCH])

    def _read(self, entries: Sequence[Entry]) -> None:
        cast, turns = self.cast, []
        for index, entry in enumerate(entries, len(self.moves_by_turn)):
            cast = cast.joined_by(entry.speaker)
            turns.append(RawTurn(index, entry.speaker, entry.text, entry.segment, cast))
        earlier = [move.segment for move in self.dialogue.moves[-RECENT:-1]]
        analysed = read(turns, earlier + self._last, self._models)
        if self._index and self._mentions(cast.speakers[len(self.cast.speakers) :]):
            self._index = None  # Its pieces still call the newcomer by name.
        self.cast = cast
        self.casts += [turn.cast for turn in turns]
        for entry in entries:
            self.moments.append(moment_of(entry.time) or self.now())
        for segments in analysed:
            self.moves_by_turn.append([self.dialogue.add(replace(s, heard=None)) for s in segments])
            self._last = [*self._last, *segments][-1:]

    def now(self, at: int | None = None) -> datetime | None:
        """A conversation's present is the time of its last turn, not the clock's."""
        return self.moments[-1 if at is None else at] if self.moments else None

    def index(self) -> Index:
        if self._index is None:
            self._index = Index(self.dialogue, self._patterns, load_relevance(self._models))
        self._index.catch_up(self.cast)
        return self._index

    def _mentions(self, speakers: tuple[str, ...]) -> bool:
        newcomers = Cast(speakers)
        return bool(speakers) and any(newcomers.is_mentioned_in(entry.text) for entry in self.entries)
