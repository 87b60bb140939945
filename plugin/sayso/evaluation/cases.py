"""A dialogue, and a hypothesis with its label or a pattern with its values. See docs/training.md."""

import gzip
import json
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from pathlib import Path
from typing import Any, NamedTuple

from sayso.errors import SaysoError
from sayso.labels import Label, Name
from sayso.language.clauses import VARIABLE
from sayso.limits import Time
from sayso.transcripts.transcript import as_typed

NOT_ENTAILED = "not_entailed"
_MARKS = {"+": Label.ENTAILED, "-": Label.CONTRADICTED, "?": Label.UNKNOWN}


def accepts(expected: str, label: Label) -> bool:
    return label != Label.ENTAILED if expected == NOT_ENTAILED else label == expected


class Part(Name):
    """Each part of a data set has one use, so that nothing is measured on what it learned from."""

    ADAPTER = "adapter"
    COMBINER = "combiner"
    REPORT = "report"


@dataclass(frozen=True)
class Case:
    id: str
    category: str
    turns: tuple[tuple[str, str], ...]
    hypothesis: str
    label: str
    family: str  # Shared by cases on the same dialogue, or on variants of it.
    values: tuple[str, ...] | None = None  # For a pattern. It is `entailed` if it has any.
    times: tuple[Time, ...] = ()  # Of the turns, if they have any.

    @property
    def timed_turns(self) -> list[tuple[str, str, bool, Time]]:
        """As `Conversation.extend` takes them."""
        times = chain(self.times, repeat(None))
        return [(*turn, True, time) for turn, time in zip(self.turns, times, strict=False)]

    def accepts(self, label: Label) -> bool:
        return accepts(self.label, label)

    @property
    def part(self) -> Part:
        tenth = zlib.crc32(self.family.encode()) % 10
        return {0: Part.REPORT, 1: Part.COMBINER}.get(tenth, Part.ADAPTER)


def statements_and_patterns(cases: Iterable[Case]) -> tuple[list[Case], list[Case]]:
    """The cases that have a label, and those that have values."""
    statements: list[Case] = []
    patterns: list[Case] = []
    for case in cases:
        (statements if case.values is None else patterns).append(case)
    return statements, patterns


def read_cases(path: Path) -> list[Case]:
    """The cases of a `.txt` or JSON Lines file, or of all such files in a folder."""
    if path.is_dir():
        files = sorted(
            file for file in path.iterdir() if file.name.lower().endswith((".txt", ".jsonl", ".jsonl.gz"))
        )
        return [case for file in files for case in read_cases(file)]
    return list(_from_text(path) if path.suffix.lower() == ".txt" else _from_json(path))


def numbered_lines(path: Path, clean: Callable[[str], str] = str) -> list[tuple[int, str]]:
    """The lines that are not blank. For a file that people write, give `as_typed` to `clean` them."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            return [(number, line.strip()) for number, line in enumerate(map(clean, file), 1) if line.strip()]
    except OSError as error:
        raise SaysoError(f"{path} cannot be read: {error.strerror or error}.") from error
    except UnicodeDecodeError as error:
        raise SaysoError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def headed_lines(path: Path) -> Iterator[tuple[int, str, str]]:
    """Each line's number, the last `@ heading` above it, and the line. A `#` begins a line of comment."""
    heading = ""
    for number, line in numbered_lines(path, as_typed):
        mark, _, rest = line.partition(" ")
        if mark == "@":
            heading = rest.strip()
        elif not line.startswith("#"):
            yield number, heading, line


class MarkedLine(NamedTuple):
    """A line that is no turn, with the turns above it."""

    number: int
    turns: tuple[tuple[str, str], ...]
    mark: str
    rest: str


@dataclass
class WrittenDialogue:
    heading: str
    turns: list[tuple[str, str]] = field(default_factory=list)
    openings: list[str] = field(default_factory=list)  # Each turn's first line, as it was written.
    marked: list[MarkedLine] = field(default_factory=list)


def written_dialogues(path: Path, marks: Collection[str]) -> list[WrittenDialogue]:
    """The dialogues of a `.txt` file. A line that opens with one of the `marks` is never a turn."""
    dialogues = [WrittenDialogue("")]
    for number, line in numbered_lines(path, as_typed):
        mark, _, rest = line.partition(" ")
        speaker, colon, text = line.partition(":")
        turns = dialogues[-1].turns
        if mark == "@":
            dialogues.append(WrittenDialogue(rest))
        elif mark == "|" and turns:
            turns[-1] = turns[-1][0], f"{turns[-1][1]}\n{rest}"
        elif colon and mark not in marks:
            turns.append((speaker, text.strip()))
            dialogues[-1].openings.append(line)
        else:
            dialogues[-1].marked.append(MarkedLine(number, tuple(turns), mark, rest))
    return dialogues


def not_a_line(path: Path, number: int, others: str) -> SaysoError:
    return SaysoError(
        f"{path}, line {number}, is not `@ category`, `speaker: text`, `| more text`, {others}."
    )


def _from_json(path: Path) -> Iterator[Case]:
    for number, line in numbered_lines(path):
        try:
            yield _case(json.loads(line), f"{path.name}:{number}")
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise SaysoError(
                f"{path}, line {number}, is not a case ({type(error).__name__}: {error}). Write one JSON "
                'object a line, with "turns" (each with "speaker" and "text"), "hypothesis" and "label".'
            ) from error


def _case(record: Any, place: str) -> Case:
    turns = tuple((turn["speaker"].strip(), turn["text"]) for turn in record["turns"])
    family = str(record.get("source") or "".join(text for _, text in turns[:1]))
    about = str(record.get("id", place)), record.get("category", ""), turns, record["hypothesis"]
    if "values" in record:
        return _with_values(Case(*about, NOT_ENTAILED, family), record["values"])
    if (label := record["label"]) not in (*Label, NOT_ENTAILED):
        raise ValueError(f"the label {label!r} is none of {', '.join([*Label, NOT_ENTAILED])}")
    return Case(*about, label, family, times=tuple(turn.get("time") for turn in record["turns"]))


def _with_values(case: Case, values: list[str]) -> Case:
    if len(VARIABLE.findall(case.hypothesis)) != 1:
        raise SaysoError(f"Case {case.id} has values, so its pattern needs exactly one ?variable.")
    if not isinstance(values, list) or not all(isinstance(value, str) and value for value in values):
        raise SaysoError(f"Case {case.id} has a value that is empty or not text. Give a list of strings.")
    return replace(case, label=Label.ENTAILED.value if values else NOT_ENTAILED, values=tuple(values))


def _from_text(path: Path) -> Iterator[Case]:
    family = ""
    for dialogue in written_dialogues(path, (*_MARKS, "=")):
        category, _, variant = dialogue.heading.partition(" ")
        family = (family if variant == "same" else "") or "".join(dialogue.openings[:1])
        for number, turns, mark, rest in dialogue.marked:
            about = f"{path.name}:{number}", category, turns
            if mark in _MARKS:
                yield Case(*about, rest, _MARKS[mark].value, family)
            elif mark == "=" and "|" in rest:
                pattern, _, listed = (part.strip() for part in rest.partition("|"))
                values = [] if listed == "-" else [value.strip() for value in listed.split(" ; ")]
                yield _with_values(Case(*about, pattern, NOT_ENTAILED, family), values)
            else:
                raise not_a_line(path, number, "`+ hypothesis` (or - or ?) or `= pattern with ?x | value`")
