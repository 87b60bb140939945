"""What goes into the store, and what comes out."""

import hashlib
import json
import secrets
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sayso.labels import Label, Name

Json = dict[str, Any]


class Cause(Name):
    TURN = "turn"
    WATCH = "watch"
    RESET = "reset"
    DELETION = "deletion"
    RESTART = "restart"


def digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=12).hexdigest()


def new_epoch() -> str:
    return secrets.token_hex(8)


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


class Watch(NamedTuple):
    id: int
    name: str
    hypothesis: str
    threshold: float | None


class State(NamedTuple):
    """A watch in one conversation: the label that it last reported, and the turn of its last reset."""

    label: Label = Label.UNKNOWN
    since: int = 0


class Lookup(NamedTuple):
    head: Head | None
    watches_version: int
    receipt_turn: int | None  # Set if the receipt is already there.
    is_buried: bool  # Whether it was there when the conversation was deleted.


@dataclass
class Edit:
    """What one step did to a conversation. It is stored whole, or not at all."""

    cause: Cause = Cause.TURN
    added: Json | None = None
    erased: list[int] = field(default_factory=list)
    is_for_good: bool = False  # Whether the erased words must leave the database's files too.
    states: dict[int, State] = field(default_factory=dict)  # By the watch's id.
    changes: list[Json] = field(default_factory=list)  # Plain, so that no reasoner runs under a lock.
