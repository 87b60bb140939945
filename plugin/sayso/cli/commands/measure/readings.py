"""`sayso measure readings`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Models
from sayso.cli.output import accuracy_of, print_report
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command()(readings)


def readings(
    file: Annotated[Path, typer.Argument(help='Fragments with a "resolved" sentence, or a folder of cases.')],
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Only the fifth that training leaves out.")
    ] = False,
    models: Models = None,
    as_json: AsJson = False,
) -> None:
    """How often a fragment's top reading and its reference entail each other, by the untuned large model.

    Example: sayso measure readings data/cases/nsu.dev.jsonl
    """
    from sayso.evaluation.readings import read_resolved, score_readings

    cases = [case for case in read_resolved(file) if case.is_held_out or not held_out]
    if not cases:
        raise SaysoError(f"None of the cases in {file} is in the held-out fifth. Leave out --held-out.")
    report = score_readings(cases, models)
    classes = (f"  {share:6.1%} {name}" for name, share in report["classes"].items())
    print_report(report, [accuracy_of(report), *classes, f"no reading: {report['no_reading']:.1%}"], as_json)
