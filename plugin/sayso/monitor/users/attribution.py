"""Which of a conversation's turns are a user's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sayso.english.dates import moment_of
from sayso.language.roles import role_named
from sayso.monitor.storage.records import Json, counted_text
from sayso.monitor.storage.users import StoredTurn, Visit
from sayso.profiles.forgetting import request_in
from sayso.transcripts import Message
from sayso.transcripts.rasa.events import BOT, USER


class UserTurns(NamedTuple):
    """A conversation as one user's profile reads it."""

    speaker: str | None  # None while the user has not spoken.
    turns: list[Message]


def turns_of(user: str, stored: Sequence[StoredTurn], visit: Visit) -> UserTurns:
    """The turns as the user's profile may read them.

    What their speaker said as another user is blank. So is a turn that told something since forgotten.
    """
    entries = [turn.entry for turn in stored]
    owners = _owners(entries)
    speakers = [entry["speaker"] for entry, owner in zip(entries, owners, strict=True) if owner == user]
    speaker = _customer(speakers) or next(iter(speakers), None)
    sealed = {turn for turn in visit.sealed if turn >= visit.read}
    turns = []
    for index, ((entry, received, counts), owner) in enumerate(zip(stored, owners, strict=True)):
        is_read = counts or (index >= visit.read and asks_to_forget(entry["text"]))  # No restart undoes that.
        is_hidden = not is_read or index in sealed or (entry["speaker"] == speaker and owner != user)
        time = moment_of(entry["time"]) or moment_of(received)
        turns.append(
            Message(entry["speaker"], "" if is_hidden else counted_text(entry), entry["segment"], time)
        )
    return UserTurns(speaker, turns)


def asks_to_forget(text: str) -> bool:
    """Whether the text asks to forget something, in words so plain that it takes no model to tell."""
    return any(map(request_in, re.split(r"[.!?\n]\s*", text)))


def _owners(entries: Sequence[Json]) -> list[str | None]:
    """Each turn's user: the one that its speaker named last, or else the first that they name.

    A `user` on the bot's turn names the customer.
    """
    customer = _customer([entry["speaker"] for entry in entries])
    namings = [
        {customer if role_named(entry["speaker"]) == BOT else entry["speaker"]: entry["user"]}
        if "user" in entry
        else {}
        for entry in entries
    ]
    users = {speaker: user for naming in reversed(namings) for speaker, user in naming.items()}
    owners = []
    for entry, naming in zip(entries, namings, strict=True):
        users |= naming
        owners.append(users.get(entry["speaker"]))
    return owners


def _customer(speakers: Sequence[str]) -> str | None:
    return next((speaker for speaker in speakers if role_named(speaker) == USER), None)
