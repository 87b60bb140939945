"""One user's stored profile, while it is brought up to date."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from itertools import groupby
from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.profile import opened
from sayso.monitor.scheduler import step_aside
from sayso.monitor.storage.users import User, UserStore
from sayso.monitor.users.attribution import UserTurns, turns_of
from sayso.results import Claim
from sayso.transcripts import Message

Replay = Callable[[str, list[Message]], AbstractContextManager[Conversation]]  # From an id and turns.

_TURNS_A_STEP = 20  # So that an interruption loses little.


class ProfileUpdate:
    """Each step is stored at once, or raises `Stale`."""

    def __init__(self, user: User, store: UserStore, replay: Replay, options: Mapping[str, Any]) -> None:
        self.profile = opened(user.profile, **options)
        self._user, self._store, self._replay = user, store, replay
        self._changed: set[str] = set()  # The conversations whose visits are not stored yet.

    def drop_stale(self) -> None:
        """Drop what rested on turns that were deleted or moved. It needs neither reader nor writer."""
        stale = [visit for visit in self._user.visits.values() if visit.is_stale]
        has_deleted = any(visit.has_deleted for visit in stale)
        for visit in stale:
            id, visit.is_stale, visit.has_deleted = visit.conversation, False, False
            part = self._part(id)
            self._update(id, part, visit.read)
            if not any(turn.entry.get("user") == self._user.id for turn in self._user.behind[id]):
                del self._user.visits[id], self._user.behind[id]
        if stale:
            self._save(has_deleted=has_deleted)

    def read(self) -> None:
        """Take in the new turns in the order said, since one may end another conversation's claim."""
        parts = {id: self._part(id) for id in self._user.behind}
        for id, stop in _steps({id: (self._user.visits[id].read, part.turns) for id, part in parts.items()}):
            before = self.profile.claims(history=True)
            self._update(id, parts[id], stop)
            kept = {claim.id for claim in self.profile.claims(history=True)}
            self._save_without([claim for claim in before if claim.id not in kept])

    def forget(self, claim: str) -> list[Claim]:
        before, gone = self.profile.to_dict(), self.profile.forget(claim)
        if self.profile.to_dict() != before:  # With no claim gone, a quote may still have been blanked.
            self._save_without(gone)
        return gone

    def _part(self, id: str) -> UserTurns:
        """If the user turns out to be another speaker than was thought, the conversation is read afresh."""
        visit, stored = self._user.visits[id], self._user.behind[id]
        part = turns_of(self._user.id, stored, visit)
        if part.speaker == visit.speaker and visit.read:
            return part
        self.profile.remove(id)
        visit.speaker, visit.read = part.speaker, 0
        self._changed.add(id)
        return turns_of(self._user.id, stored, visit)

    def _update(self, id: str, part: UserTurns, stop: int) -> None:
        if part.speaker and stop:
            with self._replay(id, part.turns[:stop]) as chat:
                self.profile.update(chat, part.speaker, id=id)
        self._user.visits[id].read = stop
        self._changed.add(id)

    def _save_without(self, forgotten: list[Claim]) -> None:
        """Save, and never read these claims' turns again. The library loses track of turns that move."""
        for quote in (quote for claim in forgotten for quote in claim.evidence):
            visit = self._user.visits[str(quote.conversation)]
            visit.sealed = sorted({*visit.sealed, quote.turn})
            self._changed.add(visit.conversation)
        self._save(has_deleted=bool(forgotten))

    def _save(self, *, has_deleted: bool) -> None:
        if self._user.profile or any(visit.read for visit in self._user.visits.values()):
            self._user.profile = self.profile.to_dict()  # Dropping stale claims alone starts no profile.
        step_aside()  # The database may be locked.
        self._store.save(self._user, self._changed, has_deleted=has_deleted)
        self._changed = set()


def _steps(unread: Mapping[str, tuple[int, list[Message]]]) -> Iterator[tuple[str, int]]:
    """Given how many of each conversation's turns were read: which to go on with, and up to where."""
    timed = (
        [(_seconds(turn), id, index) for index, turn in enumerate(turns) if index >= read]
        for id, (read, turns) in unread.items()
    )
    for (id, _), run in groupby(heapq.merge(*timed), lambda turn: (turn[1], turn[2] // _TURNS_A_STEP)):
        yield id, max(index for *_, index in run) + 1


def _seconds(turn: Message) -> float:
    return turn.time.timestamp() if isinstance(turn.time, datetime) else 0
