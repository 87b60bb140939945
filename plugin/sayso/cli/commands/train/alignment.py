"""`sayso train alignment`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.training import Out, training_into


def register(app: typer.Typer) -> None:
    app.command()(alignment)


def alignment(
    data: Annotated[Path, typer.Argument(help="A data folder that holds corpora/entailment/.")],
    out: Out = Path("models"),
) -> None:
    """Fit the alignment reasoner: its term, clause and path models, and its three-way head.

    Example: sayso train alignment data/
    """
    with training_into(out):
        from sayso.training.alignment.train import train_alignment

        print(train_alignment(data, out))
