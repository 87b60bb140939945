"""What a tracker's events say: the session's turns, and where each watch stands.

Nothing else is remembered between turns, so a restarted server or another replica reaches the same slots.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sayso import limits
from sayso.rasa.config import WatchConfig
from sayso.transcripts.rasa_events import Event, EventReader, Retracted, Said, apply

KEY = "sayso"  # In parse data, and in the metadata of the slots that the component sets.
SHARED_WITH = "shared_with"  # In that metadata: how many of the next slot events it also speaks for.
TOO_LONG = "too_long"  # The one `error` that leaves the slots as they are.

Turns = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Standing:
    since: int = 0  # The first turn that counts.
    given: Any = None  # Carried over, or set by an action. It stands until the turns decide otherwise.
    last: Any = None  # What the bot was last told, even if a fallback has since undone the slot.


class History:
    def __init__(self, events: Sequence[Event], watches: Iterable[WatchConfig] = ()) -> None:
        self._watches = {watch.name: watch for watch in watches}
        # Each with the number of turns that it rests on, so that `/back` can undo it.
        self._standings = {name: [(0, Standing())] for name in self._watches}
        self._said: list[Said] = []
        self._reader = EventReader()
        self._is_opening = False  # Rasa replays the last session's slots before it first listens.
        self._reset_by: dict[str | None, list[str]] = defaultdict(list)
        for watch in self._watches.values():
            for action in watch.reset_after:
                self._reset_by[action].append(watch.name)
        self._resetting: list[str] = []
        self._shared: list[Mapping[str, Any]] = []  # Our metadata, for the slot events still to come.
        self._set: dict[str, Any] = {}
        for event in _last_session(events):
            self.read(event)

    def read(self, event: Event) -> Said | None:
        """Take in one more event, and give the turn that it adds."""
        kind = event.get("event")
        if kind == "session_started":
            self._is_opening = True
        elif kind in ("action", "user"):
            self._next_step(event.get("name"))
        elif kind == "reset_slots":
            for name in self._watches:
                self._slot(name, None, {})
        elif kind == "slot":
            ours = self._metadata(event)
            if event.get("name") in self._watches:
                self._slot(event["name"], event.get("value"), ours)
        if kind == "user":  # In shadow mode, this is the only record.
            for name, value in _ours(event.get("parse_data")).get("changes", {}).items():
                self._told(name, value)
        step = self._reader.read(event)
        apply(step, self._said)
        if isinstance(step, Retracted):
            kept = len(self._said) - step.last
            self._standings = {
                name: [s for s in past if s[0] <= kept] for name, past in self._standings.items()
            }
        return step if isinstance(step, Said) else None

    def standing(self, name: str) -> Standing:
        return self._standings[name][-1][1]

    def turns(self, max_characters: int = limits.TURN_CHARACTERS) -> Turns:
        """An over-long turn is blank, since a part of it could mean the opposite of the whole."""
        return [
            (turn.speaker, whole(turn.text) if len(turn.text) <= max_characters else "")
            for turn in self._said
        ]

    def _next_step(self, action: str | None) -> None:
        """A reset waits for this, so that the resetting action's own messages no longer count either."""
        for name in self._resetting:
            self._give(name, None)
        self._resetting = self._reset_by[action]
        self._is_opening, self._shared = False, []

    def _metadata(self, slot: Event) -> Mapping[str, Any]:
        """It is empty unless the component set the slot."""
        if ours := _ours(slot.get("metadata")):
            self._shared = [ours] * ours.get(SHARED_WITH, 0)
        return ours or (self._shared.pop() if self._shared else {})

    def _slot(self, name: str, value: Any, ours: Mapping[str, Any]) -> None:
        before, self._set[name] = self._set.get(name), value
        if "error" in ours:  # The slot was emptied for one turn, and the watch stands where it stood.
            return
        if not ours:
            # A form's validation sets a slot again to the value that it has, and that is no news.
            if value is None or value != before:
                self._give(name, value)
        elif self._is_opening:
            given = value if self._watches[name].carry_over else None
            self._standings[name].append((0, Standing(given=given, last=given)))
        else:
            self._told(name, value)

    def _give(self, name: str, value: Any) -> None:
        self._standings[name].append((len(self._said), Standing(len(self._said), value, value)))

    def _told(self, name: str, value: Any) -> None:
        """Both records come before the turn that caused them is read."""
        if name in self._watches:
            old = self.standing(name)
            new = replace(old, given=old.given if value == old.given else None, last=value)
            self._standings[name].append((len(self._said) + 1, new))


def whole(text: str) -> str:
    """Less any half of a character, which JSON lets through and a `Conversation` refuses."""
    return text.encode(errors="ignore").decode()


def _last_session(events: Sequence[Event]) -> Sequence[Event]:
    """Tracker stores mostly leave out earlier sessions, so a verdict must never rest on them."""
    starts = (
        i for i in reversed(range(len(events))) if events[i].get("event") in ("session_started", "restart")
    )
    return events[next(starts, 0) :]


def _ours(data: object) -> Mapping[str, Any]:
    ours = data.get(KEY) if isinstance(data, Mapping) else None
    return ours if isinstance(ours, Mapping) else {}
