"""Sayso says what a dialogue entails about its participants, with evidence."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sayso.errors import SaysoError, SaysoWarning
from sayso.labels import Kind, Label, Span, Topic
from sayso.results import Change, Claim, Evidence, Match, Proof, Quote, Step, Verdict
from sayso.settings import configure

if TYPE_CHECKING:
    from sayso.conversation import Conversation
    from sayso.conversation.profile import Profile
    from sayso.conversation.turns import Reading, Turn, Utterance
    from sayso.language.graph import Clause
    from sayso.language.taxonomy import Act, Nsu

__all__ = [
    "Act", "Change", "Claim", "Clause", "Conversation", "Evidence", "Kind", "Label", "Match", "Nsu",
    "Profile", "Proof", "Quote", "Reading", "SaysoError", "SaysoWarning", "Span", "Step", "Topic", "Turn",
    "Utterance", "Verdict", "configure",
]  # fmt: skip

# Imported on first use, so that `sayso --help` does not wait for spaCy.
_HOMES = {
    "Conversation": "conversation",
    "Profile": "conversation.profile",
    **dict.fromkeys(("Reading", "Turn", "Utterance"), "conversation.turns"),
    **dict.fromkeys(("Act", "Nsu"), "language.taxonomy"),
    "Clause": "language.graph",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sayso' has no attribute {name!r}")
    return getattr(import_module(f"sayso.{_HOMES[name]}"), name)
