"""Take deleted words out of profiles and SQLite's files, however long another program stands in the way."""

import asyncio
from collections.abc import Awaitable, Callable

from sayso.monitor.errors import TryLater
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler

_PATIENCE_SECONDS = 30
_PAUSE_SECONDS = 0.25


class Wiper:
    def __init__(self, monitor: Monitor, scheduler: Scheduler) -> None:
        self._monitor, self._scheduler, self._database = monitor, scheduler, monitor.database
        self._one_at_a_time = asyncio.Lock()
        self._unfinished: set[asyncio.Task[None]] = set()

    async def wipe(self) -> None:
        """Return once no earlier deletion has left a copy. After `TryLater`, the work goes on by itself."""
        self._unfinished.add(task := asyncio.create_task(self.finish()))
        task.add_done_callback(self._unfinished.discard)
        await asyncio.wait([task], timeout=_PATIENCE_SECONDS)
        if not task.done():
            raise TryLater(
                503,
                f"It is deleted, but the files of {self._database.name} still hold it. Another program may "
                "be using them. The monitor wipes them as soon as it can.",
            )
        task.result()

    async def finish(self) -> None:
        async with self._one_at_a_time:
            try:
                await _retry(self._clean_profiles)
            finally:
                await _retry(lambda: asyncio.to_thread(self._database.wipe))

    async def _clean_profiles(self) -> None:
        for user in await asyncio.to_thread(self._monitor.users.with_deleted_turns):
            await self._scheduler.write(None, self._monitor.profiles.drop_stale, user)


async def _retry(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await step()
        except TryLater:
            await asyncio.sleep(_PAUSE_SECONDS)
