"""Read new turns into the profiles that have been asked for, while the service has nothing more urgent.

Asking again is then quick, and a request to forget reaches what is stored.
"""

import asyncio
import random
import time
from functools import partial

from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler

_QUIET_SECONDS = 2  # A bot's reply usually comes sooner, and is then read in the same step.


class ProfileUpdater:
    def __init__(self, monitor: Monitor, scheduler: Scheduler) -> None:
        self._monitor, self._scheduler = monitor, scheduler
        self._done_until = 0.0

    async def catch_up(self) -> None:
        """A profile that fails is tried again when its user next speaks, or when it is asked for."""
        until = time.time() - _QUIET_SECONDS
        users = await asyncio.to_thread(self._monitor.users.unread, self._done_until, until)
        random.shuffle(users)  # So that replicas share the work.
        for user in users:
            await self._scheduler.when_idle(partial(self._monitor.profiles.try_to_read, user))
        self._done_until = until
