"""Share many small model calls among the cores. One such call is too short to be split between threads."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from functools import cache
from typing import TypeVar

from sayso import interruption
from sayso.settings import settings

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def side_by_side(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """Each item's outcome, in order. After an error no item is begun, and no work outlasts the call.

    The caller works too, so it never waits for a pool that is busy. Under a host that may interrupt it, it
    works alone, since that host shares out the cores itself.
    """
    numbered, outcomes = list(enumerate(items)), {}
    waiting = iter(numbered)  # It gives each item to one thread.

    def drain() -> None:
        try:
            for place, item in waiting:
                outcomes[place] = work(item)
        finally:
            numbered.clear()

    count = 0 if interruption.is_possible() else min(settings.threads, len(numbered)) - 1
    helpers = []
    with suppress(RuntimeError):  # A pool takes no work once the main thread has ended.
        for _ in range(count):
            helpers.append(_pool(settings.threads, os.getpid()).submit(copy_context().run, drain))
    try:
        drain()
    finally:
        begun = [helper for helper in helpers if not helper.cancel()]
        wait(begun)
    for helper in begun:
        helper.result()
    return [outcomes[place] for place in sorted(outcomes)]


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """Threads do not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(threads - 1, "sayso")
