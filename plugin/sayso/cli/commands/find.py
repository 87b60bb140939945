"""`sayso find`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.answering import answer_each, chosen_transcripts
from sayso.cli.output import evidence_lines
from sayso.results import Match


def register(app: typer.Typer) -> None:
    app.command()(find)


def find(
    transcript: options.TranscriptPath,
    pattern: Annotated[
        str, typer.Argument(metavar="PATTERN", help="A statement with ?variables, in quotes.")
    ],
    format: options.FormatName = None,
    fields: options.Fields = [],
    conversation: options.ConversationId = None,
    reasoner: options.ReasonerName = "default",
    patterns: options.PatternsFile = None,
    models: options.Models = None,
    as_json: options.AsJson = False,
) -> None:
    """Find the values that make a statement true, best first.

    Example: sayso find chat.txt "The user lives in ?place"
    """
    answer_each(
        chosen_transcripts(transcript, format, fields, conversation),
        lambda chat: chat.find(pattern),
        _describe,
        as_json=as_json,
        reasoner=reasoner,
        patterns=patterns,
        models=models,
    )


def _describe(matches: list[Match]) -> Iterator[str]:
    if not matches:
        yield "no match"
    for match in matches:
        bindings = ", ".join(f"{name} = {value}" for name, value in match.bindings.items())
        yield f"{bindings} ({match.probability:.2f})"
        yield from evidence_lines(match.evidence)
