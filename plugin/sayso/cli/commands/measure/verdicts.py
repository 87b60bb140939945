"""`sayso measure false-alarms`, `long-range`, `profile` and `ablation`. Each prints JSON."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import Data

Cases = Annotated[Path, typer.Argument(help="Labelled cases, as for `sayso eval`.")]


def register(app: typer.Typer) -> None:
    for command in (false_alarms, long_range, profile, ablation):
        app.command()(command)


def false_alarms(data: Data) -> None:
    """Run 50 unrelated watches over 100 task dialogues. Example: sayso measure false-alarms data/"""
    from sayso.evaluation import streams

    print(json.dumps(streams.false_alarms(data), indent=2))


def long_range(data: Data) -> None:
    """Ask at the end of dialogues with hundreds of turns. Example: sayso measure long-range data/"""
    from sayso.evaluation import streams

    print(json.dumps(streams.long_range(data), indent=2))


def profile(cases: Cases) -> None:
    """See what another model recovers from the profile alone. Example: sayso measure profile cases.jsonl"""
    from sayso.evaluation import streams
    from sayso.evaluation.cases import read_cases

    print(json.dumps(streams.profile_recovery(read_cases(cases)), indent=2))


def ablation(cases: Cases) -> None:
    """Accuracy as each stage is added. Example: sayso measure ablation cases.jsonl"""
    from sayso.evaluation.ablation import ablation
    from sayso.evaluation.cases import read_cases

    print(json.dumps(ablation(read_cases(cases)), indent=2))
