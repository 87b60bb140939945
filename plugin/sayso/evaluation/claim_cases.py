"""Dialogues with the claims that each of the user's turns makes. See docs/training.md."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sayso.evaluation.annotated import read_lines
from sayso.evaluation.cases import not_a_line, written_dialogues
from sayso.labels import Span, Topic
from sayso.profiles.lines import CONTEXT_TURNS, SUBJECT, Exchange, Line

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
    cases = []
    for dialogue in written_dialogues(path, ("*",)):
        cases.append(ClaimCase(dialogue.heading, dialogue.turns))
        for number, turns, mark, rest in dialogue.marked:
            if mark != "*" or not (line := Line.parse(rest)):
                raise not_a_line(path, number, "`* span topic sentence` or `* forget sentence`")
            cases[-1].lines.setdefault(len(turns) - 1, []).append(line)
    return [case for case in cases if case.turns]
