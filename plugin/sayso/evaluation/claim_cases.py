"""Dialogues with the claims that each of the user's turns makes. See docs/training.md."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError
from sayso.evaluation.annotated import read_lines
from sayso.evaluation.cases import numbered_lines
from sayso.labels import Span, Topic
from sayso.profiles.lines import CONTEXT_TURNS, SUBJECT, Exchange, Line
from sayso.transcripts.transcript import as_typed

_HELD_OUT = 25  # One dialogue in so many.


@dataclass
class ClaimCase:
    category: str
    turns: list[tuple[str, str]] = field(default_factory=list)
    lines: dict[int, list[Line]] = field(default_factory=dict)  # By turn.

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(repr(self.turns).encode()) % _HELD_OUT == 0

    def exchanges(self) -> Iterator[tuple[Exchange, list[Line]]]:
        """Each turn of the user's, after its context, with what should be written for it."""
        for index, (speaker, _) in enumerate(self.turns):
            if speaker == SUBJECT:
                yield self.turns[max(index - CONTEXT_TURNS, 0) : index + 1], self.lines.get(index, [])


def read_claim_cases(path: Path) -> list[ClaimCase]:
    """Of a `.txt` or JSON Lines file, or of all the `.txt` files in a folder."""
    if path.is_dir():
        return [case for file in sorted(path.glob("*.txt")) for case in read_claim_cases(file)]
    return _from_text(path) if path.suffix.lower() == ".txt" else read_lines(path, _from_json)


def _from_json(record: Any) -> ClaimCase:
    turns = [(turn["speaker"], turn["text"]) for turn in record["turns"]]
    case = ClaimCase(record.get("source", "").partition(":")[0], turns)
    for note in record["notes"]:
        line = Line(note["text"], Span(note["span"]), Topic(note["topic"]))
        case.lines.setdefault(note["turn"], []).append(line)
    return case


def _from_text(path: Path) -> list[ClaimCase]:
    cases = [ClaimCase("")]
    for number, written in numbered_lines(path, as_typed):
        mark, _, rest = written.partition(" ")
        speaker, colon, text = written.partition(":")
        turns = cases[-1].turns
        if mark == "@":
            cases.append(ClaimCase(rest))
        elif mark == "*" and (line := Line.parse(rest)):
            cases[-1].lines.setdefault(len(turns) - 1, []).append(line)
        elif mark == "|" and turns:
            turns[-1] = turns[-1][0], f"{turns[-1][1]}\n{rest}"
        elif colon and mark != "*":
            turns.append((speaker, text.strip()))
        else:
            raise SaysoError(
                f"{path}, line {number}, is not `@ category`, `speaker: text`, `| more text`, "
                "`* span topic sentence` or `* forget sentence`."
            )
    return [case for case in cases if case.turns]
