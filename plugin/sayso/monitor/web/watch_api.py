"""The operations on watches, their alerts and the marks that teach them."""

import json
from asyncio import to_thread
from collections.abc import Callable
from contextlib import suppress
from time import time
from typing import Any, TypeVar

from starlette.responses import Response

from sayso.conversation.spec import WatchSpec
from sayso.labels import Label
from sayso.monitor.errors import Refusal, TryLater
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.storage.records import Json, Mark
from sayso.monitor.storage.watches import named_watch
from sayso.monitor.web import review

T = TypeVar("T")

_CHECKED_AT_ONCE = 25  # The most recent conversations, which a new watch is applied to straight away.
_WATCHES = "\0watches"  # What work on the watches holds in the scheduler. No conversation can have this id.
_DAY_SECONDS = 86_400


class WatchApi:
    def __init__(self, monitor: Monitor, scheduler: Scheduler) -> None:
        self._monitor = monitor
        self._scheduler = scheduler

    async def list_watches(self) -> list[Json]:
        watches = await to_thread(self._monitor.watches.listing)
        return [{"name": name, **watch.spec.to_dict()} for name, watch in watches.items()]

    async def put_watch(self, watch: str, **definition: Any) -> Json:
        spec = WatchSpec.of(definition)
        advice = await self._scheduler.write(_WATCHES, self._monitor.put_watches, {watch: spec})
        for summary in await to_thread(self._monitor.conversations.listing, _CHECKED_AT_ONCE):
            with suppress(Refusal):  # Deleted meanwhile, or left for its next turn under load.
                await self._scheduler.write(summary["id"], self._monitor.check, summary["id"])
        return {"name": watch, **spec.to_dict(), "warnings": advice}

    async def preview_watch(self, watch: str, limit: int, **definition: Any) -> Json:
        monitor, spec = self._monitor, WatchSpec.of(definition)
        advice = await self._scheduler.ask(_WATCHES, monitor.advise, {watch: spec})
        spec = await to_thread(monitor.watches.with_marks, watch, spec)
        recent, caught, lost = await to_thread(monitor.conversations.listing, limit), [], []
        for summary in recent:
            try:
                verdict = await self._scheduler.ask(None, monitor.try_out, summary["id"], spec)
            except TryLater:
                raise
            except Refusal:  # Deleted meanwhile.
                continue
            if verdict:
                caught.append({"conversation": summary["id"], "verdict": verdict})
            elif summary["labels"].get(watch) == Label.ENTAILED:
                lost.append(summary["id"])
        return {"checked": len(recent), "caught": caught, "lost": lost, "warnings": advice}

    async def delete_watch(self, watch: str) -> None:
        await self._scheduler.write(_WATCHES, self._monitor.watches.delete, watch)

    async def reset_watch(self, conversation: str, watch: str) -> Json:
        return {
            "changes": await self._scheduler.write(conversation, self._monitor.reset, conversation, watch)
        }

    async def list_alerts(self, **filters: Any) -> list[Json]:
        await self._check_watch(filters["watch"])
        return await to_thread(self._monitor.alerts.listing, **filters)

    async def count_alerts(self, today: float | None, days: int) -> list[Json]:
        today = time() // _DAY_SECONDS * _DAY_SECONDS if today is None else today
        counts = await to_thread(self._monitor.alerts.counts, today, days)
        waiting = [name for name, _ in await to_thread(self._monitor.watches.to_recheck)]
        return [{"name": name, **own, "rechecking": waiting.count(name)} for name, own in counts.items()]

    async def deal_with_alert(self, alert: int, seen: int) -> Json:
        return {"changes": await self._review(review.deal, alert, seen)}

    async def reopen_alert(self, alert: int) -> Json:
        return {"changes": await self._review(review.reopen, alert)}

    async def mark_alert(self, alert: int, mark: str) -> None:
        await self._review(review.mark_alert, alert, Mark(mark))

    async def unmark_alert(self, alert: int) -> None:
        await self._review(review.mark_alert, alert, None)

    async def mark_missed(self, conversation: str, turn: int, watch: str) -> None:
        await self._mark_turn(conversation, turn, watch, Mark.MISSED)

    async def unmark_missed(self, conversation: str, turn: int, watch: str) -> None:
        await self._mark_turn(conversation, turn, watch, None)

    async def export_cases(self, watch: str | None) -> Response:
        await self._check_watch(watch)
        cases = await self._scheduler.ask(None, lambda: list(review.cases(self._monitor, watch)))
        return Response("".join(f"{json.dumps(case)}\n" for case in cases), media_type="application/jsonl")

    async def _check_watch(self, watch: str | None) -> None:
        if watch:
            named_watch(await to_thread(self._monitor.watches.listing), watch)

    async def _mark_turn(self, conversation: str, turn: int, watch: str, mark: Mark | None) -> None:
        await self._scheduler.write(
            conversation, review.mark_turn, self._monitor, conversation, turn, watch, mark
        )

    async def _review(self, action: Callable[..., T], alert: int, *more: object) -> T:
        conversation = (await to_thread(self._monitor.alerts.get, alert))["conversation"]
        return await self._scheduler.write(conversation, action, self._monitor, conversation, alert, *more)
