"""Delete what has been kept for long enough."""

import asyncio
import re

from sayso.errors import SaysoError
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400}


def parse_period(period: str) -> float:
    match = re.fullmatch(r"(\d+(?:\.\d+)?)([smhd])", period.strip())
    if not match or not float(match[1]):
        raise SaysoError(f"--retention {period!r} is not a period. Give one such as 30d, 12h, 45m or 90s.")
    return float(match[1]) * _UNIT_SECONDS[match[2]]


def sweep_interval(period: float) -> float:
    return min(max(period / 10, 1), _UNIT_SECONDS["h"])


async def delete_before(cutoff: float, monitor: Monitor, scheduler: Scheduler) -> None:
    """Idle conversations go whole. One that never ends, such as a phone number's, loses its old turns."""
    await asyncio.to_thread(monitor.conversations.delete_idle, cutoff)
    old_turns = await asyncio.to_thread(monitor.conversations.turns_before, cutoff)
    for conversation, turns in old_turns.items():
        await scheduler.write(conversation, monitor.delete_turns, conversation, turns)
