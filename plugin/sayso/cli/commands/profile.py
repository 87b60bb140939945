"""`sayso profile`."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.cli import options
from sayso.cli.answering import answer_each, chosen, listing, named_in_errors
from sayso.cli.output import evidence_lines, print_report
from sayso.errors import SaysoError
from sayso.limits import NAME_CHARACTERS
from sayso.results import Claim
from sayso.transcripts import Transcript, read_transcripts
from sayso.transcripts.archive import archive_files

Files = dict[str, list[Transcript]]


def register(app: typer.Typer) -> None:
    app.command()(profile)


def profile(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="TRANSCRIPT... [SPEAKER]",
            help="Files, folders or - for standard input, and then whose claims. "
            "The default is everybody's, or across conversations the user's.",
        ),
    ],
    across: Annotated[
        bool,
        typer.Option("--across", help="One profile across a file's conversations, as for several files."),
    ] = False,
    history: Annotated[
        bool, typer.Option("--history", help="Add the claims that have ended or lapsed.")
    ] = False,
    format: options.FormatName = None,
    fields: options.Fields = [],
    conversation: options.ConversationId = None,
    reasoner: options.ReasonerName = "default",
    patterns: options.PatternsFile = None,
    models: options.Models = None,
    as_json: options.AsJson = False,
) -> None:
    """List what a speaker has said about themselves, in one conversation or across several.

    Example: sayso profile chat.txt user --history
    """
    files, paths, speaker = _files_and_speaker(words, format, options.named_fields(fields))
    wanted = chosen(_all_in(files), conversation, ", ".join(paths))
    _check_speaker(speaker, wanted)
    settings: dict[str, Any] = {"reasoner": reasoner, "patterns": patterns, "models": models}
    if across or len(paths) > 1 or Path(paths[0]).is_dir():
        claims = _across(_in_order(files, conversation), speaker or "user", history, settings)
        print_report(claims, _describe(claims), as_json)
        return
    answer_each(
        wanted,
        lambda chat: [
            claim
            for name in (chat.speakers if speaker is None else [speaker])
            for claim in chat.profile(name, history=history)
        ],
        _describe,
        as_json=as_json,
        **settings,
    )


def _files_and_speaker(
    words: list[str], format: str | None, fields: dict[str, str]
) -> tuple[Files, list[str], str | None]:
    """The files, the paths that named them, and the speaker if one is named.

    The last of several words is a path only if it exists and names nobody, since a folder may be `bot`.
    """

    def read(paths: list[str]) -> Files:
        files = archive_files(paths, any_extension=format is not None)
        return {file: read_transcripts(file, format, fields=fields) for file in files}

    *paths, last = words
    if not paths:
        return read(words), words, None
    files = read(paths)
    if _speaks(last, _all_in(files)):
        return files, paths, last
    if last != "-" and not Path(last).exists():
        _check_speaker(last, _all_in(files), ", and is no file either" if Path(last).suffix else "")
    return files | read([last]), words, None


def _all_in(files: Files) -> list[Transcript]:
    return [transcript for held in files.values() for transcript in held]


def _speakers(transcripts: list[Transcript]) -> dict[str, None]:
    return dict.fromkeys(turn.speaker for transcript in transcripts for turn in transcript.turns)


def _speaks(name: str, transcripts: list[Transcript]) -> bool:
    from sayso.language.cast import Cast

    return any(Cast((speaker,)).named(name) for speaker in _speakers(transcripts))


def _check_speaker(name: str | None, transcripts: list[Transcript], remark: str = "") -> None:
    """Refuse a name that never speaks, so that a misspelt one does not pass for someone with no claims."""
    if name is not None and not _speaks(name, transcripts):
        speakers = listing(_speakers(transcripts))
        raise SaysoError(f"{name!r} does not speak in this transcript{remark}. Name one of {speakers}.")


def _in_order(files: Files, id: str | None) -> list[Transcript]:
    """The transcripts by their first times, if all have one. Each id says which file it is from."""
    transcripts = [
        replace(transcript, id=f"{file}#{transcript.id}" if len(held) > 1 else file)
        for file, held in files.items()
        for transcript in held
        if id in (None, transcript.id)
    ]
    starts = {transcript.id: start for transcript in transcripts if (start := _start_of(transcript))}
    return sorted(transcripts, key=lambda t: starts[t.id]) if len(starts) == len(transcripts) else transcripts


def _start_of(transcript: Transcript) -> float | None:
    from sayso.english.dates import moment_of

    return next((moment.timestamp() for turn in transcript.turns if (moment := moment_of(turn.time))), None)


def _across(
    transcripts: list[Transcript], speaker: str, history: bool, settings: dict[str, Any]
) -> list[Claim]:
    from sayso import Conversation, Profile

    _check_speaker(speaker, transcripts)
    person = Profile()
    for transcript in transcripts:
        chat = Conversation(**settings)
        with named_in_errors(transcript):
            chat.extend(transcript.turns)
            person.update(chat, speaker, id=transcript.id[-NAME_CHARACTERS:])
    return person.claims(history=history)


def _describe(claims: list[Claim]) -> Iterator[str]:
    if not claims:
        yield "no claims"
    for claim in claims:
        yield f"{claim.text} ({claim.kind}, {claim.probability:.2f}, {_turns_of(claim)})"
        dates = [*_dated("said on", claim.said_at), *_dated("lapses on", claim.lapses_at)]
        yield "  " + ", ".join([claim.topic, claim.span, *dates])
        for quote, line in zip(claim.evidence, evidence_lines(claim.evidence), strict=True):
            yield f"  {quote.conversation},{line[1:]}" if quote.conversation else line


def _turns_of(claim: Claim) -> str:
    """When the claim held: by turn, or just whether it holds if it comes from several conversations."""
    if any(quote.conversation for quote in claim.evidence):
        return "holds" if claim.until is None else "no longer holds"
    return f"since turn {claim.since}" + ("" if claim.until is None else f", ended by turn {claim.until}")


def _dated(what: str, moment: datetime | None) -> list[str]:
    return [f"{what} {moment.date()}"] if moment else []
