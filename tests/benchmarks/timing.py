"""What the benchmarks share."""

import time
from statistics import quantiles

from sayso.evaluation.streams import unrelated_watches

FIRING = [
    "The user wants to book a table.",
    "The user wants to transfer money.",
    "The user is looking for a hotel.",
    "The user wants to rent a car.",
    "The user wants to listen to music.",
]


def watch_list(count):
    """Hypotheses, of which five fire on the task dialogues."""
    return [*FIRING, *unrelated_watches()][:count]


def timed(call, *args):
    """Milliseconds, and the result."""
    start = time.perf_counter()
    result = call(*args)
    return (time.perf_counter() - start) * 1000, result


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
