"""`sayso measure readings`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Models
from sayso.cli.output import accuracy_of, print_report


def register(app: typer.Typer) -> None:
    app.command()(readings)


def readings(
    file: Annotated[Path, typer.Argument(help='Labelled fragments, each with a "resolved" sentence.')],
    models: Models = None,
    as_json: AsJson = False,
) -> None:
    """How often a fragment's top reading and its reference entail each other, by the untuned large model.

    Example: sayso measure readings data/cases/nsu.dev.jsonl
    """
    from sayso.evaluation.readings import read_resolved, score_readings

    report = score_readings(read_resolved(file), models)
    classes = (f"  {share:6.1%} {name}" for name, share in report["classes"].items())
    print_report(report, [accuracy_of(report), *classes, f"no reading: {report['no_reading']:.1%}"], as_json)
