"""What a tracker's events say: the session's turns, where each watch stands, and the sender's profile.

Nothing else is remembered between turns, so a restarted server or another replica reaches the same slots.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sayso import limits
from sayso.plain_data import at
from sayso.rasa.config import WatchConfig
from sayso.rasa.tracker.profile_slot import SLOT, edited, is_edits
from sayso.rasa.tracker.slot_events import ours_in, with_ours
from sayso.transcripts import Message
from sayso.transcripts.rasa.events import Event, EventReader, EventTurn, Retracted

TOO_LONG = "too_long"  # The one `error` that leaves the slots as they are.

Messages = list[Message]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SlotState:
    """Where a watch stands in a session."""

    since: int = 0  # The first turn that counts.
    given: Any = None  # Carried over, or set by an action. It stands until the turns decide otherwise.
    last: Any = None  # What the bot was last told, even if a fallback has since undone the slot.
    refused: tuple[Any, ...] = ()  # The values that a form's validation has emptied or replaced.


class History:
    def __init__(self, events: Sequence[Event], watches: Iterable[WatchConfig] = ()) -> None:
        self._watches = {watch.name: watch for watch in watches}
        # Each with the number of turns that it rests on, so that `/back` can undo it.
        self._states = {name: [(0, SlotState())] for name in self._watches}
        # Each with the reader's count, which includes the turns that were taken back.
        self._said: list[tuple[int, EventTurn]] = []
        self._reader = EventReader()
        self._is_opening = False  # Rasa replays the last session's slots before it first listens.
        self._is_in_form = False
        self._reset_by: dict[str | None, set[str]] = defaultdict(set)
        for watch in self._watches.values():
            for action in watch.reset_after:
                self._reset_by[action].add(watch.name)
        self._resetting: set[str] = set()
        self._set: dict[str, Any] = {}
        self.scores: dict[str, str] = {}  # The reader's, as `recalling` takes them.
        self._profiles: list[tuple[int, Any]] = [(0, None)]  # The slot's values, counted as standings are.
        self._heard_at: dict[str, Any] = {}
        session = _last_session(events)
        self.session = f"session-{at(session, '0.timestamp')}"
        for event, ours in with_ours(session):
            self._read(event, ours)

    def hear(self, text: str, time: float | None = None) -> EventTurn | None:
        """Take in the user's new message, and give the turn that it adds."""
        self._heard_at = {}  # Any edits that no message followed were copied by an action.
        return self._read({"event": "user", "text": text, "timestamp": time}, {})

    def state(self, name: str) -> SlotState:
        return self._states[name][-1][1]

    def profile(self) -> tuple[Any, int]:
        """The stored profile or None, and how many turns had been said when it was last set as a whole."""
        start = max(place for place, (_, value) in enumerate(self._profiles) if not is_edits(value))
        (turns, whole), *later = self._profiles[start:]
        return edited(whole, [value for _, value in later]), turns

    def turns(self, max_characters: int = limits.TURN_CHARACTERS, *, timed: bool = False) -> Messages:
        """The turns that stand. An over-long one is blank, since a part could mean the opposite."""
        return [
            Message(
                turn.speaker,
                turn.text if len(turn.text) <= max_characters else "",
                time=turn.time if timed else None,
            )
            for _, turn in self._said
        ]

    def _read(self, event: Event, ours: Mapping[str, Any]) -> EventTurn | None:
        self._follow_watches(event, ours)
        step = self._reader.read(self._follow_profile(event))
        if isinstance(step, EventTurn):
            self._said.append((self._reader.turns, step))
            return step
        if isinstance(step, Retracted):
            self._take_back(after=self._reader.turns - step.last)
        return None

    def _take_back(self, after: int) -> None:
        """The turns go altogether. Blank ones would close the question that `/back` opens again."""
        self._said = _up_to(after, self._said)
        kept = len(self._said)
        self._states = {name: _up_to(kept, past) for name, past in self._states.items()}
        self._profiles = _up_to(kept, self._profiles)

    def _follow_profile(self, event: Event) -> Event:
        """A message takes the time of the edits that it caused, since Rasa stamps it only afterwards."""
        match event.get("event"):
            case "slot" if event.get("name") == SLOT:
                is_ours = is_edits(event.get("value"))
                self._profiles.append((len(self._said) + is_ours, event.get("value")))
                self._heard_at = {"timestamp": event.get("timestamp")} if is_ours else {}
            case "user":
                event, self._heard_at = {**event, **self._heard_at}, {}
        return event

    def _follow_watches(self, event: Event, ours: Mapping[str, Any]) -> None:
        match event.get("event"):
            case "session_started":
                self._is_opening = True
            case "active_loop":
                self._is_in_form = event.get("name") is not None
            case "action":
                self._next_step(event.get("name"))
            case "bot":  # A response that a custom action sends has no action event of its own.
                self._resetting |= self._reset_by[at(event, "metadata.utter_action")]
            case "user":
                self._next_step(None)
                heard = ours_in(event.get("parse_data"))
                self.scores |= heard.get("scores", {})
                for name, value in heard.get("changes", {}).items():  # In shadow mode, the only record.
                    self._told(name, value)
            case "reset_slots":
                for name in self._watches:
                    self._slot(name, None, {})
            case "slot" if event.get("name") in self._watches:
                self._slot(event["name"], event.get("value"), ours)

    def _next_step(self, action: str | None) -> None:
        """A reset waits for this, so that the resetting action's own messages no longer count either."""
        for name in self._resetting:
            self._give(name, None)
        self._resetting, self._is_opening = set(self._reset_by[action]), False

    def _slot(self, name: str, value: Any, ours: Mapping[str, Any]) -> None:
        before, self._set[name] = self._set.get(name), value
        if "error" in ours:  # The slot was emptied for one turn, and the watch stands where it stood.
            return
        if not ours:
            # A form's validation sets a slot again to the value that it has, and that is no news.
            if value is None or value != before:
                self._give(name, value, (*self.state(name).refused, before) if self._is_in_form else ())
        elif self._is_opening:
            given = value if self._watches[name].carry_over else None
            self._states[name].append((0, SlotState(given=given, last=given)))
        else:
            self._told(name, value)

    def _give(self, name: str, value: Any, refused: tuple[Any, ...] = ()) -> None:
        """Note a value that something else set. Only later turns count for the watch."""
        self._states[name].append((len(self._said), SlotState(len(self._said), value, value, refused)))

    def _told(self, name: str, value: Any) -> None:
        """Note a value that the component reported. It is logged before the turn that caused it."""
        if name in self._watches:
            old = self.state(name)
            new = replace(old, given=old.given if value == old.given else None, last=value)
            self._states[name].append((len(self._said) + 1, new))


def _up_to(turns: int, counted: list[tuple[int, T]]) -> list[tuple[int, T]]:
    return [(count, value) for count, value in counted if count <= turns]


def _last_session(events: Sequence[Event]) -> list[Event]:
    """Tracker stores mostly leave out earlier sessions, so a verdict must never rest on them."""
    starts = (
        i for i in reversed(range(len(events))) if events[i].get("event") in ("session_started", "restart")
    )
    return list(events[next(starts, 0) :])
