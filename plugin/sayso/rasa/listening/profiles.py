"""A sender's profile: as the tracker has it, and brought up to date with the session."""

from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.profile import Profile, opened
from sayso.rasa.tracker.history import History
from sayso.rasa.tracker.profile_slot import edits_between
from sayso.transcripts.rasa.events import USER


def profile_edits(history: History, chat: Conversation, max_bytes: int) -> dict[str, Any]:
    """The slot's value for this turn. `chat` has the session's turns, with their times."""
    stored, cleared = history.profile()
    profile = opened(stored)
    if stored is None and cleared:  # Turns that were once read as blank are never read again.
        blank = Conversation(reasoner="symbolic")
        blank.extend([(USER, "")] * cleared)
        profile.update(blank, USER, id=history.session)
    profile.update(chat, USER, id=history.session)
    # The folder of the models is this replica's alone.
    portable = Profile.from_dict(profile.to_dict(), models=None)
    portable.trim(max_bytes, reading=history.session)
    return edits_between(stored, portable.to_dict())
