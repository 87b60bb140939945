"""`sayso measure false-alarms`, `long-range`, `profile` and `ablation`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Data
from sayso.cli.output import print_report

Cases = Annotated[Path, typer.Argument(help="Labelled cases, as for `sayso eval`.")]


def register(app: typer.Typer) -> None:
    for command in (false_alarms, long_range, profile, ablation):
        app.command()(command)


def false_alarms(data: Data, as_json: AsJson = False) -> None:
    """Run 50 unrelated watches over 100 task dialogues. Example: sayso measure false-alarms data/"""
    from sayso.evaluation import streams

    _print(streams.false_alarms(data), as_json)


def long_range(data: Data, as_json: AsJson = False) -> None:
    """Ask at the end of dialogues with hundreds of turns. Example: sayso measure long-range data/"""
    from sayso.evaluation import streams

    _print(streams.long_range(data), as_json)


def profile(cases: Cases, as_json: AsJson = False) -> None:
    """See what another model recovers from the profile alone. Example: sayso measure profile cases.jsonl"""
    from sayso.evaluation import streams
    from sayso.evaluation.cases import read_cases

    _print(streams.profile_recovery(read_cases(cases)), as_json)


def ablation(cases: Cases, as_json: AsJson = False) -> None:
    """Accuracy with and without the gate. Example: sayso measure ablation cases.jsonl"""
    from sayso.evaluation.ablation import ablation
    from sayso.evaluation.cases import read_cases

    _print(ablation(read_cases(cases)), as_json)


def _print(report: Mapping[str, object], as_json: bool) -> None:
    print_report(report, (f"{name}: {json.dumps(value)}" for name, value in report.items()), as_json)
