"""For custom actions."""

from collections.abc import Iterable
from typing import Any, Protocol

from sayso.conversation import Conversation
from sayso.conversation.profile import Profile, opened
from sayso.rasa.tracker.history import History


class Tracker(Protocol):
    """The part of `rasa_sdk.Tracker` that is read. Rasa's own tracker, whose events are objects, does too."""

    @property
    def events(self) -> Iterable[Any]: ...


def conversation_of(tracker: Tracker, **options: Any) -> Conversation:
    """The session so far, less what `/back` took back. `options` are those of `Conversation`."""
    chat = Conversation(**options)
    chat.extend(_history(tracker).turns())
    return chat


def profile_of(tracker: Tracker, **options: Any) -> Profile:
    """What the `profile` option has kept, up to the last message. `options` go to `Profile.from_dict`."""
    stored, _ = _history(tracker).profile()
    return opened(stored, **options)


def _history(tracker: Tracker) -> History:
    return History([event.as_dict() if hasattr(event, "as_dict") else event for event in tracker.events])
