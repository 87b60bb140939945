"""`sayso measure alignment`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.cli import options
from sayso.cli.output import print_report


def register(app: typer.Typer) -> None:
    app.command()(alignment)


def alignment(
    data: Annotated[Path, typer.Argument(help="A data folder that holds corpora/entailment/.")],
    as_json: options.AsJson = False,
) -> None:
    """The thesis's comparisons, by kind of hypothesis: with and without structure, distance against path.

    Example: sayso measure alignment data/
    """
    from sayso.training.alignment.comparison import compare_on_convent

    report = compare_on_convent(data)
    print_report(report, (_row(name, scores) for name, scores in report.items()), as_json)


def _row(name: str, scores: dict[str, Any]) -> str:
    low, high = scores["interval"]
    kinds = (f"{kind} {each['accuracy']:.1%} of {each['cases']}" for kind, each in scores["kinds"].items())
    test = f"  p against basic {scores['p_against_basic']:.3f}" if "p_against_basic" in scores else ""
    return f"{name:<20} {scores['accuracy']:.1%} ({low:.1%} to {high:.1%})  {'  '.join(kinds)}{test}"
