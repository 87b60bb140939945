"""`sayso ask`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from sayso.cli import options
from sayso.cli.answering import answer_each, chosen_transcripts
from sayso.cli.output import ExitStatus, evidence_lines
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.results import Verdict

_STATUSES = {
    Label.ENTAILED: ExitStatus.OK,
    Label.CONTRADICTED: ExitStatus.CONTRADICTED,
    Label.UNKNOWN: ExitStatus.UNKNOWN,
}


def register(app: typer.Typer) -> None:
    app.command()(ask)


def ask(
    transcript: options.TranscriptPath,
    hypothesis: Annotated[str, typer.Argument(metavar="HYPOTHESIS", help="A statement, in quotes.")],
    since: Annotated[int | None, typer.Option(help="The first turn that counts. Turns start at 0.")] = None,
    at: Annotated[int | None, typer.Option(help="The last turn that counts.")] = None,
    proof: Annotated[bool, typer.Option("--proof", help="Also print the steps behind the verdict.")] = False,
    status: Annotated[
        bool, typer.Option("--status", help="Exit with 0 if entailed, 3 if contradicted, 4 if unknown.")
    ] = False,
    format: options.FormatName = None,
    fields: options.Fields = [],
    conversation: options.ConversationId = None,
    reasoner: options.ReasonerName = "default",
    patterns: options.PatternsFile = None,
    models: options.Models = None,
    as_json: options.AsJson = False,
) -> None:
    """Say whether a transcript entails a statement.

    Example: sayso ask chat.txt "The user is vegetarian."
    """
    from sayso.inference.checks import check_hypothesis

    check_hypothesis(hypothesis)  # Here, so that no one conversation is blamed for it.
    transcripts = chosen_transcripts(transcript, format, fields, conversation)
    if status and len(transcripts) > 1:
        raise SaysoError(
            f"--status gives one verdict, and {transcript} has {len(transcripts):,} conversations. "
            "Pick one with --conversation."
        )
    verdicts = answer_each(
        transcripts,
        lambda chat: chat.ask(hypothesis, since=since, at=at),
        partial(_describe, proof=proof),
        as_json=as_json,
        reasoner=reasoner,
        patterns=patterns,
        models=models,
    )
    if status:
        raise typer.Exit(_STATUSES[verdicts[0].label].value)


def _describe(verdict: Verdict, *, proof: bool) -> Iterator[str]:
    yield f"{verdict.label} ({verdict.probabilities[verdict.label]:.2f})"
    yield from evidence_lines(verdict.evidence)
    if proof:
        yield "proof:"
        yield from (f"  {step.reasoner}: {step.text}" for step in verdict.proof)
