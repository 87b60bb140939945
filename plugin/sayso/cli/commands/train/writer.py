"""`sayso train writer`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import Data
from sayso.cli.training import Out, training_into


def register(app: typer.Typer) -> None:
    app.command()(writer)


def writer(
    data: Data,
    out: Out = Path("models"),
    passes: Annotated[int, typer.Option(min=1, help="Passes over the cases.")] = 1,
) -> None:
    """Train the profile writer. Run it again to resume. Example: sayso train writer data/"""
    with training_into(out):
        from sayso.training.writer.recipe import train_writer

        train_writer(data, out, passes)
