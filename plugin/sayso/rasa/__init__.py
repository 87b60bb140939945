"""Sayso inside a Rasa bot. Only the component needs Rasa, so an action server can do without it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sayso.rasa.actions import conversation_of, profile_of
    from sayso.rasa.component import Sayso

__all__ = ["Sayso", "conversation_of", "profile_of"]

_HOMES = {"Sayso": "component", "conversation_of": "actions", "profile_of": "actions"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sayso.rasa' has no attribute {name!r}")
    return getattr(import_module(f"sayso.rasa.{_HOMES[name]}"), name)
