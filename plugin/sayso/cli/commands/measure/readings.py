"""`sayso measure readings`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Models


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
    low, high = report["interval"]
    total = f"{report['accuracy']:.1%} of {report['count']:,} (95% interval {low:.1%} to {high:.1%})"
    classes = (f"  {share:6.1%} {name}" for name, share in report["classes"].items())
    lines = [total, *classes, f"no reading: {report['no_reading']:.1%}"]
    print(json.dumps(report, indent=2) if as_json else "\n".join(lines))
