"""What goes into the store, and what comes out."""

import hashlib
import json
import secrets
import time
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from sayso import limits
from sayso.conversation.spec import WatchSpec
from sayso.labels import Label, Name

Json = dict[str, Any]


class Stale(Exception):
    """Another process wrote first."""


class Cause(Name):
    TURN = "turn"
    WATCH = "watch"
    RESET = "reset"
    DELETION = "deletion"
    RESTART = "restart"


class AlertStatus(Name):
    """What has become of an alert."""

    OPEN = "open"
    DEALT = "dealt"
    LAPSED = "lapsed"  # The conversation no longer entails the watch.
    DROPPED = "dropped"  # The watch was edited, and no longer catches it.


class Mark(Name):
    RIGHT = "right"
    WRONG = "wrong"
    MISSED = "missed"


def searchable(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("\0", " ").replace("\u2019", "'")


def digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=12).hexdigest()


def new_epoch() -> str:
    return secrets.token_hex(8)


def new_entry(speaker: str, text: str, segment: bool, said_at: limits.Time, **marks: object) -> Json:
    """A turn as it is stored, with those of its `user`, `staff` and `unread` that are set."""
    entry = {"speaker": speaker, "text": limits.whole(text), "segment": segment, "time": said_at}
    return entry | {name: value for name, value in marks.items() if value}


def counted_text(entry: Json) -> str:
    """An `unread` message is stored with its words, and counts as blank."""
    return "" if entry.get("unread") else str(entry["text"])


def turn_row(entry: Json, received: float | None) -> Json:
    return {"entry": entry, "received": received, "words": searchable(entry["text"])}


@dataclass(frozen=True)
class Head:
    """Where a conversation stands. A copy in memory is current only if its head equals the stored one."""

    id: str
    epoch: str = field(default_factory=new_epoch)  # New whenever the past is rewritten.
    revision: int = 0  # 0 until it is first stored.
    turns: int = 0
    start: int = 0  # The turns before a Rasa `/restart` no longer count.
    reader: Json | None = None  # How far its Rasa events have been read.
    started: float = field(default_factory=time.time)
    updated: float = field(default_factory=time.time)
    heard: float = 0  # The latest timestamp among its Rasa events.


class StoredWatch(NamedTuple):
    id: int
    name: str
    spec: WatchSpec
    edition: int = 0  # Rises with each edit.


class WatchState(NamedTuple):
    """A watch in one conversation: the label that it last reported, and the turn of its last reset."""

    label: Label = Label.UNKNOWN
    since: int = 0
    edition: int = 0  # Of the watch, when it was last checked here.


class Lookup(NamedTuple):
    head: Head | None
    watches_version: int
    receipt_turn: int | None  # Set if the receipt is already there.
    was_deleted: bool  # Whether the receipt was there when the conversation was deleted.


class AlertMove(NamedTuple):
    """What a change does to a watch's alert. Opening reuses the last alert if its status is `revives`."""

    watch: int
    status: AlertStatus
    since: int
    revives: AlertStatus | None


class Marking(NamedTuple):
    """A mark on an alert, or else on the last of the turns that make its example. None takes it off."""

    watch: int
    mark: Mark | None
    span: range
    alert: int | None = None


class LoggedEvent(NamedTuple):
    """A Rasa event in a conversation's journal."""

    number: int  # In the order of arrival.
    time: float
    turn: int | None  # The one that it gave.
    event: Json


@dataclass(frozen=True)
class Rewrite:
    """A conversation's turns, after some were put in, taken out or read anew. The others keep their order."""

    old: list[Json]
    entries: list[Json]
    sources: list[int | None]  # The old index of each.

    @cached_property
    def unchanged(self) -> dict[int, int]:
        """The new index of each turn that reads as it did."""
        pairs = enumerate(self.sources)
        return {old: new for new, old in pairs if old is not None and self.old[old] == self.entries[new]}

    @cached_property
    def first(self) -> int:
        """The first index at which anything differs."""
        return next(index for index in range(len(self.old) + 1) if self.unchanged.get(index) != index)

    @property
    def changes_nothing(self) -> bool:
        return self.first == len(self.old) == len(self.entries)

    def boundary(self, since: int) -> int:
        """Where the turns after the first `since` old ones now begin."""
        return self._boundaries[min(since, len(self.old))]

    def nearest(self, turn: int) -> int:
        """Its new index, or else that of the last turn before it."""
        return max(0, self.boundary(turn + 1) - 1)

    @cached_property
    def _boundaries(self) -> list[int]:
        ends = {old: new + 1 for new, old in enumerate(self.sources)}
        return list(accumulate((ends.get(old, 0) for old in range(len(self.old))), max, initial=0))


@dataclass
class Edit:
    """What one step did to a conversation. It is stored whole, or not at all."""

    cause: Cause = Cause.TURN
    added: Json | None = None
    erased: list[int] = field(default_factory=list)
    rewrite: Rewrite | None = None
    logged: list[LoggedEvent] = field(default_factory=list)
    journal: list[LoggedEvent] = field(default_factory=list)  # If any, they replace the stored ones.
    marking: Marking | None = None
    alerts: dict[int, AlertMove] = field(default_factory=dict)  # By the position of the change.
    states: dict[int, WatchState] = field(default_factory=dict)  # By the watch's id.
    changes: list[Json] = field(default_factory=list)  # Plain, so that no reasoner runs under a lock.
