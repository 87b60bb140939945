"""The two ways to the monitor. `send` returns only once the whole batch has been taken."""

import json
from typing import Any

import requests

from sayso.errors import SaysoError
from sayso.monitor import needs_extra

_TIMEOUT_SECONDS = (5, 120)


class Http:
    def __init__(self, url: str, token: str | None) -> None:
        self._url = f"{url.rstrip('/')}/rasa/events"
        self._session = requests.Session()
        self._session.headers["content-type"] = "application/json"
        if token:
            self._session.headers["authorization"] = f"Bearer {token}"

    def send(self, batch: list[bytes]) -> None:
        body = b"[%b]" % b",".join(batch)
        status = self._session.post(
            self._url, body, timeout=_TIMEOUT_SECONDS, allow_redirects=False
        ).status_code
        if status != 200:
            advice = "It is busy." if status in (429, 503) else "Check `url` and `token` in endpoints.yml."
            raise SaysoError(f"It answered {status}. {advice}")

    def close(self) -> None:
        self._session.close()


class Amqp:
    def __init__(self, url: str) -> None:
        with needs_extra("An amqp:// event broker"):
            from sayso.monitor.rabbitmq import queues
        self._queues = queues
        self._parameters = queues.parse_url(url)
        self._connection: Any = None
        self._channel: Any = None

    def send(self, batch: list[bytes]) -> None:
        if self._connection is None:
            self._connection = self._queues.connect(self._parameters)
            self._channel = self._queues.declare(self._connection)
        for body in batch:
            self._queues.publish(self._channel, str(json.loads(body).get("sender_id")), body)

    def close(self) -> None:
        self._queues.close(self._connection)
        self._connection = None
