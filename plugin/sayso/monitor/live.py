"""One stored conversation, read into memory. Each step returns the edit that the store must follow."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sayso import limits
from sayso.conversation import Conversation
from sayso.conversation.turns import Turn
from sayso.conversation.watches import next_label
from sayso.labels import Label
from sayso.monitor import events
from sayso.monitor.errors import Full, logger
from sayso.monitor.storage.records import Cause, Edit, Head, Json, State, Watch, new_epoch
from sayso.monitor.storage.watches import named_watch
from sayso.results import Change, Verdict
from sayso.transcripts.rasa_events import Event, EventReader, Restarted, Retracted, Said

_TURN_OVERHEAD = 60  # In characters: what even a blank turn takes up.
_USUAL_CHARACTERS = 5_000


class Live:
    last_turn: Turn  # What `add` read last.

    def __init__(
        self,
        head: Head,
        entries: list[Json],
        watches: Mapping[str, Watch],
        states: dict[int, State],
        options: Mapping[str, Any],
    ) -> None:
        self.head = head
        self.watches = watches
        self.states = states
        self._options = options
        self._is_settled = False  # Whether every watch's stored label is known to be its verdict's.
        self._replay(entries)

    @property
    def size(self) -> int:
        """Its share of memory, counted in conversations of a usual length."""
        return 1 + self._characters // _USUAL_CHARACTERS

    def state(self, watch: Watch) -> State:
        return self.states.get(watch.id, State())

    def catch_up(self, head: Head, entries: list[Json], states: dict[int, State]) -> None:
        """Follow what another process has appended."""
        self.chat.extend(map(_turn, entries))
        self.head, self.states, self._is_settled = head, states, False
        self._characters += _length(entries)

    def adopt(self, watches: Mapping[str, Watch]) -> None:
        for name in self.watches.keys() - watches.keys():
            self.chat.unwatch(name)
        for name, watch in watches.items():
            old = self.watches.get(name)
            if old and old.id == watch.id:
                continue
            if old:
                self.chat.unwatch(name)  # Or the same hypothesis would inherit its reset.
            self._watch(watch)
        self.watches, self._is_settled = watches, False

    def add(self, entry: Json) -> Edit:
        if self.head.turns >= limits.TURNS:
            raise Full(f"A conversation holds at most {limits.TURNS:,} turns. Start another for the rest.")
        speaker, text, segment, said_at = _turn(entry)
        turn = self.chat.add(speaker, text, segment=segment, time=said_at)
        self.last_turn = replace(turn, changes=[])  # Those that count are the edit's.
        self.head = replace(self.head, turns=self.head.turns + 1, updated=time.time())
        self._characters += _length([entry])
        edit = Edit(Cause.TURN, added=entry)
        return edit if self._is_settled and not turn.changes else self._report(edit)

    def check(self) -> Edit:
        return self._report(Edit(Cause.WATCH))

    def reset(self, name: str) -> Edit:
        self._restart(named_watch(self.watches, name), edit := Edit(Cause.RESET))
        self.head = replace(self.head, epoch=new_epoch())
        return self._report(edit)

    def erase(self, turns: list[int]) -> Edit:
        """As `Conversation.forget` does, but with one replay for any number of turns."""
        entries, before = self.chat.to_dict()["turns"], self.chat.verdicts
        for turn in turns:
            limits.check_index("turn", turn, len(entries))
            entries[turn]["text"] = ""
        self.head = replace(self.head, epoch=new_epoch())
        self._replay(entries)
        edit = Edit(Cause.DELETION, erased=turns)
        for name, after in self.chat.verdicts.items():
            watch = self.watches[name]
            is_nearer = _nearness(after, watch) > _nearness(before[name], watch)
            if is_nearer and self.state(watch).label != Label.ENTAILED:
                self._restart(watch, edit)
        return self._report(edit)

    def erase_for_good(self, turns: list[int]) -> Edit:
        if self.head.reader:
            self.head = replace(self.head, reader=events.without_buttons(self.head.reader, turns))
        return replace(self.erase(turns), is_for_good=True)

    def read(self, event: Event, *, unread: bool = False) -> Edit:
        """Follow one of Rasa's events. An `unread` message is stored with its words, and counts as blank."""
        reader = EventReader.from_dict(self.head.reader) if self.head.reader else EventReader()
        step = reader.read(event)
        self.head = replace(self.head, reader=reader.to_dict())
        if isinstance(step, Said):
            if len(step.text) > limits.TURN_CHARACTERS:  # A part could mean the opposite of the whole.
                logger.warning("A message of %d characters is too long, and is stored blank.", len(step.text))
                step = replace(step, text="")
            entry = new_entry(step.speaker, step.text, True, step.time)
            return self.add(entry | {"unread": True} if unread else entry)
        if isinstance(step, Retracted):
            return self.erase(list(range(self.head.turns)[-step.last :]))
        if isinstance(step, Restarted):
            self.head = replace(self.head, epoch=new_epoch(), start=self.head.turns)
            self._replay(self.chat.to_dict()["turns"])
            return self._report(Edit(Cause.RESTART))
        return Edit()

    def _replay(self, entries: list[Json]) -> None:
        start = self.head.start
        counted = [entry | {"text": ""} for entry in entries[:start]] + entries[start:]
        self.chat = Conversation(**self._options)
        self.chat.extend(map(_turn, counted))
        self._characters = _length(counted)
        for watch in self.watches.values():
            self._watch(watch)

    def _watch(self, watch: Watch) -> None:
        """Without its threshold, so that the library tells of every new label. `_report` applies it."""
        label, since = self.state(watch)
        self.chat.watch(watch.name, watch.hypothesis, since=min(since, self.head.turns), reported=label)

    def _restart(self, watch: Watch, edit: Edit) -> None:
        self.chat.reset(watch.name)
        self.states[watch.id] = edit.states[watch.id] = self.state(watch)._replace(since=self.head.turns)

    def _report(self, edit: Edit) -> Edit:
        """Changes count from what the store last reported, whichever process that was."""
        verdicts, self._is_settled = self.chat.verdicts, edit.cause in (Cause.TURN, Cause.WATCH)
        for name, watch in self.watches.items():
            verdict, state = verdicts[name], self.state(watch)
            label = next_label(state.label, verdict, watch.threshold)
            if edit.cause == Cause.DELETION and label == Label.ENTAILED:
                continue  # If it is new, it was due before the deletion, and comes with the next turn.
            if label != verdict.label:
                verdict, self._is_settled = verdict.undecided(), False
            if label != state.label:
                self.states[watch.id] = edit.states[watch.id] = state._replace(label=label)
                edit.changes.append(Change(name, state.label, verdict).to_dict())
        return edit


def new_entry(speaker: str, text: str, segment: bool, said_at: limits.Time) -> Json:
    """A turn as it is stored."""
    return {"speaker": speaker, "text": limits.whole(text), "segment": segment, "time": said_at}


def _turn(entry: Json) -> tuple[str, str, bool, limits.Time]:
    return entry["speaker"], "" if entry.get("unread") else entry["text"], entry["segment"], entry["time"]


def _nearness(verdict: Verdict, watch: Watch) -> int:
    """To an alert: 0 if it is not entailed, 1 if the threshold holds it back, and else 2."""
    return 1 + verdict.is_sure(watch.threshold) if verdict.label == Label.ENTAILED else 0


def _length(entries: list[Json]) -> int:
    return sum(len(entry["text"]) + _TURN_OVERHEAD for entry in entries)
