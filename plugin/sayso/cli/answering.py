"""The steps that `ask`, `find`, `profile` and `show` share: read a file, replay it, print a result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from sayso.cli.options import named_fields
from sayso.cli.output import print_json, print_lines, print_report
from sayso.errors import SaysoError
from sayso.transcripts import Transcript, read_transcripts

if TYPE_CHECKING:
    from sayso import Conversation

T = TypeVar("T")
_MOST_LISTED = 10


def chosen_transcripts(path: str, format: str | None, fields: list[str], id: str | None) -> list[Transcript]:
    return chosen(read_transcripts(path, format, fields=named_fields(fields)), id, path)


def chosen(transcripts: list[Transcript], id: str | None, path: str) -> list[Transcript]:
    wanted = [transcript for transcript in transcripts if id in (None, transcript.id)]
    if not wanted:
        raise SaysoError(f"{path} has no conversation {id!r}. It has {listing(t.id for t in transcripts)}.")
    return wanted


@contextmanager
def named_in_errors(transcript: Transcript) -> Iterator[None]:
    try:
        yield
    except SaysoError as error:
        raise SaysoError(f"Conversation {transcript.id!r}: {error}") from None


def listing(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - _MOST_LISTED:,} more" if len(distinct) > _MOST_LISTED else ""
    return ", ".join(map(repr, distinct[:_MOST_LISTED])) + more


def answer_each(
    transcripts: list[Transcript],
    question: Callable[["Conversation"], T],
    describe: Callable[[T], Iterable[str]],
    *,
    as_json: bool,
    **options: Any,
) -> list[T]:
    """Print each conversation's answer, under its id if there are several."""
    from sayso import Conversation

    def answer(transcript: Transcript, chat: Conversation) -> T:
        chat.extend(transcript.turns)
        return question(chat)

    if len(transcripts) == 1:
        only = answer(transcripts[0], Conversation(**options))
        print_report(only, describe(only), as_json)
        return [only]
    answers: list[T] = []
    for transcript in transcripts:
        heading = [*([""] if answers else []), f"== {transcript.id} =="]
        chat = Conversation(**options)
        with named_in_errors(transcript):
            answers.append(answer(transcript, chat))
        if not as_json:
            print_lines([*heading, *describe(answers[-1])])
    if as_json:
        print_json([{"conversation": t.id, "result": a} for t, a in zip(transcripts, answers, strict=True)])
    return answers
