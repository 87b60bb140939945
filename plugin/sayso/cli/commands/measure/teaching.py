"""`sayso measure teaching`."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from sayso.cli import options
from sayso.cli.output import print_report


def register(app: typer.Typer) -> None:
    app.command()(teaching)


def teaching(
    data: options.Data,
    tuning: Annotated[
        bool,
        typer.Option("--tuning", help="Use the watches that the method was tuned on."),
    ] = False,
    reasoner: options.ReasonerName = "default",
    models: options.Models = None,
    threads: options.Threads = None,
    as_json: options.AsJson = False,
) -> None:
    """A watch's errors on real messages, with 0 to 64 examples of each answer.

    Example: sayso measure teaching data/
    """
    from sayso.evaluation.teaching import REPORTED, TUNING, Trial, score_teaching
    from sayso.settings import configure

    configure(threads=threads)
    report = score_teaching(data, Trial(reasoner, models), TUNING if tuning else REPORTED)
    print_report(report, _lines(report), as_json)


def _lines(report: dict[str, Any]) -> Iterator[str]:
    row = (
        "  {yes:>2} yes, {no:>2} no: {errors:5.1%} wrong, {fewer:4.0%} fewer ({0:.0%} to {1:.0%}); "
        "{better:.0%} of draws better, {worse:.0%} worse"
    )
    for name, curve in report["groups"].items():
        yield f"{name}, {curve[0]['messages']:,} messages"
        yield from (row.format(*point["interval"], **point) for point in curve)
    yield "% wrong, in the same order"
    for name, curve in (report["watches"] | {"Unrelated messages": report["unrelated"]}).items():
        yield "".join(f"{100 * point['errors']:6.1f}" for point in curve) + f"  {name}"
