"""What Prometheus can scrape. No label holds a conversation's id or a user's words."""

from collections.abc import Iterable
from itertools import product

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from sayso.errors import SaysoError
from sayso.labels import Label

TURNS = Counter("sayso_turns", "Turns read and stored.")
CHANGES = Counter("sayso_changes", "Changes stored.", ["watch", "label"])
REPLAYS = Counter("sayso_replays", "Stored conversations that had to be read back into memory.")
SET_ASIDE = Counter("sayso_events_set_aside", "Rasa events that could not be read.")
WEBHOOKS = Counter("sayso_webhook_attempts", "Attempts to deliver a change.", ["outcome"])
OPEN = Gauge("sayso_open_conversations", "Conversations in memory.")
BACKLOG = Gauge("sayso_backlog", "Requests that are in inference or waiting for it.")
REQUESTS = Histogram("sayso_request_seconds", "Time to answer a request.", ["operation", "status"])

# A series that first appears at 1 has no rise, so a rule on `increase()` would miss its first event.
for _outcome in ("delivered", "retried", "kept", "abandoned"):
    WEBHOOKS.labels(_outcome)
for _series in product(("add_turn", "take_rasa_events"), (200, 429, 500, 503)):
    REQUESTS.labels(*_series)


def begin_watches(names: Iterable[str]) -> None:
    for name, label in product(names, Label):
        CHANGES.labels(name, label.value)


def expose(port: int) -> None:
    """For a worker, which has no HTTP service of its own."""
    try:
        start_http_server(port, "127.0.0.1")
    except OSError as error:
        raise SaysoError(f"Cannot listen on port {port} ({error}). Give another --metrics-port.") from None
