"""`sayso profile`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.answering import answer_each, chosen_transcripts, listing
from sayso.cli.output import evidence_lines
from sayso.errors import SaysoError
from sayso.results import Claim
from sayso.transcripts import Transcript


def register(app: typer.Typer) -> None:
    app.command()(profile)


def profile(
    transcript: options.TranscriptPath,
    speaker: Annotated[
        str | None, typer.Argument(metavar="[SPEAKER]", help="Whose claims. The default is everybody's.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="Add the claims that have ended.")] = False,
    format: options.Format = None,
    fields: options.Fields = None,
    conversation: options.ConversationId = None,
    reasoner: options.Reasoner = "default",
    patterns: options.Patterns = None,
    models: options.Models = None,
    as_json: options.AsJson = False,
) -> None:
    """List a speaker's facts, beliefs, desires and intents.

    Example: sayso profile chat.txt user --history
    """
    transcripts = chosen_transcripts(transcript, format, fields, conversation)
    if speaker is not None:
        _check_speaker(speaker, transcripts)
    answer_each(
        transcripts,
        lambda chat: [
            claim
            for name in (chat.speakers if speaker is None else [speaker])
            for claim in chat.profile(name, history=history)
        ],
        _describe,
        as_json=as_json,
        reasoner=reasoner,
        patterns=patterns,
        models=models,
    )


def _check_speaker(name: str, transcripts: list[Transcript]) -> None:
    """A misspelt name must not pass for someone who claimed nothing."""
    from sayso.language.cast import Cast

    speakers = dict.fromkeys(turn.speaker for transcript in transcripts for turn in transcript.turns)
    if name not in speakers and not any(Cast((speaker,)).named(name) for speaker in speakers):
        raise SaysoError(f"{name!r} does not speak in this transcript. Name one of {listing(speakers)}.")


def _describe(claims: list[Claim]) -> Iterator[str]:
    if not claims:
        yield "no claims"
    for claim in claims:
        ended = "" if claim.until is None else f", ended by turn {claim.until}"
        yield f"{claim.text} ({claim.kind}, {claim.probability:.2f}, since turn {claim.since}{ended})"
        yield from evidence_lines(claim.evidence)
