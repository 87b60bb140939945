"""Guess which conversation each row belongs to, where no field has a name that Sayso knows for that."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from sayso.errors import SaysoError
from sayso.transcripts.named_fields import NAME_IT, canonical
from sayso.transcripts.structured.fields import is_id_name

Column = Sequence[str]  # Blank where a row has no value.

_CODE = re.compile(r"(?!\d{4}-\d\d-\d\d|\d\d?$)[\w#-]*\d[\w-]*")
_ADVICE = f"{NAME_IT.format('id')} An empty name reads the file as one conversation."


def guess_ids(columns: Mapping[str, Column], speakers: Sequence[str]) -> tuple[Column, str | None]:
    """Each row's conversation, or nothing if they are all one, and any doubt that the user should hear of."""
    repeating = {name: column for name, column in columns.items() if _repeats(column)}
    for name, column in repeating.items():
        if canonical(name) == "id":  # It numbers the messages unless it repeats.
            if _counts_again(_filled(column)):
                raise SaysoError(f"{name!r} may number turns or conversations. {_ADVICE}")
            return column, None
    varying = {n: c for n, c in repeating.items() if len(set(c) - {""}) > 1 and not _follows(c, speakers)}
    grouping = [
        name
        for name, column in varying.items()
        if _makes_dialogues(column, speakers) and (is_id_name(name) or _comes_in_runs(column))
    ]
    if ids := [name for name in grouping if is_id_name(name) or _holds_codes(columns[name])]:
        name = max(ids, key=lambda name: len(set(columns[name])))  # One customer may have several cases.
        return columns[name], f"{name!r} was taken for the conversation's id. {_ADVICE}"
    if doubtful := [*grouping, *filter(is_id_name, varying)]:
        return [], f"read as one conversation, though {doubtful[0]!r} varies. {_ADVICE}"
    return [], None


def _filled(column: Column) -> list[str]:
    return [value for value in column if value]


def _repeats(column: Column) -> bool:
    given = _filled(column)
    return len(set(given)) < len(given)


def _counts_again(ids: list[str]) -> bool:
    """Whether they look like turn numbers that start again, as in 1, 2, 3, 1, 2."""
    return all(id.isdigit() for id in ids) and len(list(groupby(ids))) == len(ids)


def _follows(column: Column, speakers: Sequence[str]) -> bool:
    """Whether each speaker always has the same value."""
    return len(set(zip(speakers, column, strict=True))) == len(set(speakers))


def _makes_dialogues(column: Column, speakers: Sequence[str]) -> bool:
    """Whether every row has a value, and most share theirs with another speaker's row."""
    voices: dict[str, set[str]] = {}
    for value, speaker in zip(column, speakers, strict=True):
        voices.setdefault(value, set()).add(speaker)
    needed = min(2, len(set(speakers)))
    return all(column) and 2 * sum(len(voices[value]) >= needed for value in column) >= len(column)


def _comes_in_runs(column: Column) -> bool:
    return len(list(groupby(column))) == len(set(column))


def _holds_codes(column: Column) -> bool:
    return all(map(_CODE.fullmatch, set(column)))
