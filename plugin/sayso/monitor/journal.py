"""A conversation's Rasa events, kept so that they can be read again when one comes late or is taken back."""

from typing import NamedTuple

from sayso.monitor.events import entry_of, follow, without_words
from sayso.monitor.storage.records import Json, Noted, Rewrite
from sayso.transcripts.rasa_events import USER, EventReader, Restarted, Retracted, Said

_NAMELESS = {"": ""}  # A click on such an offer is a blank turn, so nothing later passes for the answer.


class Past(NamedTuple):
    """As it is stored. A turn that came over HTTP has no event."""

    journal: list[Noted]
    entries: list[Json]


class Retold(NamedTuple):
    rewrite: Rewrite
    journal: list[Noted]
    reader: Json
    start: int  # The first turn after the last restart.


class _Turn(NamedTuple):
    entry: Json
    source: int | None  # Its index until now.
    number: int | None = None  # Its event's.
    heard: int = 0  # The reader's count of turns, once it was said.


def retell(past: Past, new: Noted) -> Retold:
    """The turns that the events give in the order of their times. Other turns keep their neighbours."""
    journal = sorted([*past.journal, new], key=lambda noted: (noted.time, noted.number))
    others = _turns_without_events(past)
    reader, turns, start = EventReader(), others[None], 0
    for noted in journal:
        step = follow(reader, noted.event)
        if isinstance(step, Said):
            turns.append(_Turn(entry_of(step, noted.event), noted.turn, noted.number, reader.turns))
        elif isinstance(step, Retracted):
            turns = [turn for turn in turns if turn.heard <= reader.turns - step.last]
        elif isinstance(step, Restarted):
            start = len(turns)
        turns += others.get(noted.number, ())
    places = {turn.number: index for index, turn in enumerate(turns)}
    return Retold(
        Rewrite(past.entries, [turn.entry for turn in turns], [turn.source for turn in turns]),
        [noted._replace(turn=places.get(noted.number)) for noted in journal],
        reader.to_dict(),
        start,
    )


def without(past: Past, erased: list[int]) -> tuple[list[Noted], Json]:
    """The journal and its reader, with no words but those of the turns that stay, and of later buttons."""
    texts = {index: entry["text"] for index, entry in enumerate(past.entries)} | dict.fromkeys(erased, "")
    reader, journal, is_past, last = EventReader(), [], False, max(erased)
    for noted in past.journal:
        event = without_words(noted.event)
        if noted.turn is not None and texts[noted.turn]:  # A click keeps its title once its button is gone.
            event = noted.event | {"text": texts[noted.turn]}
        elif noted.turn is not None:
            event |= {"text": "", "unreadable": True}
        is_past = is_past or (event["event"] == USER and (noted.turn or 0) > last)
        if event.get("titles") and not is_past:  # An erased turn may have offered or clicked one.
            event |= {"titles": _NAMELESS}
        follow(reader, event)
        journal.append(noted._replace(event=event))
    return journal, reader.to_dict()


def _turns_without_events(past: Past) -> dict[int | None, list[_Turn]]:
    """By the number of the event that gave the turn before them."""
    numbers = {noted.turn: noted.number for noted in past.journal}
    found: dict[int | None, list[_Turn]] = {None: []}
    number = None
    for index, entry in enumerate(past.entries):
        if index in numbers:
            number = numbers[index]
        else:
            found.setdefault(number, []).append(_Turn(entry, index))
    return found
