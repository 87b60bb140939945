"""Two ways to do work only once. Neither keeps anybody's words longer than their conversation does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

Source = TypeVar("Source")
Outcome = TypeVar("Outcome")
Work = TypeVar("Work", bound=Callable[..., Any])

_UNSEEN = object()
_shared: ContextVar[dict[tuple[object, ...], Any] | None] = ContextVar("shared", default=None)


def once_each(work: Callable[[Source], Outcome]) -> Callable[[Source], Outcome]:
    """Keep each outcome as long as its source lives. So the outcome must not refer to the source."""
    outcomes: WeakKeyDictionary[Source, Outcome] = WeakKeyDictionary()

    def remembered(source: Source) -> Outcome:
        if source not in outcomes:
            outcomes[source] = work(source)
        return outcomes[source]

    return remembered


@contextmanager
def sharing() -> Iterator[None]:
    """The judgements made in this block share their `shared` work. All of it is dropped at the end."""
    token = _shared.set({})
    try:
        yield
    finally:
        _shared.reset(token)


def shared(work: Work) -> Work:
    """Mark work that several reasoners are likely to need. Its callers only read the outcome."""

    def remembered(*arguments: object) -> Any:
        outcomes = _shared.get()
        if outcomes is None:
            return work(*arguments)
        key = work, arguments
        outcome = outcomes.get(key, _UNSEEN)
        if outcome is _UNSEEN:
            outcome = outcomes[key] = work(*arguments)
        return outcome

    return remembered  # type: ignore[return-value]
