"""The one thread on which the service runs inference, with a short line in front of it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from sayso.monitor import metrics
from sayso.monitor.errors import TryLater

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

_LONGEST_WAIT_SECONDS = 10


class Lane:
    """Calls run in their order of arrival, so a conversation's turns need no lock."""

    def __init__(self, backlog: int) -> None:
        self._backlog = backlog
        self._thread = ThreadPoolExecutor(1, "sayso-inference")
        self._arrivals: list[float] = []
        metrics.BACKLOG.set_function(lambda: len(self._arrivals))

    async def run(
        self, call: Callable[Arguments, Outcome], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Outcome:
        now, arrivals = time.monotonic(), self._arrivals
        is_slow = len(arrivals) > 1 and now - arrivals[1] > _LONGEST_WAIT_SECONDS  # The first is running.
        if len(arrivals) >= self._backlog or is_slow:
            raise TryLater(429, f"The monitor is busy with {len(arrivals)} requests. Try again in a second.")
        arrivals.append(now)
        try:
            return await asyncio.wrap_future(self._thread.submit(call, *args, **kwargs))
        finally:
            arrivals.remove(now)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
