"""Run the service: the web application, and the chores that go on beside it."""

import asyncio
import ipaddress
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import uvicorn

from sayso.errors import SaysoError
from sayso.monitor.background import demo, rechecking, retention
from sayso.monitor.background.profile_updates import ProfileUpdater
from sayso.monitor.background.webhooks import Webhook
from sayso.monitor.background.wiping import Wiper
from sayso.monitor.errors import TryLater, log_failure, logger
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.web.api import Api
from sayso.monitor.web.app import create_app
from sayso.monitor.web.user_api import UserApi
from sayso.monitor.web.watch_api import WatchApi

_CHORE_SECONDS = 60
_RECHECK_SECONDS = 2
_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75  # Longer than a load balancer's usual minute, so that it is the one to hang up.


def check_exposure(address: str, token: str | None) -> None:
    if not token and not ipaddress.ip_address(address).is_loopback:
        raise SaysoError(
            f"On {address}, other machines could read every conversation. "
            "Set SAYSO_TOKEN to a long random secret, or leave out --host."
        )


def listen(host: str, port: int, token: str | None) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        check_exposure(str(address[0]), token)
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        raise SaysoError(
            f"Cannot listen on {host}:{port} ({error}). Give another --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply may wait 40 ms.
    return listener


class _Server(uvicorn.Server):
    scheduler: Scheduler

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.scheduler.stop()  # First, since uvicorn waits for the requests in hand.
        await super().shutdown(sockets)


@dataclass
class Service:
    monitor: Monitor
    scheduler: Scheduler
    token: str | None = None
    webhooks: Sequence[Webhook] = ()
    retention_seconds: float | None = None
    plays_samples: bool = False

    def __post_init__(self) -> None:
        self._wiper = Wiper(self.monitor, self.scheduler)

    def run(self, listener: socket.socket, on_exit: Callable[[], object]) -> None:
        """After a signal, uvicorn ends the process itself, so `on_exit` stands in for a `finally`."""
        parts = self.monitor, self.scheduler
        apis = Api(*parts, self._wiper), UserApi(*parts, self._wiper), WatchApi(*parts)
        app = create_app(apis, self.token, lambda _: self._running(listener, on_exit))
        config = uvicorn.Config(
            app,
            ws="none",
            log_config=None,
            access_log=False,  # A conversation's id is often a phone number.
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        server = _Server(config)
        server.scheduler = self.scheduler
        server.run([listener])

    @asynccontextmanager
    async def _running(self, listener: socket.socket, on_exit: Callable[[], object]) -> AsyncIterator[None]:
        for webhook in self.webhooks:
            self.monitor.listeners.append(webhook.wake)
            webhook.start()
        tasks = [asyncio.create_task(chore) for chore in self._chores()]
        host, port = listener.getsockname()[:2]
        logger.info("Conversations are stored in %s", self.monitor.database.name)
        print(f"The monitor is at http://{f'[{host}]' if ':' in host else host}:{port}", flush=True)
        yield
        for task in tasks:
            task.cancel()
        for webhook in self.webhooks:
            webhook.stop()
        on_exit()

    def _chores(self) -> Iterator[Coroutine[None, None, None]]:
        monitor, scheduler = self.monitor, self.scheduler
        yield _repeat("Freeing memory", lambda: asyncio.to_thread(monitor.free_idle), _CHORE_SECONDS)
        # After a process that died between a deletion and its wiping.
        yield _repeat("Wiping deleted words", self._wiper.finish, _CHORE_SECONDS)
        yield _repeat(
            "Checking edited watches", lambda: rechecking.recheck(monitor, scheduler), _RECHECK_SECONDS
        )
        yield _repeat("Updating profiles", ProfileUpdater(monitor, scheduler).catch_up, _RECHECK_SECONDS)
        if period := self.retention_seconds:
            yield _repeat(
                "Deleting old turns",
                lambda: self._delete_older_than(period),
                retention.sweep_interval(period),
            )
        if self.plays_samples:
            yield _repeat("Playing the samples", lambda: demo.play(monitor, scheduler), _CHORE_SECONDS)

    async def _delete_older_than(self, seconds: float) -> None:
        await retention.delete_before(time.time() - seconds, self.monitor, self.scheduler)
        await self._wiper.wipe()


async def _repeat(doing: str, chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except TryLater:
            await asyncio.sleep(1)
        except Exception as error:
            log_failure(doing, error)
            await asyncio.sleep(min(seconds, _CHORE_SECONDS))
        else:
            await asyncio.sleep(seconds)
