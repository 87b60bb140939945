"""Changes as server-sent events. Each reader follows the stored log, so a slow one holds nothing up."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from sse_starlette import EventSourceResponse, ServerSentEvent

from sayso.monitor.errors import TryLater
from sayso.monitor.monitor import Monitor

_POLL_SECONDS = 0.5  # For the changes that other processes store.
_BATCH = 200
_MOST_READERS = 200
_STALLED_SECONDS = 30


class Streams:
    def __init__(self, monitor: Monitor) -> None:
        self._log = monitor.changes
        self._listeners = monitor.listeners
        self._readers: set[asyncio.Event] = set()
        self._is_listening = False

    async def open(self, after: int | None) -> EventSourceResponse:
        if len(self._readers) >= _MOST_READERS:
            raise TryLater(503, f"{_MOST_READERS} event streams are open. Close one, or add a replica.")
        if not self._is_listening:
            self._listeners.append(partial(asyncio.get_running_loop().call_soon_threadsafe, self._wake))
            self._is_listening = True
        newest = await asyncio.to_thread(self._log.last_id)
        start = newest if after is None else min(after, newest)
        return EventSourceResponse(self._follow(start), sep="\n", send_timeout=_STALLED_SECONDS)

    def _wake(self) -> None:
        for news in self._readers:
            news.set()

    async def _follow(self, last_id: int) -> AsyncIterator[ServerSentEvent]:
        self._readers.add(news := asyncio.Event())
        try:
            # An id with no data is no event, but lets a reader that has seen none resume from here.
            yield ServerSentEvent(id=str(last_id), retry=1_000, sep="\n")
            while True:
                news.clear()
                changes = []
                with suppress(TryLater):
                    changes = await asyncio.to_thread(self._log.after, last_id, _BATCH)
                for change in changes:
                    last_id = change["id"]
                    yield ServerSentEvent(json.dumps(change), event="change", id=str(last_id), sep="\n")
                if len(changes) < _BATCH:
                    with suppress(asyncio.TimeoutError):
                        await asyncio.wait_for(news.wait(), _POLL_SECONDS)
        finally:
            self._readers.discard(news)
