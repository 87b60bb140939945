"""Take deleted words out of SQLite's files, however long another program stands in the way."""

import asyncio

from sayso.monitor.errors import TryLater
from sayso.monitor.storage.database import Database

_PATIENCE_SECONDS = 30
_PAUSE_SECONDS = 0.25


class Wiper:
    def __init__(self, database: Database) -> None:
        self._database = database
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
            while True:
                try:
                    return await asyncio.to_thread(self._database.wipe)
                except TryLater:
                    await asyncio.sleep(_PAUSE_SECONDS)
