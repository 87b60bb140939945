"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.errors import SaysoError
from sayso.transcripts.named_fields import NamedFields

TranscriptPath = Annotated[
    str, typer.Argument(metavar="TRANSCRIPT", help="A transcript file, or - for standard input.")
]
FormatName = Annotated[
    str | None,
    typer.Option(
        "--format", help="text, json, jsonl, csv, tsv, vtt or srt. The default is the file's extension."
    ),
]
Fields = Annotated[
    list[str],
    typer.Option(
        "--field",
        metavar="PART=NAME",
        help="The column or key that holds the speaker, text, time, id or turns. Give it once for each.",
    ),
]
ConversationId = Annotated[
    str | None, typer.Option("--conversation", metavar="ID", help="Only this one of a file's conversations.")
]
ReasonerName = Annotated[str, typer.Option("--reasoner", help="default, or symbolic for no large model.")]
PatternsFile = Annotated[Path | None, typer.Option("--patterns", help="Your own entailment patterns.")]
Models = Annotated[Path | None, typer.Option("--models", help="A folder written by `sayso train`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="The data folder that docs/training.md describes.")]

# Of the long-running commands.
WatchesFile = Annotated[Path | None, typer.Option(help="A YAML file of watches, added to the stored ones.")]
Threads = Annotated[int | None, typer.Option(help="The threads for model calls.")]
Room = Annotated[int, typer.Option(min=1, help="Conversations kept in memory. A long one counts as several.")]


def named_fields(given: list[str]) -> dict[str, str]:
    """The values of --field, as `read_transcripts` takes them."""
    fields = {}
    for option in given:
        part, equals, name = (piece.strip() for piece in option.partition("="))
        if not equals:
            raise SaysoError(f"--field {option} does not say what it holds. Write it as in speaker={option}.")
        fields[part.lower()] = name
    NamedFields(fields)  # A wrong part fails here, and not once for each file.
    return fields
