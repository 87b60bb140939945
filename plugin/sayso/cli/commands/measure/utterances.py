"""`sayso measure acts`, `nsu` and `labelling`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson, Models
from sayso.cli.output import accuracy_of, print_report

Fragments = Annotated[Path, typer.Argument(help="Labelled fragments, as `sayso label` writes them.")]


def register(app: typer.Typer) -> None:
    for command in (acts, nsu, labelling):
        app.command()(command)


def acts(
    file: Annotated[Path, typer.Argument(help="Annotated dialogues, as in docs/utterances.md.")],
    bare: Annotated[
        bool, typer.Option("--bare", help="Lower-case the text and strip its punctuation.")
    ] = False,
    models: Models = None,
    as_json: AsJson = False,
) -> None:
    """Act accuracy, and F1 of the words removed as disfluent.

    Example: sayso measure acts data/corpora/acts/swda.dev.jsonl.gz --bare
    """
    from sayso.evaluation.annotated import read_annotated
    from sayso.evaluation.utterances import score_annotated

    report = score_annotated(read_annotated(file), models, stripped=bare)
    words = ", ".join(f"{name} {share:.1%}" for name, share in report["removed_words"].items())
    print_report(report, [f"acts: {accuracy_of(report['acts'])}", f"removed words: {words}"], as_json)


def nsu(file: Fragments, models: Models = None, as_json: AsJson = False) -> None:
    """Accuracy of the fragment classes.

    Example: sayso measure nsu data/cases/nsu.dev.jsonl
    """
    from sayso.evaluation.fragments import read_fragments
    from sayso.evaluation.utterances import score_fragments

    report = score_fragments(read_fragments(file), models)
    classes = (f"  {share:6.1%} {name}" for name, share in report["recall"].items())
    print_report(report, [accuracy_of(report), *classes], as_json)


def labelling(
    file: Fragments,
    data: Annotated[Path | None, typer.Option(help="A data folder, whose corpora join the pool.")] = None,
    runs: Annotated[int, typer.Option(min=1, help="Simulations to average.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Simulate `sayso label` from scratch on Sayso's examples, against labelling at random.

    Example: sayso measure labelling data/cases/nsu.dev.jsonl --data data/
    """
    from sayso.evaluation.fragments import read_fragments
    from sayso.training.active import simulate
    from sayso.training.fragment_sources import corpus_fragments, written_fragments
    from sayso.training.fragments import examples_of

    test = examples_of(read_fragments(file), 1.0)
    pool = examples_of([*written_fragments(), *corpus_fragments(data)], 1.0)
    curves = simulate(pool, test, (50, 100, 150, 200, 300), runs)
    rows = (
        f"{size:4} labels: least certain {share:.1%}, random {curves['random'][size]:.1%}"
        for size, share in curves["least_certain"].items()
    )
    print_report(curves, rows, as_json)
