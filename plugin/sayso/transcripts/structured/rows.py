"""Gather records of one turn each, which are rows or JSON objects, into conversations."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sayso.errors import SaysoError
from sayso.limits import Time
from sayso.plain_data import given
from sayso.transcripts.named_fields import NAME_IT, NAME_THEM
from sayso.transcripts.structured.fields import WORDS, Layout, as_id, layout_of
from sayso.transcripts.structured.grouping import guess_ids
from sayso.transcripts.transcript import Message, Source, Transcript, plain_name, with_one_spelling

_UNSPOKEN = "a system or tool message (to keep such turns, call the field 'speaker', not 'role')"
_UNSPOKEN_PART = re.compile("tool|reasoning|thinking|document")
_NO_ID = "this turn has no conversation id, and others have one. Fill it in on every turn."


class _TurnRow(NamedTuple):
    place: str
    conversation: str
    others: dict[str, str]  # The fields that may turn out to be the conversation's id.
    message: Message
    losses: int  # How many records that may be of its conversation could not be read, before it.


class Rows:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._rows: list[_TurnRow] = []
        self._losses: Counter[str] = Counter()  # By conversation, where that is known.
        self._sure_ids: set[str] = set()

    def add(self, place: str, record: Mapping[Any, Any]) -> None:
        layout = layout_of(tuple(record))
        speaker = _speaker(record, layout)
        if layout.has_roles and _is_unspoken(speaker, record):
            self._source.leave_out(place, _UNSPOKEN)
        elif (text := _text(record, layout)) is None:
            self._source.leave_out(place, "a message with no words, such as a picture or a tool's result")
        else:
            time = record.get(layout.time)
            time = time.strip() or None if isinstance(time, str) else time
            message = Message(speaker, text, record.get("segment") is not False, time)
            others = {name: as_id(record[name]) for name in layout.others}
            self._add(place, message, id := _conversation(record), others)
            if id and layout.has_sure_ids:
                self._sure_ids.add(id)

    def add_message(self, place: str, message: Message) -> None:
        self._add(place, message, "", {})

    def lose(self, record: Mapping[str, Any]) -> None:
        """A record could not be read. A blank turn will stand for it, wherever it may have belonged."""
        conversation = ""
        with suppress(SaysoError):
            conversation = _conversation(record)
        self._losses[conversation] += 1

    def transcripts(self, default_id: str, *, is_named: bool) -> Iterator[Transcript]:
        """One for each conversation id, in order of first row.

        The rows of a list that `is_named` stay together, unless their `conversation_id` itself varies.
        """
        is_one = self._source.fields.is_one_conversation or (is_named and len(self._sure_ids) < 2)
        ids = [] if is_one else self._conversation_ids()
        groups: dict[str, list[_TurnRow]] = {}
        strays = 0
        for row, id in zip(self._rows, ids or [default_id] * len(self._rows), strict=True):
            if not id:
                self._source.fail(row.place, _NO_ID)
                strays += 1
            else:
                groups.setdefault(id, []).append(row._replace(losses=row.losses + strays))
        for id, rows in groups.items():
            if _runs_backwards(rows[0].message.time, rows[-1].message.time):
                self._source.note(rows[0].place, "the times run backwards. Sort the turns oldest first.")
            yield Transcript(id, with_one_spelling(_with_gaps(rows)))

    def _add(self, place: str, message: Message, id: str, others: dict[str, str]) -> None:
        losses = sum(self._losses[key] for key in {"", id})
        self._rows.append(_TurnRow(place, id, others, self._source.checked(place, message), losses))

    def _conversation_ids(self) -> list[str]:
        ids = [row.conversation for row in self._rows]
        if any(ids) or not ids:
            return ids
        first = self._rows[0]
        columns = {name: [row.others.get(name, "") for row in self._rows] for name in first.others}
        try:
            guessed, doubt = guess_ids(columns, [row.message.speaker for row in self._rows])
        except SaysoError as error:
            raise self._source.error(first.place, str(error)) from None
        if doubt:
            self._source.note(first.place, doubt)
        return list(guessed)


def _with_gaps(rows: list[_TurnRow]) -> Iterator[Message]:
    for before, row in zip([rows[0], *rows], rows, strict=False):
        if row.losses > before.losses:
            yield Message(row.message.speaker, "")
        yield row.message


def _runs_backwards(first: Time, last: Time) -> bool:
    """Only numbers and ISO dates are compared: 01/02/2024 could be either of two days."""
    written = str(first), str(last)
    if all(re.fullmatch(r"\d+(\.\d+)?", time) for time in written):
        return float(written[0]) > float(written[1])
    return all(re.match(r"\d{4}-\d\d-\d\d", time) for time in written) and written[0] > written[1]


def _conversation(record: Mapping[Any, Any]) -> str:
    return as_id(record.get(layout_of(tuple(record)).conversation))


def _speaker(record: Mapping[str, Any], layout: Layout) -> str:
    if layout.speaker is None:
        raise SaysoError(f"this turn has no speaker. {NAME_THEM}")
    speaker = record[layout.speaker]
    if isinstance(speaker, dict):
        raise SaysoError(f"{layout.speaker!r} holds a dict, not a name. {NAME_THEM}")
    speaker = plain_name(str(speaker)).strip() if type(speaker) in (str, int) else ""
    if not speaker:
        raise SaysoError(f"this turn has no speaker. Give it a name in {layout.speaker!r}.")
    if speaker.isdigit() and len(speaker) <= 2:  # As speech recognisers number them.
        return f"Speaker {speaker}"
    return "bot" if layout.has_roles and speaker.lower() in WORDS["bot_roles"] else speaker


def _is_unspoken(role: str, record: Mapping[str, Any]) -> bool:
    calls = given(record, "tool_calls", "function_call")
    return bool(calls and not record.get("content")) or role.lower() in WORDS["unspoken_roles"]


def _text(record: Mapping[str, Any], layout: Layout) -> str | None:
    """The turn's words. None if no content part is speech, and blank for audio with no transcript."""
    if layout.text is None:
        raise SaysoError(f"this turn has no text. {NAME_IT.format('text')}")
    text = record[layout.text]
    if isinstance(text, list):
        parts = [words for part in text if (words := _words(part)) is not None]
        if all(isinstance(part, str) for part in parts):
            return "\n".join(str(part) for part in parts if part) if parts else None
    if isinstance(text, bool | dict | list):
        raise SaysoError(f"{layout.text!r} holds a {type(text).__name__}, not text. {NAME_THEM}")
    return "" if text is None else str(text)


def _words(part: object) -> object:
    if not isinstance(part, dict):
        return part
    kind = str(part.get("type"))
    if _UNSPOKEN_PART.search(kind):
        return None
    return given(part, "text", "transcript", "refusal", default="" if "audio" in kind else None)
