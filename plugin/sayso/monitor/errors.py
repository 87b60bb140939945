"""Why the monitor refuses a request, and how it logs a failure."""

import logging
import traceback

from sayso.errors import SaysoError

logger = logging.getLogger("sayso.monitor")


class Refusal(SaysoError):
    """A mistake with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class TryLater(Refusal):
    """Nothing is wrong with the request: the monitor is overloaded, or something that it needs is away."""


class Deleted(Refusal):
    """It had been taken in before its conversation was deleted."""


def log_failure(doing: str, error: BaseException) -> None:
    """Where it happened, but not the exception's message, which may repeat what a user said."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error("%s failed with %s.\n%s", doing, type(error).__name__, frames)


def log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logger.setLevel(logging.INFO)
