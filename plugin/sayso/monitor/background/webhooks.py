"""Send each change to the operator's addresses, signed as the Standard Webhooks specification says."""

import json
import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
from standardwebhooks import Webhook as Signer
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from sayso.errors import SaysoError
from sayso.monitor import metrics
from sayso.monitor.errors import log_failure, logger
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.outbox import Delivery, WebhookOutbox
from sayso.monitor.storage.records import Json

_TIMEOUT_SECONDS = 10
_CLAIM_SECONDS = 3 * _TIMEOUT_SECONDS  # If this process dies, the change is due again after so long.
_POLL_SECONDS = 0.5  # For other processes' changes, and for retries.
_LONGEST_PAUSE_SECONDS = 600
_LONGEST_REST_SECONDS = 6 * 3_600  # Whatever `Retry-After` says.
_MOST_ATTEMPTS = 200  # About a day.
_AT_ONCE = 16
_RETRIES_AT_ONCE = 8  # The rest are kept for new changes, which those that hang must not hold up.
_CLOSING_SECONDS = 2


class _FailedPost(NamedTuple):
    reason: str
    status: int | None = None
    retry_after: float = 0


class Webhook(threading.Thread):
    """Each address has its own threads, so that a slow one holds up no other."""

    def __init__(self, database: Database, url: str, secret: str | None) -> None:
        super().__init__(name="sayso-webhook", daemon=True)
        self._url = url
        self._host = _host_of(url)  # The rest may be a secret, and stays out of logs.
        self._signer = _signer(secret)
        self._outbox = WebhookOutbox(database, url)
        self._sending: dict[threading.Thread, Delivery] = {}
        self._news = threading.Event()
        self._is_stopping = False

    def wake(self) -> None:
        self._news.set()

    def stop(self) -> None:
        """A delivery that does not end soon is made again after the next start."""
        self._is_stopping = True
        self.wake()
        self.join(_CLOSING_SECONDS)

    def run(self) -> None:
        while not self._is_stopping:
            self._news.clear()
            if not self._send_next():
                self._news.wait(_POLL_SECONDS)
        for thread in list(self._sending):
            thread.join()

    def _send_next(self) -> bool:
        sending = list(self._sending.values())
        retries = sum(delivery.attempts > 1 for delivery in sending)
        with self._surviving():
            if len(sending) < _AT_ONCE and (
                delivery := self._outbox.claim(_CLAIM_SECONDS, retries=retries < _RETRIES_AT_ONCE)
            ):
                if self._is_stopping:  # A 410 may have come during the claim, and freed this very change.
                    self._outbox.postpone(delivery.change, 0)
                    return False
                thread = threading.Thread(target=self._send, args=[delivery], name=self.name, daemon=True)
                self._sending[thread] = delivery
                thread.start()
                return True
        return False

    def _send(self, delivery: Delivery) -> None:
        with self._surviving():
            self._settle(delivery, self._post(delivery.change))
        del self._sending[threading.current_thread()]
        self.wake()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            log_failure(f"The webhook at {self._host}", error)
            time.sleep(_TIMEOUT_SECONDS)

    def _settle(self, delivery: Delivery, failure: _FailedPost | None) -> None:
        change, attempts = delivery
        if failure is None:
            self._outbox.remove(change)
            metrics.WEBHOOKS.labels("delivered").inc()
            return
        if failure.status == HTTPStatus.GONE:
            outcome, self._is_stopping = "kept", True
            self._outbox.postpone(change, 0)
            logger.error("%s answered 410 Gone, so it gets nothing more until the next start.", self._host)
        elif attempts < _MOST_ATTEMPTS:
            outcome = "retried"
            if failure.status == HTTPStatus.TOO_MANY_REQUESTS and failure.retry_after:
                self._outbox.rest(failure.retry_after)
            self._outbox.postpone(change, failure.retry_after + pause_after(attempts))
        else:
            outcome = "abandoned"
            self._outbox.remove(change)
        metrics.WEBHOOKS.labels(outcome).inc()
        logger.warning(
            "Change %d did not reach %s (%s), and is %s.", change["id"], self._host, failure.reason, outcome
        )

    def _post(self, change: Json) -> _FailedPost | None:
        body, now = json.dumps(change), int(time.time())
        name = f"change_{change['id']}_{int(change['time'])}"  # Unique even if the database is replaced.
        headers = {
            "content-type": "application/json",
            "webhook-id": name,
            "webhook-timestamp": str(now),
            "webhook-signature": self._signer.sign(name, datetime.fromtimestamp(now, timezone.utc), body),
        }
        try:
            # A redirect would send users' words to an address that the operator never named.
            with requests.post(
                self._url, body, headers=headers, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as response:
                status = response.status_code
                return (
                    None
                    if 200 <= status < 300
                    else _FailedPost(f"status {status}", status, _retry_after(response))
                )
        except requests.RequestException as error:
            return _FailedPost(type(error).__name__)


def pause_after(attempts: int) -> float:
    """Seconds until the next attempt. It varies, so that changes that failed together spread out."""
    return float(min(2 ** (attempts - 1), _LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1))


def _retry_after(response: requests.Response) -> float:
    try:
        return min(Retry().parse_retry_after(response.headers.get("retry-after", "0")), _LONGEST_REST_SECONDS)
    except (InvalidHeader, ValueError, OverflowError):
        return 0


def _host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname
    except ValueError:
        pass
    raise SaysoError(
        f"--webhook {url!r} is not a web address. Give one that starts with https:// or http://."
    )


def _signer(secret: str | None) -> Signer:
    fix = 'Set SAYSO_WEBHOOK_SECRET, for example to "whsec_$(openssl rand -base64 32)".'
    if not secret or secret == "whsec_":
        raise SaysoError(f"Webhooks are signed, and there is no secret. {fix}")
    try:
        return Signer(secret if secret.startswith("whsec_") else secret.encode())
    except ValueError:
        raise SaysoError(f"The webhook secret is not base64 after its whsec_. {fix}") from None
