"""`sayso measure find`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.output import print_report


def register(app: typer.Typer) -> None:
    app.command()(find)


def find(
    data: Annotated[Path, typer.Argument(help="A data folder that holds corpora/task/sgd.dev.jsonl.gz.")],
    reasoner: options.ReasonerName = "default",
    as_json: options.AsJson = False,
) -> None:
    """Precision, recall and F1 of `find` against the slot values of task dialogues.

    Example: sayso measure find data/
    """
    from sayso.evaluation.cases import Part
    from sayso.evaluation.find import score_find
    from sayso.evaluation.task_dialogues import task_dialogues

    report = score_find(task_dialogues(data, Part.REPORT), reasoner=reasoner)
    row = "{:<14} precision {precision:6.1%}  recall {recall:6.1%}  F1 {f1:6.1%}  of {values} values"
    print_report(report, (row.format(name, **scores) for name, scores in report.items()), as_json)
