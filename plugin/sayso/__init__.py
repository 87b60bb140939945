"""Sayso says what a dialogue entails about its participants, with evidence."""

from sayso.errors import SaysoError
from sayso.settings import configure

__all__ = ["SaysoError", "configure"]
