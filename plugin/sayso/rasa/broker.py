"""The `event_broker` that streams a bot's events to the monitor, or to its workers through RabbitMQ."""

import asyncio
import json
import logging
import threading
from collections import deque
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
from rasa.core.brokers.broker import EventBroker

from sayso.errors import SaysoError
from sayso.monitor import needs_extra

logger = logging.getLogger("sayso.broker")

_UNREAD_KEYS = ("parse_data", "metadata", "value")  # Large or private, and of no use to the monitor.
_BATCH_EVENTS = 50
_BATCH_BYTES = 400_000  # Also the most for one event, so a request is under the monitor's limit.
_TIMEOUT_SECONDS = (5, 120)
_IDLE_SECONDS = 20  # Under RabbitMQ's heartbeat, which an idle connection would miss.
_LONGEST_PAUSE_SECONDS = 5
_CLOSING_SECONDS = 5


class _Message(NamedTuple):
    sender: str
    body: bytes


class MonitorBroker(EventBroker):  # type: ignore[misc]
    """`publish` only appends to a bounded buffer. A thread sends it on, in order, until it is taken."""

    def __init__(self, url: str, token: str | None = None, buffer: int = 100_000) -> None:
        scheme = urlsplit(url).scheme if isinstance(url, str) else None
        if scheme not in ("http", "https", "amqp", "amqps"):
            raise SaysoError("The event broker's `url` is missing or wrong. Give an http:// or amqp:// one.")
        if not str(buffer).isdecimal() or not int(buffer):
            raise SaysoError(f"The event broker's `buffer` is {buffer!r}. Give a number of events from 1 up.")
        self._link = _Http(url, token) if scheme in ("http", "https") else _Amqp(url)
        self._waiting: deque[_Message] = deque(maxlen=int(buffer))
        self._has_overflowed = False
        self._news = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._send_all, name="sayso-broker", daemon=True)
        self._thread.start()

    @classmethod
    async def from_endpoint_config(cls, broker_config: Any, event_loop: object = None) -> "MonitorBroker":
        if unknown := sorted(broker_config.kwargs.keys() - {"buffer"}):
            raise SaysoError(f"The event broker has no setting {unknown[0]!r}. It has url, token and buffer.")
        return cls(broker_config.url, broker_config.token, **broker_config.kwargs)

    def publish(self, event: dict[str, Any]) -> None:
        try:
            body = json.dumps({k: v for k, v in event.items() if k not in _UNREAD_KEYS}, default=str).encode()
        except (TypeError, ValueError, RecursionError):
            body = b""
        if not 0 < len(body) <= _BATCH_BYTES:
            logger.warning(
                "A %r event is too large or is not JSON. The monitor misses it.", event.get("event")
            )
            return
        if len(self._waiting) == self._waiting.maxlen and not self._has_overflowed:
            self._has_overflowed = True
            logger.error("The buffer for the monitor is full, and drops its oldest events. Raise `buffer`.")
        self._waiting.append(_Message(str(event.get("sender_id")), body))
        self._news.set()

    async def close(self) -> None:
        self._closing.set()
        self._news.set()
        await asyncio.to_thread(self._thread.join, _CLOSING_SECONDS)

    def _send_all(self) -> None:
        while self._waiting or not self._closing.is_set():
            self._news.clear()
            if batch := self._next_batch():
                if not self._send(batch):
                    logger.error("%d events never reached the monitor.", len(batch) + len(self._waiting))
                    break
            elif not self._closing.is_set() and not self._news.wait(_IDLE_SECONDS):
                self._link.close()
        self._link.close()

    def _next_batch(self) -> list[_Message]:
        batch: list[_Message] = []
        size = 0
        while self._waiting and len(batch) < _BATCH_EVENTS and size < _BATCH_BYTES:
            batch.append(self._waiting.popleft())
            size += len(batch[-1].body)
        return batch

    def _send(self, batch: list[_Message]) -> bool:
        """Try until the bot stops. The monitor ignores what it has already, so repeating is safe."""
        pause = 0.0
        while True:
            try:
                self._link.send(batch)
            except Exception as error:
                self._link.close()
                if self._closing.is_set():
                    return False
                if not pause:
                    reason = error if isinstance(error, SaysoError) else type(error).__name__
                    logger.warning("Events are kept until the monitor takes them: %s", reason)
                pause = min(2 * pause or 0.25, _LONGEST_PAUSE_SECONDS)
                self._closing.wait(pause)
            else:
                if pause:
                    self._has_overflowed = False
                    logger.info("The monitor is taking events again.")
                return True


class _Http:
    def __init__(self, url: str, token: str | None) -> None:
        self._url = f"{url.rstrip('/')}/rasa/events"
        self._session = requests.Session()
        self._session.headers["content-type"] = "application/json"
        if token:
            self._session.headers["authorization"] = f"Bearer {token}"

    def send(self, batch: list[_Message]) -> None:
        body = b"[%b]" % b",".join(message.body for message in batch)
        status = self._session.post(
            self._url, body, timeout=_TIMEOUT_SECONDS, allow_redirects=False
        ).status_code
        if status != 200:
            advice = "It is busy." if status in (429, 503) else "Check `url` and `token` in endpoints.yml."
            raise SaysoError(f"It answered {status}. {advice}")

    def close(self) -> None:
        self._session.close()


class _Amqp:
    def __init__(self, url: str) -> None:
        with needs_extra("An amqp:// event broker"):
            from sayso.monitor import queues
        self._queues = queues
        self._parameters = queues.parse_url(url)
        self._connection: Any = None
        self._channel: Any = None

    def send(self, batch: list[_Message]) -> None:
        if self._connection is None:
            self._connection = self._queues.connect(self._parameters)
            self._channel = self._queues.declare(self._connection)
        for message in batch:
            self._queues.publish(self._channel, *message)

    def close(self) -> None:
        self._queues.close(self._connection)
        self._connection = None
