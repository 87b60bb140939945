"""`sayso measure claims`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Models
from sayso.cli.output import print_report
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command()(claims)


def claims(
    file: Annotated[Path, typer.Argument(help="Dialogues with their reference facts.")],
    category: Annotated[list[str] | None, typer.Option(help="Only dialogues of this category.")] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="Print every claim, for a judge to read.")] = False,
    models: Models = None,
    as_json: AsJson = False,
) -> None:
    """Count the reference facts that profiles hold. Example: sayso measure claims notes.txt"""
    from sayso.evaluation.claim_cases import read_claim_cases
    from sayso.evaluation.claims import profiled, summarise

    cases = [case for case in read_claim_cases(file) if not category or case.category in category]
    if not any(case.lines for case in cases):
        raise SaysoError(f"There are no reference facts to measure in {file}. See docs/training.md.")
    results = profiled(cases, models=models)
    if sheet:
        for result in results:
            print(*result.sheet(), "", sep="\n")
        return
    report = summarise(list(results))
    print_report(report, (f"{name}: {json.dumps(value)}" for name, value in report.items()), as_json)
