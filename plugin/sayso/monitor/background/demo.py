"""Sample conversations, played through the same engine as real ones."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle

from sayso.conversation.spec import WatchSpec
from sayso.monitor.errors import TryLater
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler
from sayso.package_data import read_data

_SAMPLES = read_data("sayso.monitor", "samples.yml")
_AT_ONCE = 3
_PAUSE_SECONDS = 0.8

WATCHES = {name: WatchSpec(hypothesis) for name, hypothesis in _SAMPLES["watches"].items()}


def script() -> Iterator[tuple[str, str, int, str, str]]:
    """Conversation, user, turn, speaker and text, without end. A few go on at once, and each user has two."""
    numbered = zip(count(1041), cycle(_SAMPLES["conversations"].items()))
    playing: deque[tuple[str, str, int, list[dict[str, str]]]] = deque()
    while True:
        if len(playing) < _AT_ONCE:
            number, (name, turns) = next(numbered)
            playing.append((f"{name}-{number}", f"customer-{(number + 1) // 2}", 0, turns))
        conversation, user, index, turns = playing.popleft()
        [(speaker, text)] = turns[index].items()
        yield conversation, user, index, speaker, text
        if index + 1 < len(turns):
            playing.append((conversation, user, index + 1, turns))


async def play(monitor: Monitor, scheduler: Scheduler) -> None:
    for conversation, user, index, speaker, text in script():
        with suppress(TryLater):
            await scheduler.write(
                conversation, monitor.add_turn, conversation, speaker, text, id=f"sample {index}", user=user
            )
        await asyncio.sleep(_PAUSE_SECONDS)
