"""One stored conversation, read into memory. Each step returns the edit that the store must follow."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sayso import limits
from sayso.conversation import Conversation
from sayso.conversation.turns import Turn
from sayso.labels import Label
from sayso.monitor.errors import logger
from sayso.monitor.storage.records import Cause, Edit, Head, Json, State, Watch, new_epoch
from sayso.monitor.storage.watches import named_watch
from sayso.results import Change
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
        self.chat.extend([(e["speaker"], e["text"], e["segment"], e["time"]) for e in entries])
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
            self.chat.watch(name, watch.hypothesis)
        self.watches, self._is_settled = watches, False

    def add(self, speaker: str, text: str, segment: bool = True, said_at: limits.Time = None) -> Edit:
        turn = self.chat.add(speaker, text, segment=segment, time=said_at)
        self.last_turn = replace(turn, changes=[])  # Those that count are the edit's.
        self.head = replace(self.head, turns=self.head.turns + 1, updated=time.time())
        entry = {"speaker": speaker, "text": text, "segment": segment, "time": said_at}
        self._characters += _length([entry])
        edit = Edit(Cause.TURN, added=entry)
        return edit if self._is_settled and not turn.changes else self._report(edit)

    def check(self) -> Edit:
        return self._report(Edit(Cause.WATCH))

    def reset(self, name: str) -> Edit:
        watch = named_watch(self.watches, name)
        self.chat.reset(name)
        self.head = replace(self.head, epoch=new_epoch())
        self.states[watch.id] = self.state(watch)._replace(since=self.head.turns)
        return self._report(Edit(Cause.RESET, states={watch.id: self.states[watch.id]}))

    def erase(self, turns: list[int]) -> Edit:
        entries = self.chat.to_dict()["turns"]
        for turn in turns:
            limits.check_index("turn", turn, len(entries))
            entries[turn]["text"] = ""
        self.head = replace(self.head, epoch=new_epoch())
        self._replay(entries)
        return self._report(Edit(Cause.DELETION, erased=turns))

    def erase_for_good(self, turns: list[int]) -> Edit:
        """Rasa's reader remembers old buttons for `/back`, and a clicked button's title is a turn's text."""
        if self.head.reader:
            reader = EventReader.from_dict(self.head.reader)
            reader.marks = [(count, {}) for count, _ in reader.marks]
            self.head = replace(self.head, reader=reader.to_dict())
        return self.erase(turns)

    def read(self, event: Event) -> Edit:
        """Follow one of Rasa's events."""
        reader = EventReader.from_dict(self.head.reader) if self.head.reader else EventReader()
        step = reader.read(event)
        self.head = replace(self.head, reader=reader.to_dict())
        if isinstance(step, Said):
            if len(step.text) > limits.TURN_CHARACTERS:  # A part could mean the opposite of the whole.
                logger.warning("A message of %d characters is too long, and is stored blank.", len(step.text))
                step = replace(step, text="")
            return self.add(step.speaker, step.text, said_at=step.time)
        if isinstance(step, Retracted):
            return self.erase(list(range(self.head.turns)[-step.last :]))
        if isinstance(step, Restarted):
            self.head = replace(self.head, epoch=new_epoch(), start=self.head.turns)
            self._replay(self.chat.to_dict()["turns"])
            return self._report(Edit(Cause.RESTART))
        return Edit()

    def _replay(self, entries: list[Json]) -> None:
        start = self.head.start
        turns = [entry | {"text": ""} for entry in entries[:start]] + entries[start:]
        watches = [
            {"name": name, "hypothesis": watch.hypothesis, "since": min(self.state(watch).since, len(turns))}
            for name, watch in self.watches.items()
        ]
        self.chat = Conversation.from_dict(
            {"version": 1, "turns": turns, "watches": watches}, **self._options
        )
        self._characters = _length(turns)

    def _report(self, edit: Edit) -> Edit:
        """Changes count from what the store last reported, whichever process that was."""
        verdicts, self._is_settled = self.chat.verdicts, True
        has_lost_turns = edit.cause not in (Cause.TURN, Cause.WATCH)
        for name, watch in self.watches.items():
            verdict, state = verdicts[name], self.state(watch)
            if verdict.label == state.label:
                continue
            # No threshold keeps an alert standing once its grounds are gone.
            if verdict.is_sure(watch.threshold) or (has_lost_turns and verdict.label == Label.UNKNOWN):
                self.states[watch.id] = edit.states[watch.id] = state._replace(label=verdict.label)
                edit.changes.append(Change(name, state.label, verdict))
            else:
                self._is_settled = False
        return edit


def _length(entries: list[Json]) -> int:
    return sum(len(entry["text"]) + _TURN_OVERHEAD for entry in entries)
