"""Live conversations behind an HTTP API and a page, on one machine or many."""

from collections.abc import Iterator
from contextlib import contextmanager

from sayso.errors import SaysoError


@contextmanager
def needs_extra(feature: str) -> Iterator[None]:
    """Wrap the imports of anything here: the libraries behind them are optional."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SaysoError(
            f"{feature} needs the `monitor` extra, and {error.name} is not installed. "
            'In Sayso\'s folder, run: pip install ".[monitor]"'
        ) from None
