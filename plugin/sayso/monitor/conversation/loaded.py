"""One stored conversation, read into memory. Each step returns the edit that the store must follow."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sayso import limits
from sayso.conversation import Conversation
from sayso.conversation.turns import Turn
from sayso.conversation.watches import differing, next_report
from sayso.labels import Label
from sayso.monitor.conversation import events, journal
from sayso.monitor.conversation.journal import StoredHistory
from sayso.monitor.errors import Refusal
from sayso.monitor.storage.records import (
    AlertMove,
    AlertStatus,
    Cause,
    Edit,
    Head,
    Json,
    LoggedEvent,
    StoredWatch,
    WatchState,
    counted_text,
    new_epoch,
)
from sayso.monitor.storage.watches import named_watch
from sayso.results import Change, Verdict
from sayso.transcripts.rasa.events import EventReader, EventTurn, Restarted, Retracted

_TURN_OVERHEAD = 60  # In characters: what even a blank turn takes up.
_USUAL_CHARACTERS = 5_000


class LoadedConversation:
    last_turn: Turn  # What `add` read last.

    def __init__(
        self,
        head: Head,
        entries: list[Json],
        watches: Mapping[str, StoredWatch],
        states: dict[int, WatchState],
        options: Mapping[str, Any],
    ) -> None:
        self.head = head
        self.watches = watches
        self.states = states
        self._options = options
        self._replay(entries)

    @property
    def size(self) -> int:
        """Its share of memory, counted in conversations of a usual length."""
        return 1 + self._characters // _USUAL_CHARACTERS

    def state(self, watch: StoredWatch) -> WatchState:
        return self.states.get(watch.id, WatchState())

    def catch_up(self, head: Head, entries: list[Json], states: dict[int, WatchState]) -> None:
        """Follow what another process has appended."""
        self.chat.extend(map(_turn, entries))
        self.head, self.states = head, states
        self._characters += _length(entries)

    def adopt(self, watches: Mapping[str, StoredWatch]) -> None:
        """Follow the stored watches, which may have been added, edited or deleted."""
        for name in differing(self.watches, watches):
            self.chat.unwatch(name)
        for name in differing(watches, self.watches):
            self._watch(watches[name])
        self.watches = watches

    def add(self, entry: Json) -> Edit:
        speaker, text, segment, said_at = _turn(entry)
        turn = self.chat.add(speaker, text, segment=segment, time=said_at)
        self.last_turn = replace(turn, changes=[])  # Those that count are the edit's.
        self.head = replace(self.head, turns=self.head.turns + 1, updated=time.time())
        self._characters += _length([entry])
        return self._report(Edit(Cause.TURN, added=entry))

    def check(self) -> Edit:
        return self._report(Edit(Cause.WATCH))

    def reset(self, name: str, since: int = limits.TURNS) -> Edit:
        """Close the watch's alert as dealt with. From now on only the turns from `since` count for it."""
        watch, edit = named_watch(self.watches, name), Edit(Cause.RESET)
        verdict = self._count_from(min(since, self.head.turns), watch, edit)
        if self.state(watch).label == Label.ENTAILED:
            self._change(watch, edit, verdict.undecided(), AlertStatus.DEALT)
        return self._report(edit)

    def reopen(self, name: str, since: int) -> Edit:
        """Take back the last `reset`, before which the turns counted from `since`."""
        watch, edit = named_watch(self.watches, name), Edit(Cause.RESET)
        verdict = self._count_from(since, watch, edit)
        if verdict.label != Label.ENTAILED:
            raise Refusal(409, "The conversation no longer bears this alert out, so it stays closed.")
        self._change(watch, edit, verdict, AlertStatus.DEALT)
        return self._report(edit)

    def erase(self, turns: list[int], history: StoredHistory) -> Edit:
        """Blank these turns. That never raises an alert."""
        self.chat.forget(*turns)
        edit, reader = Edit(Cause.DELETION, erased=turns), None
        if history.journal:
            edit.journal, reader = journal.without(history, turns)
        self.head = replace(self.head, epoch=new_epoch(), reader=reader)
        for name, watch in self.watches.items():
            if (since := self.chat.since(name)) > self.state(watch).since:  # Or it would raise an alert.
                self._set(watch, edit, since=since)
        return self._report(edit)

    def read(self, event: Json, history: Callable[[], StoredHistory]) -> Edit:
        """Follow the `essentials` of one of Rasa's events."""
        logged = LoggedEvent(self.head.revision + 1, event.get("timestamp", self.head.heard), None, event)
        if logged.time < self.head.heard:
            return self._replay_journal(history(), logged, Cause.TURN)
        reader = EventReader.from_dict(self.head.reader) if self.head.reader else EventReader()
        step = events.follow(reader, event)
        self.head = replace(self.head, reader=reader.to_dict(), heard=logged.time)
        if isinstance(step, EventTurn):
            logged = logged._replace(turn=self.head.turns)
            return replace(self.add(events.entry_of(step, event)), logged=[logged])
        if isinstance(step, Retracted | Restarted):
            return self._replay_journal(
                history(), logged, Cause.RESTART if isinstance(step, Restarted) else Cause.DELETION
            )
        return Edit(logged=[logged])

    def _replay_journal(self, history: StoredHistory, logged: LoggedEvent, cause: Cause) -> Edit:
        rewrite, journaled, reader, start = journal.replay(history, logged)
        self.head, edit = replace(self.head, reader=reader), Edit(cause, journal=journaled)
        if rewrite.changes_nothing and start == self.head.start:
            return edit
        self.head = replace(
            self.head, epoch=new_epoch(), turns=len(rewrite.entries), start=start, updated=time.time()
        )
        for watch in self.watches.values():
            if since := self.state(watch).since:
                self._set(watch, edit, since=rewrite.boundary(since))
        self._replay(rewrite.entries)
        return self._report(replace(edit, rewrite=rewrite))

    def _replay(self, entries: list[Json]) -> None:
        start = self.head.start
        counted = [entry | {"text": ""} for entry in entries[:start]] + entries[start:]
        self.chat = Conversation(**self._options)
        self.chat.extend(map(_turn, counted))
        self._characters = _length(counted)
        for watch in self.watches.values():
            self._watch(watch)

    def _watch(self, watch: StoredWatch) -> Verdict:
        state = self.state(watch)
        since = min(state.since, self.head.turns)
        return self.chat.watch(watch.name, **watch.spec.to_dict(), since=since, reported=state.label)

    def _count_from(self, since: int, watch: StoredWatch, edit: Edit) -> Verdict:
        self.head = replace(self.head, epoch=new_epoch())
        self._set(watch, edit, since=since)
        return self._watch(watch)

    def _set(self, watch: StoredWatch, edit: Edit, **fields: Any) -> None:
        self.states[watch.id] = edit.states[watch.id] = self.state(watch)._replace(**fields)

    def _report(self, edit: Edit) -> Edit:
        """Add the watches' changes. They count from the stored labels, whichever process wrote those."""
        verdicts = self.chat.verdicts
        for name, watch in self.watches.items():
            state = self.state(watch)
            is_edited = watch.id in self.states and state.edition < watch.edition
            # After an edit, a label has to pass the threshold anew.
            report = next_report(
                Label.UNKNOWN if is_edited else state.label, verdicts[name], watch.spec.threshold
            )
            if edit.cause == Cause.DELETION and report.label == Label.ENTAILED:
                continue  # If it is new, it was due before the deletion, and comes with the next turn.
            if report.label != state.label:
                self._change(watch, edit, report, AlertStatus.DROPPED if is_edited else None)
            elif is_edited:
                self._set(watch, edit, edition=watch.edition)
        return edit

    def _change(
        self, watch: StoredWatch, edit: Edit, verdict: Verdict, closed_as: AlertStatus | None
    ) -> None:
        """Record a new label, and what it does to the alert.

        An alert that ends gets the status `closed_as`, or else lapses. If one begins and the last has that
        status, the last is opened again.
        """
        before, since, _ = self.state(watch)
        if Label.ENTAILED in (before, verdict.label):
            status = AlertStatus.OPEN if verdict.label == Label.ENTAILED else closed_as or AlertStatus.LAPSED
            edit.alerts[len(edit.changes)] = AlertMove(watch.id, status, since, closed_as)
        edit.changes.append(Change(watch.name, before, verdict).to_dict())
        self._set(watch, edit, label=verdict.label, edition=watch.edition)


def _turn(entry: Json) -> tuple[str, str, bool, limits.Time]:
    return entry["speaker"], counted_text(entry), entry["segment"], entry["time"]


def _length(entries: list[Json]) -> int:
    return sum(len(entry["text"]) + _TURN_OVERHEAD for entry in entries)
