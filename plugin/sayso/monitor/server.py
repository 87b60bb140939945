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
from sayso.monitor import demo, retention
from sayso.monitor.errors import TryLater, log_failure, logger
from sayso.monitor.lane import Lane
from sayso.monitor.monitor import Monitor
from sayso.monitor.web.api import Api
from sayso.monitor.web.app import create_app
from sayso.monitor.webhooks import Webhook

_CHORE_SECONDS = 60
_SHUTDOWN_SECONDS = 10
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


@dataclass
class Service:
    monitor: Monitor
    lane: Lane
    token: str | None = None
    webhooks: Sequence[Webhook] = ()
    retention_seconds: float | None = None
    plays_samples: bool = False

    def run(self, listener: socket.socket, on_exit: Callable[[], object]) -> None:
        """After a signal, uvicorn ends the process itself, so `on_exit` stands in for a `finally`."""
        app = create_app(Api(self.monitor, self.lane), self.token, lambda _: self._running(listener, on_exit))
        config = uvicorn.Config(
            app,
            ws="none",
            log_config=None,
            access_log=False,  # A conversation's id is often a phone number.
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        uvicorn.Server(config).run([listener])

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
        self.lane.close()
        on_exit()

    def _chores(self) -> Iterator[Coroutine[None, None, None]]:
        monitor, lane = self.monitor, self.lane
        yield _repeat("Freeing memory", lambda: lane.run(monitor.let_go), _CHORE_SECONDS)
        if period := self.retention_seconds:
            yield _repeat(
                "Deleting old turns",
                lambda: retention.delete_before(time.time() - period, monitor, lane),
                retention.sweep_interval(period),
            )
        if self.plays_samples:
            yield _repeat("Playing the samples", lambda: demo.play(monitor, lane), _CHORE_SECONDS)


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
