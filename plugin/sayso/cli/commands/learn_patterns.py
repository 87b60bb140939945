"""`sayso learn-patterns`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.output import complain, print_report


def register(app: typer.Typer) -> None:
    app.command("learn-patterns")(learn_patterns)


def learn_patterns(
    corpus: Annotated[list[Path], typer.Argument(help="Files of prose, or transcripts.")],
    format: Annotated[
        str | None,
        typer.Option("--format", help="prose, or a transcript format. The default is to tell from the file."),
    ] = None,
    fields: options.Fields = [],
    seed: Annotated[
        list[str], typer.Option(metavar="WORD", help="Start from this verb or noun. Repeat for more.")
    ] = [],
    min_shared: Annotated[int, typer.Option(min=1, help="Anchor sets that two templates must share.")] = 2,
    as_json: options.AsJson = False,
) -> None:
    """Propose entailment patterns from facts that a corpus tells in more than one way.

    Example: sayso learn-patterns tickets.txt > patterns.yml
    """
    from sayso.training.patterns.corpus import documents
    from sayso.training.patterns.learning import learn, patterns_file

    named = options.named_fields(fields)
    proposals = learn(
        (document for path in corpus for document in documents(path, format, named)), seed, min_shared
    )
    print_report([asdict(proposal) for proposal in proposals], patterns_file(proposals).splitlines(), as_json)
    if not proposals:
        complain("No pattern was found. Give a larger corpus, or try --min-shared 1.")
