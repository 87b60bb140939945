"""A conversation's Rasa events, kept so that they can be read again when one comes late or is taken back."""

from typing import NamedTuple

from sayso.monitor.conversation.events import entry_of, follow, without_words
from sayso.monitor.storage.records import Json, LoggedEvent, Rewrite
from sayso.transcripts.rasa.events import USER, EventReader, EventTurn, Restarted, Retracted

_NAMELESS = {"": ""}  # A click on such an offer is a blank turn, so nothing later passes for the answer.


class StoredHistory(NamedTuple):
    """A conversation's stored events and turns. A turn that came over HTTP has no event."""

    journal: list[LoggedEvent]
    entries: list[Json]


class JournalReplay(NamedTuple):
    rewrite: Rewrite
    journal: list[LoggedEvent]
    reader: Json
    start: int  # The first turn after the last restart.


class _JournalTurn(NamedTuple):
    entry: Json
    source: int | None  # Its index until now.
    number: int | None = None  # Its event's.
    heard: int = 0  # The reader's count of turns, once it was said.


def replay(history: StoredHistory, new: LoggedEvent) -> JournalReplay:
    """The turns that the events give in the order of their times. Other turns keep their neighbours."""
    journal = sorted([*history.journal, new], key=lambda logged: (logged.time, logged.number))
    others = _turns_without_events(history)
    reader, turns, start = EventReader(), others[None], 0
    for logged in journal:
        step = follow(reader, logged.event)
        if isinstance(step, EventTurn):
            turns.append(_JournalTurn(entry_of(step, logged.event), logged.turn, logged.number, reader.turns))
        elif isinstance(step, Retracted):
            turns = [turn for turn in turns if turn.heard <= reader.turns - step.last]
        elif isinstance(step, Restarted):
            start = len(turns)
        turns += others.get(logged.number, ())
    places = {turn.number: index for index, turn in enumerate(turns)}
    return JournalReplay(
        Rewrite(history.entries, [turn.entry for turn in turns], [turn.source for turn in turns]),
        [logged._replace(turn=places.get(logged.number)) for logged in journal],
        reader.to_dict(),
        start,
    )


def without(history: StoredHistory, erased: list[int]) -> tuple[list[LoggedEvent], Json]:
    """The journal and its reader, with no words but those of the turns that stay, and of later buttons."""
    texts = {index: entry["text"] for index, entry in enumerate(history.entries)} | dict.fromkeys(erased, "")
    reader, journal, is_past, last = EventReader(), [], False, max(erased)
    for logged in history.journal:
        event = without_words(logged.event)
        if logged.turn is not None:
            text = texts[logged.turn]  # A click keeps its title once its button is gone.
            event = logged.event | {"text": text} if text else event | {"text": "", "unreadable": True}
        is_past = is_past or (event["event"] == USER and (logged.turn or 0) > last)
        if event.get("titles") and not is_past:  # An erased turn may have offered or clicked one.
            event |= {"titles": _NAMELESS}
        follow(reader, event)
        journal.append(logged._replace(event=event))
    return journal, reader.to_dict()


def _turns_without_events(history: StoredHistory) -> dict[int | None, list[_JournalTurn]]:
    """By the number of the event that gave the turn before them."""
    numbers = {logged.turn: logged.number for logged in history.journal}
    found: dict[int | None, list[_JournalTurn]] = {None: []}
    number = None
    for index, entry in enumerate(history.entries):
        if index in numbers:
            number = numbers[index]
        else:
            found.setdefault(number, []).append(_JournalTurn(entry, index))
    return found
