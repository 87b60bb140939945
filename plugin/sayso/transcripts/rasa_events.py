"""Who said what, from Rasa's flat JSON events. Rasa itself is not needed.

Rasa's own `applied_events()` drops answers given in a form and turns that hit a fallback. The user still
said them, so here they count, and only `/back` takes anything back.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from sayso.errors import SaysoError

FORMAT = 1
USER, BOT = "user", "bot"
_SPEAKERS_FOR_THE_BOT = (BOT, "agent")  # An agent is a person who has taken over.
_SHOWN_KEYS = ("text", "title", "subtitle")
_MOST_STEPS_BACK = 20
_DEEPEST_JSON = 12

Event = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Said:
    speaker: str
    text: str
    time: float | None = None


@dataclass(frozen=True, slots=True)
class Retracted:
    """`/back` took back the `last` so many turns. Turns that were already taken back count among them."""

    last: int


@dataclass(frozen=True, slots=True)
class Restarted:
    """`/restart`: nothing said so far counts any more. A `SessionStarted` follows."""


@dataclass(frozen=True, slots=True)
class SessionStarted:
    """Also the first step of every conversation."""


Step = Said | Retracted | Restarted | SessionStarted


@dataclass
class EventReader:
    """Reads one conversation, an event at a time. Its state is small, and holds none of the user's words."""

    turns: int = 0
    buttons: dict[str, str] = field(default_factory=dict)  # The titles on offer, by payload.
    marks: list[tuple[int, dict[str, str]]] = field(default_factory=list)  # Both, before each user message.
    going_back: bool = False
    message_id: str | None = None
    rewound: bool = False

    def read(self, event: Event) -> Step | None:
        """What the event does to the dialogue, if anything."""
        kind = event.get("event")
        if kind == USER:
            return self._user(event)
        if kind in _SPEAKERS_FOR_THE_BOT:
            return self._bot(event)
        if kind == "rewind":
            return self._rewind()
        if kind == "action":
            self.going_back = event.get("name") == "action_back"
        elif kind in ("restart", "session_started"):
            self.buttons, self.marks = {}, []
            return Restarted() if kind == "restart" else SessionStarted()
        return None

    def to_dict(self) -> dict[str, Any]:
        return {"version": FORMAT, **asdict(self), "marks": [[n, dict(offer)] for n, offer in self.marks]}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "EventReader":
        state = dict(stored)
        if (version := state.pop("version", None)) != FORMAT:
            raise SaysoError(
                f"The stored event reader has version {version!r}, and this Sayso reads version {FORMAT}. "
                "Upgrade Sayso if a newer one wrote it."
            )
        state["marks"] = [(turns, offer) for turns, offer in state["marks"]]
        return cls(**state)

    def _user(self, event: Event) -> Said | None:
        message_id = event.get("message_id")
        is_repeat = self.rewound and message_id is not None and message_id == self.message_id
        self.message_id, self.rewound = message_id, False
        if is_repeat:  # The two-stage fallback logs the message that settled it a second time.
            return None
        self.marks = [*self.marks[1 - _MOST_STEPS_BACK :], (self.turns, self.buttons)]
        text = _text(event.get("text"))
        if text.startswith("EXTERNAL: "):
            return None
        # Buttons lapse once answered: a later "/affirm" does not mean what an old button said.
        offered, self.buttons = self.buttons, {}
        return self._say(USER, offered.get(text, "") if text.startswith("/") else text, event)

    def _bot(self, event: Event) -> Said | None:
        texts, offered = [_text(event.get("text"))], {}
        for part in _parts(event.get("data")):
            if _is_button(part):
                label = part.get("title") or part.get("text")
                title = label.get("text") if isinstance(label, Mapping) else label
                offered[_text(part.get("payload") or part.get("value"))] = _text(title)
            else:
                texts += [_text(part.get(key)) for key in _SHOWN_KEYS]
        self.buttons = self.buttons | offered
        return self._say(event["event"], "\n".join(dict.fromkeys(filter(None, texts))), event)

    def _rewind(self) -> Retracted | None:
        self.rewound = True
        if not self.marks:
            return None
        if not self.going_back:  # A fallback: the question before it is still open.
            self.buttons = self.marks[-1][1] | self.buttons
            return None
        (turns, self.buttons), self.marks = self.marks[-1], self.marks[:-1]
        return Retracted(self.turns - turns) if turns < self.turns else None

    def _say(self, speaker: str, text: str, event: Event) -> Said | None:
        if not text:
            return None
        self.turns += 1
        time = event.get("timestamp")
        return Said(speaker, text, time if isinstance(time, int | float) else None)


def apply(step: Step | None, turns: list[Said]) -> None:
    """Add a turn, or blank the retracted ones as `Conversation.forget` does, so that indexes stay."""
    if isinstance(step, Said):
        turns.append(step)
    elif isinstance(step, Retracted):
        turns[-step.last :] = [replace(turn, text="") for turn in turns[-step.last :]]


def read_dialogues(events: Iterable[Event], *, split_sessions: bool = False) -> list[list[Said]]:
    """The turns that stand, as one dialogue for each `/restart`, or for each session. None is empty."""
    reader = EventReader()
    dialogues: list[list[Said]] = [[]]
    for step in map(reader.read, events):
        if isinstance(step, Restarted) or (split_sessions and isinstance(step, SessionStarted)):
            dialogues.append([])
        apply(step, dialogues[-1])
    return [standing for turns in dialogues if (standing := [turn for turn in turns if turn.text])]


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def _is_button(part: Event) -> bool:
    return isinstance(part.get("payload"), str) or part.get("type") == "button"


def _parts(data: object, depth: int = _DEEPEST_JSON) -> Iterator[Event]:
    """Every object among a message's buttons, cards and custom JSON."""
    if isinstance(data, Mapping):
        yield data
        data = [] if _is_button(data) else list(data.values())
    if isinstance(data, list) and depth:
        for item in data:
            yield from _parts(item, depth - 1)
