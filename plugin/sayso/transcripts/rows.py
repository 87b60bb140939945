"""Gather records of one turn each, be they rows or JSON objects, into conversations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sayso.errors import SaysoError
from sayso.limits import Time
from sayso.transcripts.fields import WORDS, Layout, as_id, canonical, layout_of
from sayso.transcripts.transcript import Message, Source, Transcript, plain_name, with_one_spelling

_UNSPOKEN = "a system or tool message (to keep such turns, call the field 'speaker', not 'role')"


class Row(NamedTuple):
    place: str
    conversation: str | None
    other_ids: dict[str, str | None]
    message: Message


class Rows:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._rows: list[Row] = []

    def add(self, place: str, record: Mapping[str, Any]) -> None:
        try:
            layout = layout_of(tuple(record))
            speaker = _speaker(record, layout)
            if layout.has_roles and _is_unspoken(speaker, record):
                self._source.leave_out(place, _UNSPOKEN)
                return
            text = _text(record, layout)
        except SaysoError as error:
            raise self._source.error(place, str(error)) from None
        time = record[layout.time] if layout.time else None
        time = time.strip() or None if isinstance(time, str) else time
        message = self._source.checked(
            place, Message(speaker, text, record.get("segment") is not False, time)
        )
        conversation = as_id(record[layout.conversation]) if layout.conversation else None
        self._rows.append(Row(place, conversation, {n: as_id(record[n]) for n in layout.other_ids}, message))

    def transcripts(self, default_id: str, *, split: bool = True) -> Iterator[Transcript]:
        """With `split`, one for each conversation id, in order of first row."""
        ids = self._conversation_ids() if split else []
        groups: dict[str, list[Row]] = {}
        for index, row in enumerate(self._rows):
            groups.setdefault(ids[index] if ids else default_id, []).append(row)
        for id, rows in groups.items():
            if _runs_backwards(rows[0].message.time, rows[-1].message.time):
                self._source.note(rows[0].place, "the times run backwards. Sort the turns oldest first.")
            yield Transcript(id, with_one_spelling(row.message for row in rows))

    def _conversation_ids(self) -> list[str]:
        ids = [row.conversation for row in self._rows]
        if not any(ids):
            ids = self._repeated_ids()
        if None in ids:
            raise self._source.error(
                self._rows[ids.index(None)].place,
                "this turn has no conversation id, and others have one. Fill it in on every turn.",
            )
        return [id for id in ids if id]

    def _repeated_ids(self) -> list[str | None]:
        """A bare "id" numbers the messages unless it repeats. Another id that repeats may mean anything."""
        for row in self._rows[:1]:
            for name in sorted(row.other_ids, key=lambda name: canonical(name) != "id"):
                ids = [other.other_ids.get(name) for other in self._rows]
                given = [id for id in ids if id]
                if len(set(given)) == len(given):
                    continue
                advice = "If it names the conversation, call it 'conversation_id'."
                if canonical(name) == "id" and _counts_again(given):
                    raise self._source.error(
                        row.place, f"{name!r} may number turns or conversations. {advice} If not, rename it."
                    )
                if canonical(name) == "id":
                    return ids
                if len(set(given)) > 1 and not self._tells_speakers(ids):
                    self._source.note(
                        row.place, f"read as one conversation, though {name!r} varies. {advice}"
                    )
        return []

    def _tells_speakers(self, ids: Sequence[str | None]) -> bool:
        speakers = [row.message.speaker for row in self._rows]
        return len(set(zip(speakers, ids, strict=True))) == len(set(speakers))


def _counts_again(ids: list[str]) -> bool:
    """As in 1, 2, 3, 1, 2."""
    return all(id.isdigit() for id in ids) and len(list(groupby(ids))) == len(ids)


def _runs_backwards(first: Time, last: Time) -> bool:
    """Only numbers and ISO dates are compared: 01/02/2024 could be either of two days."""
    written = str(first), str(last)
    if all(re.fullmatch(r"\d+(\.\d+)?", time) for time in written):
        return float(written[0]) > float(written[1])
    return all(re.match(r"\d{4}-\d\d-\d\d", time) for time in written) and written[0] > written[1]


def _speaker(record: Mapping[str, Any], layout: Layout) -> str:
    speaker = record[layout.speaker] if layout.speaker else None
    speaker = plain_name(str(speaker)).strip() if type(speaker) in (str, int) else ""
    if not speaker:
        raise SaysoError(f"this turn has no speaker. Give it a name in {layout.speaker or 'speaker'!r}.")
    if speaker.isdigit() and len(speaker) <= 2:  # As speech recognisers number them.
        return f"Speaker {speaker}"
    return "bot" if layout.has_roles and speaker.lower() in WORDS["bot_roles"] else speaker


def _is_unspoken(role: str, record: Mapping[str, Any]) -> bool:
    calls = record.get("tool_calls") or record.get("function_call")
    return bool(calls and not record.get("content")) or role.lower() in WORDS["unspoken_roles"]


def _text(record: Mapping[str, Any], layout: Layout) -> str:
    if layout.text is None:
        raise SaysoError("this turn has no text. Put what was said in 'text' or 'content'.")
    text = record[layout.text]
    if isinstance(text, list):  # Content parts, of which pictures and tool calls say nothing.
        parts = [part.get("text", "") if isinstance(part, dict) else part for part in text]
        if all(isinstance(part, str) for part in parts):
            return "\n".join(filter(None, parts))
    if isinstance(text, bool | dict | list):
        raise SaysoError(f"{layout.text!r} holds a {type(text).__name__}, not text. Give a string.")
    return "" if text is None else str(text)
