"""After a watch is edited, check its alerts again. The database knows which are left, so none is lost."""

import asyncio

from sayso.monitor.errors import Refusal, TryLater, log_failure
from sayso.monitor.lane import Lane
from sayso.monitor.monitor import Monitor


async def recheck(monitor: Monitor, lane: Lane) -> None:
    """One conversation at a time, so that live turns go on."""
    waiting = await asyncio.to_thread(monitor.watches.to_recheck)
    for conversation in dict.fromkeys(conversation for _, conversation in waiting):
        try:
            await lane.write(conversation, monitor.check, conversation)
        except TryLater:
            raise
        except Refusal:  # Deleted meanwhile.
            continue
        except Exception as error:
            log_failure("Checking an edited watch", error)
