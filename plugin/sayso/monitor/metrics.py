"""What Prometheus can scrape. No label holds a conversation's id or a user's words."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from sayso.errors import SaysoError

TURNS = Counter("sayso_turns", "Turns read and stored.")
CHANGES = Counter("sayso_changes", "Changes stored.", ["watch", "label"])
REPLAYS = Counter("sayso_replays", "Stored conversations that had to be read back into memory.")
SET_ASIDE = Counter("sayso_events_set_aside", "Rasa events that could not be read.")
WEBHOOKS = Counter("sayso_webhook_attempts", "Attempts to deliver a change.", ["outcome"])
OPEN = Gauge("sayso_open_conversations", "Conversations in memory.")
BACKLOG = Gauge("sayso_backlog", "Requests that are in inference or waiting for it.")
REQUESTS = Histogram("sayso_request_seconds", "Time to answer a request.", ["operation", "status"])


def expose(port: int) -> None:
    """For a worker, which has no HTTP service of its own."""
    try:
        start_http_server(port, "127.0.0.1")
    except OSError as error:
        raise SaysoError(f"Cannot listen on port {port} ({error}). Give another --metrics-port.") from None
