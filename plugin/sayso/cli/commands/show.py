"""`sayso show`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import typer

from sayso.cli import options
from sayso.cli.answering import answer_each, chosen_transcripts

if TYPE_CHECKING:
    from sayso import Turn, Utterance


def register(app: typer.Typer) -> None:
    app.command()(show)


def show(
    transcript: options.TranscriptPath,
    format: options.FormatName = None,
    fields: options.Fields = [],
    conversation: options.ConversationId = None,
    models: options.Models = None,
    as_json: options.AsJson = False,
) -> None:
    """Print each utterance's act, class, readings and clauses.

    Example: sayso show meeting.vtt
    """
    transcripts = chosen_transcripts(transcript, format, fields, conversation)
    answer_each(transcripts, lambda chat: chat.turns, _describe, as_json=as_json, models=models)


def _describe(turns: list["Turn"]) -> Iterator[str]:
    for turn in turns:
        yield f"{turn.index} {turn.speaker}: {turn.text}"
        for utterance in turn.utterances:
            if utterance.fluent != turn.text:
                yield f'  "{utterance.fluent or utterance.text}"'
            yield from (f"    {name:8} {value}" for name, value in _analysis(utterance))


def _analysis(utterance: "Utterance") -> Iterator[tuple[str, str]]:
    if not utterance.english:
        yield "language", "not English, so it claims nothing"
    yield "act", f"{utterance.act} ({utterance.act_probabilities[utterance.act]:.2f})"
    if utterance.nsu:
        yield "class", str(utterance.nsu)
    for reading in utterance.readings:
        yield "reading", f"{reading.text} ({reading.probability:.2f})"
    if utterance.clauses:
        yield "clauses", ", ".join(map(str, utterance.clauses))
