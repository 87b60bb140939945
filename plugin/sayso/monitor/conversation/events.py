"""Rasa's events: which are malformed, what is kept of the others, and the turns that they give."""

from dataclasses import replace
from typing import Any

from sayso import limits
from sayso.errors import SaysoError
from sayso.monitor.errors import logger
from sayso.monitor.names import check_name
from sayso.monitor.storage.records import Json, new_entry
from sayso.plain_data import at
from sayso.transcripts.rasa.bot_messages import read_bot_message
from sayso.transcripts.rasa.events import COMMANDS, SPEAKERS, USER, EventEffect, EventReader, EventTurn

_SILENT = ("action", "rewind", "restart", "session_started")  # They steer the reader, and say nothing.
_LATEST_TIME = 1e15


def checked(event: Any) -> Json:
    """The event, if it is well formed. Nothing but the event decides that."""
    if not isinstance(at(event, "event"), str):
        raise SaysoError('It is not a JSON object with an "event".')
    if not isinstance(event.get("text"), str | None):
        raise SaysoError('Its "text" is not a string.')
    if not isinstance(event.get("message_id"), str | int | None):
        raise SaysoError('Its "message_id" is neither a string nor a whole number.')
    if limits.is_nan_or_infinite(event.get("timestamp")):
        raise SaysoError('Its "timestamp" is not a time.')
    check_name("sender_id", event.get("sender_id"))
    return dict(event)


def sender_of(event: object) -> str:
    """What keeps a conversation's events in order, before they are `checked`."""
    sender = at(event, "sender_id")
    return sender if isinstance(sender, str) else ""


def is_unique(event: Json) -> bool:
    """Whether it has a time or an id, by which a second delivery can be told from a repeated message."""
    return event.get("timestamp") is not None or event.get("message_id") is not None


def essentials(event: Json) -> Json | None:
    """What the reader needs of an event, if anything."""
    kind, moment = event["event"], event.get("timestamp")
    kept: Json = {"event": kind}
    if isinstance(moment, int | float) and abs(moment) < _LATEST_TIME:
        kept["timestamp"] = moment
    if kind not in SPEAKERS:
        return kept | {"name": str(event.get("name"))} if kind in _SILENT else None
    kept |= _naming(event)
    if kind == USER:
        kept |= {"text": (event.get("text") or "").strip(), "message_id": event.get("message_id")}
    else:
        kept |= read_bot_message(event.get("text"), event.get("data"))._asdict()
    if len(kept["text"]) > limits.TURN_CHARACTERS:  # A part could mean the opposite.
        logger.warning("A message of %d characters is too long, and is stored blank.", len(kept["text"]))
    elif not event.get("unreadable"):
        return kept
    return kept | {"text": "", "unreadable": True}


def _naming(event: Json) -> Json:
    """The event's `user`, if that is a valid id. `metadata` is not read, since a chat's client sets it."""
    user = event.get("user")
    user = str(user) if type(user) is int else user
    try:
        check_name("user's id", user)
    except SaysoError:
        return {}
    return {"user": user}


def follow(reader: EventReader, kept: Json) -> EventEffect | None:
    """Read an event's `essentials`. An `unreadable` message counts as one, and has no words."""
    step = reader.read(kept | {"text": "?"} if kept.get("unreadable") else kept)
    reader.buttons = reader.buttons | kept.get("titles", {})
    if isinstance(step, EventTurn) and (kept.get("unreadable") or len(step.text) > limits.TURN_CHARACTERS):
        return replace(step, text="")
    return step


def entry_of(said: EventTurn, kept: Json) -> Json:
    return new_entry(said.speaker, said.text, True, said.time, user=kept.get("user"), unread="unread" in kept)


def without_words(kept: Json) -> Json:
    """The event with its text removed. It still takes the same place in the dialogue."""
    text = kept.get("text", "")
    if EventReader().read(kept) and text:
        return kept | {"text": "", "unreadable": True}
    return kept | {"text": text if text in COMMANDS else "/" * text.startswith("/")}
