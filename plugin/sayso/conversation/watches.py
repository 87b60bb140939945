"""Standing queries, and the changes that they report."""

import inspect
import logging
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from sayso.conversation.query import Query
from sayso.errors import SaysoError, SaysoWarning
from sayso.inference.hypothesis import analyse
from sayso.labels import Label
from sayso.language.cast import Cast, is_role
from sayso.results import Change, Verdict

Event = TypeVar("Event")
logger = logging.getLogger("sayso")


@dataclass
class Watch:
    name: str
    query: Query
    threshold: float | None = None
    on_change: Callable[[Change], object] | None = None
    reported: Label = Label.UNKNOWN

    def observe(self, verdict: Verdict) -> Change | None:
        if verdict.label == self.reported or not verdict.is_sure(self.threshold):
            return None
        before, self.reported = self.reported, verdict.label
        return Change(self.name, before, verdict)


def check_callback(callback: object) -> None:
    if not callable(callback) or inspect.iscoroutinefunction(callback):
        raise SaysoError(f"{callback!r} cannot be a callback. Give a plain function of one argument.")


def notify(callback: Callable[[Event], object], event: Event) -> None:
    try:
        callback(event)
    except Exception as error:
        # Neither message nor traceback, since either may repeat what the user said.
        name = getattr(callback, "__qualname__", type(callback).__name__)
        logger.error("The callback %s raised %s. The turn was kept.", name, type(error).__name__)


def warn_about(name: str, hypothesis: str, cast: Cast) -> None:
    """Point out a watch that is unlikely to fire as its author hopes."""
    analysed = analyse(cast.disguise(hypothesis))
    if len(analysed.graph.roots) > 1:
        _warn(f"The watch {name!r} joins two claims, so it fires only on both. Make a watch for each.")
    root = analysed.sentence.root
    subject = root.child("nsubj", "nsubjpass") if root else None
    if subject is None or analysed.participants:
        return
    person = subject.child("poss") or subject
    if person.pos == "PRON" and person.lower not in ("it", "there", "something", "someone", "nothing"):
        _warn(f'The watch {name!r} says "{person.text}", which names nobody. Write "The user" or a name.')
    elif len(cast.speakers) > 1 and (person.pos == "PROPN" or is_role(person.lower)):
        speakers = ", ".join(map(repr, cast.speakers))
        _warn(
            f'The watch {name!r} is about "{person.text}", but the speakers are {speakers}. Use their names.'
        )


def _warn(message: str) -> None:
    warnings.warn(message, SaysoWarning, stacklevel=4)
