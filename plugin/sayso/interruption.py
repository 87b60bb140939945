"""Let a host pause or stop long work, such as a replay or a profile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


def _go_on() -> None: ...


_checkpoint: ContextVar[Callable[[], object]] = ContextVar("checkpoint", default=_go_on)


@contextmanager
def interruptible(check: Callable[[], object]) -> Iterator[None]:
    """In this block, `check` is called before each model call and each small batch of turns.

    It may block, to let other work go first, or raise, which leaves the conversation as it was.
    """
    token = _checkpoint.set(check)
    try:
        yield
    finally:
        _checkpoint.reset(token)


def checkpoint() -> None:
    _checkpoint.get()()


def is_possible() -> bool:
    return _checkpoint.get() is not _go_on
