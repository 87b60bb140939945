"""`sayso train cases`, `relevance`, `adapters`, `skim` and `combiners`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import Data
from sayso.cli.training import Out, training_into
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    for command in (cases, relevance, adapters, skim, combiners):
        app.command()(command)


def cases(
    files: Annotated[list[Path], typer.Argument(help="Labelled cases, as for `sayso eval`.")],
    out: Out = Path("models"),
    passes: Annotated[int, typer.Option(min=1, help="Passes over your cases.")] = 3,
) -> None:
    """Tune the reader on your own cases. Example: sayso train cases cases.txt --out my_models/"""
    from sayso.evaluation.cases import read_cases

    own = [case for file in files for case in read_cases(file)]
    if not own:
        raise SaysoError(f"There are no cases in {', '.join(map(str, files))}. See docs/training.md.")
    with training_into(out):
        from sayso.training.reader.recipe import tune_reader

        tune_reader(own, out, passes)
    print(f"Wrote the adapters to {out}")


def relevance(data: Data, out: Out = Path("models")) -> None:
    """Rebuild the relevance score. Example: sayso train relevance data/"""
    with training_into(out):
        from sayso.training.relevance import train_relevance

        train_relevance(data, out)


def adapters(
    data: Data,
    out: Out = Path("models"),
    scale: Annotated[float, typer.Option(min=0.001, help="Multiplies the cases. Try 10 on a GPU.")] = 1,
) -> None:
    """Train the reader on. Run it again to resume. Example: sayso train adapters data/"""
    with training_into(out):
        from sayso.training.reader.recipe import train_reader

        train_reader(data, out, scale)


def skim(data: Data, out: Out = Path("models")) -> None:
    """Fit the skim to the reader in --out, or the shipped one. Example: sayso train skim data/"""
    with training_into(out):
        from sayso.training.skim import train_skim

        train_skim(data, out)


def combiners(data: Data, out: Out = Path("models")) -> None:
    """Fit the combiners to the models in --out, or the shipped ones. Example: sayso train combiners data/"""
    with training_into(out):
        from sayso.training.combiner import train_combiners

        train_combiners(data, out)
