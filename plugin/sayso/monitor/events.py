"""Rasa's events: which are malformed, and what their reader may remember."""

import math
from itertools import pairwise

from sayso.errors import SaysoError
from sayso.monitor.names import check_name
from sayso.monitor.storage.records import Json
from sayso.transcripts.rasa_events import EventReader

_NAMELESS = {"": ""}  # A click on such an offer is a blank turn, so nothing later passes for the answer.


def checked(event: object) -> Json:
    """The event, if it is well formed. Nothing but the event decides that."""
    if not isinstance(event, dict) or not isinstance(event.get("event"), str):
        raise SaysoError('It is not a JSON object with an "event".')
    if not isinstance(event.get("text"), str | None):
        raise SaysoError('Its "text" is not a string.')
    if not isinstance(event.get("message_id"), str | int | None):
        raise SaysoError('Its "message_id" is neither a string nor a whole number.')
    if isinstance(moment := event.get("timestamp"), float) and not math.isfinite(moment):
        raise SaysoError('Its "timestamp" is not a time.')
    check_name("sender_id", event.get("sender_id"))
    return event


def is_unique(event: Json) -> bool:
    """If not, a second "yes" cannot be told from a second delivery of the first."""
    return event.get("timestamp") is not None or event.get("message_id") is not None


def without_buttons(stored: Json, erased: list[int]) -> Json:
    """The stored reader, less every button that one of these turns may have offered or clicked."""
    reader = EventReader.from_dict(stored)
    offers = [(0, {}), *reader.marks, (reader.turns, reader.buttons)]
    doomed = {
        button
        for (first, _), (last, offer) in pairwise(offers)
        if any(first <= turn <= last for turn in erased)
        for button in offer.items()
    }

    def kept(offer: dict[str, str]) -> dict[str, str]:
        return offer and (dict(offer.items() - doomed) or _NAMELESS)

    reader.buttons, reader.marks = kept(reader.buttons), [(n, kept(offer)) for n, offer in reader.marks]
    return reader.to_dict()
