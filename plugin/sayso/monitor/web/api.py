"""The operations on conversations and on the service. Whatever may run a model goes through the scheduler."""

import asyncio
from asyncio import to_thread
from collections.abc import Callable
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from sayso.conversation import Conversation
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.monitor.background.wiping import Wiper
from sayso.monitor.conversation.events import sender_of
from sayso.monitor.errors import TryLater
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.storage.records import Json
from sayso.monitor.storage.watches import named_watch
from sayso.monitor.web import views
from sayso.monitor.web.operation import DOCUMENT
from sayso.monitor.web.stream import Streams
from sayso.results import plain

_HEALTH_SECONDS = 3


class Api:
    def __init__(self, monitor: Monitor, scheduler: Scheduler, wiper: Wiper) -> None:
        self._monitor = monitor
        self._scheduler = scheduler
        self._wiper = wiper
        self._probe: asyncio.Task[bool] | None = None
        self._streams = Streams(monitor)

    async def add_turn(self, conversation: str, **turn: Any) -> Json:
        return await self._scheduler.write(conversation, self._monitor.add_turn, conversation, **turn)

    async def ask(self, conversation: str, **question: Any) -> object:
        return await self._read(conversation, lambda chat: chat.ask(**question))

    async def find(self, conversation: str, pattern: str) -> object:
        return await self._read(conversation, lambda chat: chat.find(pattern))

    async def profile(self, conversation: str, speaker: str, history: bool) -> object:
        return await self._scheduler.ask(
            conversation, views.claims, self._monitor, conversation, speaker, history
        )

    async def graph(self, conversation: str, since: int, limit: int) -> Json:
        return await self._scheduler.ask(
            conversation,
            self._monitor.read,
            conversation,
            lambda loaded: views.clause_graph(loaded, since, limit),
        )

    async def get_conversation(self, conversation: str, last: int) -> Json:
        return await self._scheduler.ask(conversation, views.transcript, self._monitor, conversation, last)

    async def list_conversations(self, watch: str | None, label: str | None, **more: Any) -> list[Json]:
        if watch:
            named_watch(await to_thread(self._monitor.watches.listing), watch)
        elif label == Label.UNKNOWN:
            raise SaysoError("Some watch is unknown in nearly every conversation. Name one with `watch`.")
        return await to_thread(self._monitor.conversations.listing, watch=watch, label=label, **more)

    async def delete_conversation(self, conversation: str) -> None:
        await self._delete(conversation, self._monitor.delete)

    async def delete_turn(self, conversation: str, turn: int, epoch: str | None) -> Json:
        return {"changes": await self._delete(conversation, self._monitor.delete_turns, [turn], epoch)}

    async def list_changes(self, after: int, limit: int) -> list[Json]:
        return await to_thread(self._monitor.changes.after, after, limit)

    async def stream_changes(self, last_event_id: int | None, after: int | None) -> Response:
        return await self._streams.open(after if last_event_id is None else last_event_id)

    async def take_rasa_events(self, items: list[object]) -> Json:
        taken = [
            await self._scheduler.write(sender_of(event), self._monitor.take_event, event) for event in items
        ]
        return {"taken": taken.count(True), "set_aside": taken.count(False)}

    async def health(self) -> Json:
        """Whether a turn would be taken now. Anyone may ask, so the database goes unnamed."""
        try:
            self._scheduler.check()
        except TryLater as error:
            raise TryLater(503, str(error)) from None
        if self._probe is None or self._probe.done():  # One at a time, since a lock may hold it for long.
            self._probe = asyncio.create_task(to_thread(self._can_write))
        done, _ = await asyncio.wait([self._probe], timeout=_HEALTH_SECONDS)
        if not (done and done.pop().result()):
            raise TryLater(503, "The database cannot be written to. A turn's answer says why.")
        return {"status": "ok"}

    async def metrics(self) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    async def openapi(self) -> Json:
        return DOCUMENT

    async def _read(self, conversation: str, question: Callable[[Conversation], object]) -> object:
        return await self._scheduler.ask(
            conversation, self._monitor.read, conversation, lambda loaded: plain(question(loaded.chat))
        )

    async def _delete(self, conversation: str, delete: Callable[..., object], *arguments: object) -> object:
        """Delete, and wipe. Profiles first read any request to forget, which would otherwise be lost."""
        profiles = self._monitor.profiles
        for user in await to_thread(profiles.asking_to_forget, conversation):
            await self._scheduler.ask(None, profiles.try_to_read, user)
        outcome = await self._scheduler.write(conversation, delete, conversation, *arguments)
        await self._wiper.wipe()
        return outcome

    def _can_write(self) -> bool:
        try:
            self._monitor.database.check()
        except TryLater:
            return False
        return True
