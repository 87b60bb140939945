"""Call the caller's functions in the order in which things happened."""

import inspect
import logging
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from sayso.errors import SaysoError

Call = tuple[Callable[[Any], object], object]  # A callback, and what to tell it.
logger = logging.getLogger("sayso")


def check_callback(callback: object) -> None:
    if not callable(callback) or inspect.iscoroutinefunction(callback):
        raise SaysoError(f"{callback!r} cannot be a callback. Give a plain function of one argument.")


class Callbacks:
    def __init__(self) -> None:
        self._due: deque[Call] = deque()
        self._is_calling = False

    def call(self, calls: Iterable[Call]) -> None:
        """Those that a callback causes, by adding a turn, wait behind the ones that were already due."""
        self._due += calls
        if self._is_calling:
            return
        self._is_calling = True
        try:
            while self._due:
                _notify(*self._due.popleft())
        finally:
            self._is_calling = False


def _notify(callback: Callable[[Any], object], event: object) -> None:
    try:
        callback(event)
    except Exception as error:
        # Neither message nor traceback, since either may repeat what the user said.
        name = getattr(callback, "__qualname__", type(callback).__name__)
        logger.error("The callback %s raised %s. The turn was kept.", name, type(error).__name__)
