"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

TranscriptPath = Annotated[
    str, typer.Argument(metavar="TRANSCRIPT", help="A transcript file, or - for standard input.")
]
Format = Annotated[
    str | None,
    typer.Option("--format", help="text, json, jsonl, csv, tsv or vtt. The default is the file's extension."),
]
ConversationId = Annotated[
    str | None, typer.Option("--conversation", metavar="ID", help="Only this one of a file's conversations.")
]
Reasoner = Annotated[str, typer.Option("--reasoner", help="default, or symbolic for no large model.")]
Patterns = Annotated[Path | None, typer.Option("--patterns", help="Your own entailment patterns.")]
Models = Annotated[Path | None, typer.Option("--models", help="A folder written by `sayso train`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="The data folder that docs/training.md describes.")]

# Of the long-running commands.
Watches = Annotated[Path | None, typer.Option(help="A YAML file of watches, added to the stored ones.")]
Threads = Annotated[int | None, typer.Option(help="The threads of a model call.")]
Room = Annotated[int, typer.Option(min=1, help="Conversations kept in memory. A long one counts as several.")]
