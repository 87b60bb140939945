"""After a watch is edited, check its alerts again. The database knows which are left, so none is lost."""

import asyncio

from sayso.monitor.errors import Refusal, TryLater, log_failure
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler


async def recheck(monitor: Monitor, scheduler: Scheduler) -> None:
    """One conversation at a time, so that live turns go on."""
    waiting = await asyncio.to_thread(monitor.watches.to_recheck)
    for conversation in dict.fromkeys(conversation for _, conversation in waiting):
        try:
            await scheduler.write(conversation, monitor.check, conversation)
        except TryLater:
            raise
        except Refusal:  # Deleted meanwhile.
            continue
        except Exception as error:
            log_failure("Checking an edited watch", error)
