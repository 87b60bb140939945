"""Send each change to the operator's addresses, signed as the Standard Webhooks specification says."""

import json
import threading
import time
from datetime import datetime, timezone
from urllib.parse import urlsplit

import requests
from standardwebhooks import Webhook as Signer

from sayso.errors import SaysoError
from sayso.monitor import metrics
from sayso.monitor.errors import log_failure, logger
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.outbox import Delivery, Outbox
from sayso.monitor.storage.records import Json

_TIMEOUT_SECONDS = 10
_CLAIM_SECONDS = 3 * _TIMEOUT_SECONDS  # If this process dies, the change is due again after so long.
_POLL_SECONDS = 0.5  # For other processes' changes, and for retries.
_LONGEST_PAUSE_SECONDS = 600
_MOST_ATTEMPTS = 150  # About a day.


class Webhook(threading.Thread):
    """Each address has its own thread, so that a slow one holds up no other."""

    def __init__(self, database: Database, url: str, secret: str | None) -> None:
        super().__init__(name="sayso-webhook", daemon=True)
        self._url = url
        self._host = _host_of(url)  # The rest may be a secret, and stays out of logs.
        self._signer = _signer(secret)
        self._outbox = Outbox(database, url)
        self._session = requests.Session()
        self._news = threading.Event()
        self._is_stopping = False

    def wake(self) -> None:
        self._news.set()

    def stop(self) -> None:
        self._is_stopping = True
        self.wake()
        self.join(_TIMEOUT_SECONDS)

    def run(self) -> None:
        while not self._is_stopping:
            self._news.clear()
            try:
                if delivery := self._outbox.claim(_CLAIM_SECONDS):
                    self._attempt(delivery)
                else:
                    self._news.wait(_POLL_SECONDS)
            except Exception as error:
                log_failure(f"The webhook at {self._host}", error)
                self._news.wait(_TIMEOUT_SECONDS)

    def _attempt(self, delivery: Delivery) -> None:
        change, attempts = delivery
        failure = self._post(change)
        outcome = "delivered" if not failure else "retried" if attempts < _MOST_ATTEMPTS else "abandoned"
        if outcome == "retried":
            self._outbox.postpone(change, min(2 ** (attempts - 1), _LONGEST_PAUSE_SECONDS))
        else:
            self._outbox.remove(change)
        metrics.WEBHOOKS.labels(outcome).inc()
        if failure:
            logger.warning(
                "Change %d did not reach %s (%s), and is %s.", change["id"], self._host, failure, outcome
            )

    def _post(self, change: Json) -> str | None:
        """What went wrong, if anything."""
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
            with self._session.post(
                self._url, body, headers=headers, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as response:
                return None if 200 <= response.status_code < 300 else f"status {response.status_code}"
        except requests.RequestException as error:
            return type(error).__name__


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
