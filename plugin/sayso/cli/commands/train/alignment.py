"""`sayso train alignment`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.models.shipped import WEIGHTS


def register(app: typer.Typer) -> None:
    app.command()(alignment)


def alignment(
    data: Annotated[Path, typer.Argument(help="A data folder that holds corpora/entailment/.")],
    out: Annotated[Path, typer.Option(help="The folder to write the models to.")] = WEIGHTS,
) -> None:
    """Fit the alignment reasoner: its term, clause and path models, and its three-way head.

    Example: sayso train alignment data/
    """
    from sayso.training.alignment.train import train_alignment

    print(train_alignment(data, out))
