"""Keep each of a bot's events, and send it on until the monitor has taken it."""

import asyncio
import hashlib
import json
import logging
import sqlite3
import threading
import time
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

from filelock import Timeout
from platformdirs import user_state_path
from rasa.core.brokers.broker import EventBroker
from rasa.shared.exceptions import RasaException

from sayso.errors import SaysoError
from sayso.rasa.broker.links import Amqp, Http
from sayso.rasa.broker.outbox import EventOutbox, Waiting

logger = logging.getLogger("sayso.broker")

_SETTINGS = ("buffer", "outbox", "stream_pii")
_UNREAD_KEYS = ("parse_data", "metadata", "value")  # Large or private, and of no use to the monitor.
_PLACING_KEYS = ("sender_id", "event", "timestamp", "name")
_BATCH_EVENTS = 50
_BATCH_BYTES = 400_000  # Also the most for one event, so a request is under the monitor's limit.
_MOST_IN_MEMORY = 100_000
_IDLE_SECONDS = 20  # Under RabbitMQ's heartbeat, which an idle connection would miss.
_LONGEST_PAUSE_SECONDS = 5
_PATIENCE_SECONDS = 10  # How long closing waits for a monitor that takes nothing.
_EXPORTS_PATIENCE_SECONDS = 120


class UndeliveredError(SaysoError, RasaException):  # type: ignore[misc]
    """`rasa export` prints Rasa's own kind of exception, and exits with 1."""


class MonitorBroker(EventBroker):  # type: ignore[misc]
    """`publish` only appends to the outbox. A thread sends it on, in order, until it is taken."""

    _open: ClassVar[dict[str, "MonitorBroker"]] = {}  # By their entry in endpoints.yml.

    def __init__(
        self,
        url: str,
        token: str | None = None,
        buffer: int | None = None,
        outbox: str | None = None,
        stream_pii: bool = True,
    ) -> None:
        _check(url, buffer, stream_pii)
        self.stream_pii = str(stream_pii).lower() == "true"  # Rasa Pro reads it by this name.
        if not self.stream_pii:
            logger.warning("With `stream_pii: false` the monitor gets no events, since none are anonymised.")
        self._link = Http(url, token) if urlsplit(url).scheme.startswith("http") else Amqp(url)
        self._room = int(buffer or 0)
        try:
            self._outbox = EventOutbox(_outbox_file(url, outbox))
        except (OSError, sqlite3.Error) as error:
            if outbox:
                raise SaysoError(f"The event broker cannot use its `outbox`, {outbox}: {error}") from error
            # A bot on a read-only disk must still start.
            logger.error(
                "Unsent events will be lost when the bot stops (%s). Set `outbox` to a folder.", error
            )
            self._outbox, self._room = EventOutbox(None), self._room or _MOST_IN_MEMORY
        self._is_exporting = False
        self._has_overflowed = False
        self._lost = 0
        self._news = threading.Event()
        self._closing = threading.Event()
        self._last_to_send = 0
        self._thread = threading.Thread(target=self._send_all, name="sayso-broker", daemon=True)
        self._thread.start()

    @classmethod
    async def from_endpoint_config(cls, broker_config: Any, event_loop: object = None) -> "MonitorBroker":
        """`PUT /model` asks for a broker again and never closes the old one, so it gets the same one."""
        if unknown := sorted(broker_config.kwargs.keys() - _SETTINGS):
            raise SaysoError(
                f"The event broker has no setting {unknown[0]!r}. It has url, token, {', '.join(_SETTINGS)}."
            )
        entry = repr((broker_config.url, broker_config.token, broker_config.kwargs))
        if entry not in cls._open or cls._open[entry]._closing.is_set():
            cls._open[entry] = cls(broker_config.url, broker_config.token, **broker_config.kwargs)
        return cls._open[entry]

    def is_ready(self) -> bool:
        """Only `rasa export` asks, and it reports success unless `close` raises."""
        self._is_exporting, self._room = True, 0
        return self.stream_pii

    def publish(self, event: dict[str, Any]) -> None:
        """Put the event in the outbox. It never raises, since Rasa would then not save the turn."""
        if not self.stream_pii:
            return
        try:
            self._keep(self._body(event))
        except (TypeError, ValueError, RecursionError, sqlite3.Error) as error:
            self._lost += 1
            reason = error if isinstance(error, sqlite3.Error) else "it is too large, or not JSON"
            logger.error("A %r event cannot be kept (%s). The monitor misses it.", event.get("event"), reason)
        self._news.set()

    async def close(self) -> None:
        """Wait for as long as the monitor goes on taking events. The rest stay in the outbox."""
        self._last_to_send = self._outbox.ids().stop - 1  # Other processes may go on adding to it.
        self._closing.set()
        self._news.set()
        while self._thread.is_alive():  # Unlike a `join` in another thread, Ctrl-C ends this.
            await asyncio.sleep(0.05)
        self._outbox.wipe()
        problems = [f"{self._lost:,} events were left out."] if self._lost else []
        if left := self._left():
            problems.append(
                f"{left:,} events have not reached the monitor. They are in {self._outbox.place}, "
                "and the next bot or export to start here sends what is on disk."
            )
        if problems:
            if self._is_exporting:
                raise UndeliveredError(" ".join(problems))
            logger.error(" ".join(problems))

    def _body(self, event: dict[str, Any]) -> bytes:
        """The event as JSON, or else a blank stand-in, so that a later "ok" answers no older question."""
        with suppress(TypeError, ValueError, RecursionError):
            return _encode({key: value for key, value in event.items() if key not in _UNREAD_KEYS})
        body = _encode({key: event[key] for key in _PLACING_KEYS if key in event} | {"unreadable": True})
        self._lost += 1
        logger.error(
            "A %r event is too large, or not JSON. The monitor gets a blank one.", event.get("event")
        )
        return body

    def _keep(self, body: bytes) -> None:
        newest = self._outbox.add(body)
        if self._room and (dropped := self._outbox.remove(through=newest - self._room)):
            self._lost += dropped
            if not self._has_overflowed:
                logger.error(
                    "The buffer for the monitor is full, and drops its oldest events. Raise `buffer`."
                )
            self._has_overflowed = True

    def _left(self) -> int:
        """How many of the events that were there at closing are still unsent."""
        ids = self._outbox.ids()
        return len(range(ids.start, min(ids.stop, self._last_to_send + 1)))

    def _send_all(self) -> None:
        while not self._closing.is_set() or self._left():
            self._news.clear()
            if not self._retry_step():
                break
        self._link.close()

    def _retry_step(self) -> bool:
        """Try one step until it works, or closing loses patience. The monitor ignores what it has already."""
        pause, began = 0.0, time.monotonic()
        while True:
            try:
                self._step()
            except Exception as error:
                self._link.close()
                if not pause:
                    reason = error if isinstance(error, SaysoError) else type(error).__name__
                    logger.warning("Events are kept until the monitor takes them: %s", reason)
                patience = _EXPORTS_PATIENCE_SECONDS if self._is_exporting else _PATIENCE_SECONDS
                if self._closing.is_set() and time.monotonic() - began > patience:
                    return False
                pause = min(2 * pause or 0.25, _LONGEST_PAUSE_SECONDS)
                time.sleep(pause)
            else:
                if pause:
                    self._has_overflowed = False
                    logger.info("The monitor is taking events again.")
                return True

    def _step(self) -> None:
        """Send a batch, or else wait for one."""
        with suppress(Timeout), self._outbox.turn_to_send():  # Otherwise another process is sending them.
            if batch := _batch(self._outbox.oldest(_BATCH_EVENTS)):
                self._link.send([event.body for event in batch])
                self._outbox.remove(through=batch[-1].id)
                return
        if not self._closing.is_set() and not self._news.wait(_IDLE_SECONDS):
            self._link.close()
            self._outbox.wipe()


def _check(url: object, buffer: object, stream_pii: object) -> None:
    """Refuse wrong settings. Any of them may be text, if it came from an environment variable."""
    if not isinstance(url, str) or urlsplit(url).scheme not in ("http", "https", "amqp", "amqps"):
        raise SaysoError("The event broker's `url` is missing or wrong. Give an http:// or amqp:// one.")
    if buffer is not None and not (str(buffer).isdecimal() and int(str(buffer))):
        raise SaysoError(f"The event broker's `buffer` is {buffer!r}. Give a number of events from 1 up.")
    if str(stream_pii).lower() not in ("true", "false"):
        raise SaysoError(f"The event broker's `stream_pii` is {stream_pii!r}. Give true or false.")


def _outbox_file(url: str, folder: str | None) -> Path:
    """The address's own file, so that no monitor gets another's events. The password plays no part."""
    parts = urlsplit(url)
    address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
    home = Path(str(folder)).expanduser() if folder else user_state_path("sayso")
    return home / f"outbox-{hashlib.sha256(address.encode()).hexdigest()[:16]}.db"


def _encode(event: dict[str, Any]) -> bytes:
    if len(body := json.dumps(event, default=str).encode()) > _BATCH_BYTES:
        raise ValueError("The event is too large.")
    return body


def _batch(oldest: list[Waiting]) -> list[Waiting]:
    before = accumulate((len(event.body) for event in oldest), initial=0)
    return [event for event, size in zip(oldest, before, strict=False) if size < _BATCH_BYTES]
