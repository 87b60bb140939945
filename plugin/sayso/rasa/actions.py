"""For custom actions."""

from collections.abc import Sequence
from typing import Any, Protocol

from sayso.conversation import Conversation
from sayso.rasa.history import History
from sayso.transcripts.rasa_events import Event


class Tracker(Protocol):
    """The part of `rasa_sdk.Tracker` that is read."""

    @property
    def events(self) -> Sequence[Event]: ...


def conversation_of(tracker: Tracker, **options: Any) -> Conversation:
    """The session so far, less what `/back` took back. `options` are those of `Conversation`."""
    chat = Conversation(**options)
    chat.extend(History(tracker.events).turns())
    return chat
