"""Who said what, from Rasa's flat JSON events. Rasa itself is not needed.

Rasa's own `applied_events()` drops answers given in a form and turns that hit a fallback. The user still
said them, so here they count, and only `/back` takes anything back.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from sayso.plain_data import check_version
from sayso.transcripts.rasa.bot_messages import read_bot_message

FORMAT = 1
USER, BOT = "user", "bot"
_SPEAKERS_FOR_THE_BOT = (BOT, "agent")  # An agent is a person who has taken over.
SPEAKERS = (USER, *_SPEAKERS_FOR_THE_BOT)
COMMANDS = ("/back", "/restart", "/session_start")
_NUMBER = re.compile(r"(?:option |number |[#(])?(\d+)[.):!]?", re.IGNORECASE)
_MOST_STEPS_BACK = 20

Event = Mapping[str, Any]
UNREADABLE: Event = {"event": "unreadable"}  # Stands for one that was lost, and may have been a turn.


@dataclass(frozen=True, slots=True)
class EventTurn:
    """A turn. Its text is blank if the user picked a choice and the events do not tell which."""

    speaker: str
    text: str
    time: float | None = None


@dataclass(frozen=True, slots=True)
class Retracted:
    """`/back` took back the `last` so many turns. Turns that were already taken back count among them."""

    last: int


@dataclass(frozen=True, slots=True)
class Restarted:
    """`/restart`: nothing said so far counts any more."""


EventEffect = EventTurn | Retracted | Restarted


@dataclass
class EventReader:
    """Reads one conversation, an event at a time. Its state is small, and holds none of the user's words."""

    turns: int = 0
    buttons: dict[str, str] = field(default_factory=dict)  # The titles on offer, by payload or number.
    marks: list[tuple[int, dict[str, str]]] = field(default_factory=list)  # Those two, at each user message.
    going_back: bool = False
    message_id: str | None = None
    rewound: bool = False

    def read(self, event: Event) -> EventEffect | None:
        """What the event does to the dialogue, if anything."""
        kind = event.get("event")
        if kind == USER:
            return self._user(event)
        if kind in _SPEAKERS_FOR_THE_BOT:
            return self._bot(event)
        if event is UNREADABLE:
            return self._say(USER, "", event)
        if kind == "rewind":
            return self._rewind()
        if kind == "action":
            self.going_back = event.get("name") == "action_back"
        elif kind in ("restart", "session_started"):
            self.buttons, self.marks = {}, []
            return Restarted() if kind == "restart" else None
        return None

    def to_dict(self) -> dict[str, Any]:
        return {"version": FORMAT, **asdict(self), "marks": [[n, dict(offer)] for n, offer in self.marks]}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "EventReader":
        check_version("The stored event reader", stored, FORMAT)
        state = dict(stored)
        del state["version"]
        state["marks"] = [(turns, offer) for turns, offer in state["marks"]]
        return cls(**state)

    def _user(self, event: Event) -> EventTurn | None:
        message_id = event.get("message_id")
        is_repeat = self.rewound and message_id is not None and message_id == self.message_id
        self.message_id, self.rewound = message_id, False
        if is_repeat:  # The two-stage fallback logs the message that settled it a second time.
            return None
        self.marks = [*self.marks[1 - _MOST_STEPS_BACK :], (self.turns, self.buttons)]
        text = _text(event.get("text"))
        if not text or text.startswith("EXTERNAL: "):
            return None
        # Buttons lapse once answered: a later "/affirm" does not mean what an old button said.
        offered, self.buttons = self.buttons, {}
        if (title := offered.get(text, offered.get(_bare_number(text)))) is not None:
            return self._say(USER, title, event)
        if not text.startswith("/"):
            return self._say(USER, text, event)
        # Without a turn in its place, a later "ok" would answer the question that this did.
        return self._say(USER, "", event) if offered and text not in COMMANDS else None

    def _bot(self, event: Event) -> EventTurn | None:
        message = read_bot_message(event.get("text"), event.get("data"))
        self.buttons = self.buttons | message.titles
        return self._say(event["event"], message.text, event) if message.text else None

    def _rewind(self) -> Retracted | None:
        self.rewound = True
        if not self.marks:
            return None
        if not self.going_back:  # A fallback: the question before it is still open.
            self.buttons = self.marks[-1][1] | self.buttons
            return None
        (turns, self.buttons), self.marks = self.marks[-1], self.marks[:-1]
        return Retracted(self.turns - turns) if turns < self.turns else None

    def _say(self, speaker: str, text: str, event: Event) -> EventTurn:
        self.turns += 1
        time = event.get("timestamp")
        return EventTurn(speaker, text, time if isinstance(time, int | float) else None)


def read_dialogues(events: Iterable[Event]) -> list[list[EventTurn]]:
    """The turns that stand, as one dialogue for each `/restart`. None is empty."""
    reader = EventReader()
    dialogues: list[list[EventTurn | None]] = [[]]
    for step in map(reader.read, events):
        if isinstance(step, Restarted):
            dialogues.append([])
        elif isinstance(step, EventTurn):
            dialogues[-1].append(step)
        elif isinstance(step, Retracted):
            dialogues[-1][-step.last :] = [None] * step.last
    return [standing for turns in dialogues if (standing := list(filter(None, turns)))]


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def _bare_number(text: str) -> str:
    """The digits of a typed choice such as "2." or "Option 2". Any other text stays as it is."""
    match = _NUMBER.fullmatch(text)
    return match[1] if match else text
