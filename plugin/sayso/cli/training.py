"""What the `sayso train` commands share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from sayso.errors import SaysoError

Out = Annotated[Path, typer.Option(help="The folder to write to. Name it with Conversation(models=...).")]


@contextmanager
def training_into(out: Path) -> Iterator[None]:
    """Find out before a long training, not after it, that its result cannot be saved."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("sayso.training").setLevel(logging.INFO)
    try:
        out.mkdir(parents=True, exist_ok=True)
        yield
    except ModuleNotFoundError as error:
        raise SaysoError(
            f"Training needs {error.name}. Install Sayso's `train` extra: pip install '.[train]'"
        ) from error
    except OSError as error:
        raise SaysoError(
            f"{error.filename or out} cannot be used: {error.strerror}. Name another --out."
        ) from error
