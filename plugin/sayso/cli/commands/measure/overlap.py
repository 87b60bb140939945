"""`sayso measure overlap`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.output import print_report
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command()(overlap)


def overlap(
    train: Annotated[Path, typer.Argument(help="Labelled cases to set the thresholds on.")],
    test: Annotated[Path, typer.Argument(help="Labelled cases to measure on.")],
    as_json: options.AsJson = False,
) -> None:
    """The accuracy of word overlap and of word similarity, as baselines.

    Example: sayso measure overlap rte3.train.jsonl.gz rte3.dev.jsonl.gz
    """
    from sayso.evaluation.cases import read_cases
    from sayso.evaluation.overlap import overlap_baselines

    cases = {file: read_cases(file) for file in (train, test)}
    for file, found in cases.items():
        if not found:
            raise SaysoError(f"{file} holds no cases. The format is in docs/training.md.")
    report = overlap_baselines(cases[train], cases[test])
    row = "{:<8} threshold {threshold:.2f}  accuracy {accuracy:6.1%}"
    print_report(report, (row.format(name, **scores) for name, scores in report.items()), as_json)
