"""`speaker: text` lines, with times, wrapped lines and a title."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from sayso.transcripts.speaker_lines import Line, is_heading, is_name, is_title, names_a_role, parse_line
from sayso.transcripts.transcript import MOST_TITLE_LINES, Message, Source, Transcript, with_one_spelling

_EMPTY = re.compile(r"\s*(?:[-=_*~]{3,}\s*)?")  # A rule across the page counts as a blank line.
_OTHER_FORMAT = re.compile(r'\[?\s*\{|\[$|WEBVTT\b|"?\w+"?[,;\t]"?\w+"?(?:[,;\t]|$)')
_WRAP_INDENT = 2  # One space is a slip of the thumb.


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    lines = [parse_line(f"line {n}", line) for n, line in enumerate(stream, 1) if not _EMPTY.fullmatch(line)]
    if not lines:
        return
    turns = []
    for first, *rest in Page(lines, source).turns():
        text = " ".join([first.text, *(line.whole for line in rest)])
        turns.append(source.checked(first.place, Message(first.label or "", text, time=first.time)))
    yield Transcript(source.default_id, with_one_spelling(turns))


class Page:
    """A wrapped line may hold a colon too. The whole file is the evidence for which labels are speakers."""

    def __init__(self, lines: list[Line], source: Source) -> None:
        self._source = source
        labelled = [(line, line.label) for line in lines if line.label and not is_heading(line.label)]
        counts = Counter(line.key for line, _ in labelled)
        self._roles = {line.key for line, label in labelled if names_a_role(label)}
        self._speakers = self._roles | {line.key for line, _ in labelled if line.time or counts[line.key] > 1}
        self._lines = self._below_title(lines)
        timed = [line.time is not None for line in self._lines if line.key in self._speakers]
        self._is_timed = 2 * sum(timed) > len(timed)

    def turns(self) -> list[list[Line]]:
        turns = [[self._lines[0]]]
        for line in self._lines[1:]:
            opener = turns[-1][0]
            if self._is_indented(line, opener):
                turns[-1].append(line)
            elif line.label is None and _stamp(line) and _stamp(line) == _stamp(opener):
                self._source.leave_out(line.place, "a notice, with a time but no speaker")
            elif line.label and self._starts_turn(line, line.label):
                turns.append([line])
            else:
                turns[-1].append(line)
        return turns

    def _below_title(self, lines: list[Line]) -> list[Line]:
        top = [] if _OTHER_FORMAT.match(lines[0].whole) else lines[:MOST_TITLE_LINES]
        for index, line in enumerate(top):
            if line.label and (line.key in self._speakers or not is_title(line.label)):
                return lines[index:]
            self._source.leave_out(line.place, "a title above the first turn")
        raise self._source.error(
            lines[0].place,
            'this is not a file of "speaker: text" lines. Start each turn so, or name its --format.',
        )

    def _is_indented(self, line: Line, opener: Line) -> bool:
        if line.indent < opener.indent + _WRAP_INDENT or (line.time and line.label):
            return False
        if line.label and line.indent + len(line.label) == opener.indent + len(opener.label or ""):
            return False  # The names are aligned on their colons.
        if line.key in self._speakers:
            self._note(line, "was read as part of the turn above, as it is indented. Unindent a new turn.")
        return True

    def _starts_turn(self, line: Line, label: str) -> bool:
        if self._is_timed and line.time is None:
            if line.key in self._speakers:
                raise self._source.error(
                    line.place,
                    f"{label!r} has no time, unlike the other turns, and may be part of the message above. "
                    "Indent the line if it is, or give it a time.",
                )
            return False
        if line.time or line.key in self._speakers:
            return True
        if not self._is_written_like_a_speaker(label):
            self._note(
                line, "was read as part of the turn above. If it is a speaker, write it as the others."
            )
            return False
        if len(self._speakers) > 1 and (label.islower() or self._speakers == self._roles):
            self._note(line, "was read as a new speaker. If it is part of the turn above, indent it.")
        return True

    def _is_written_like_a_speaker(self, label: str) -> bool:
        model = self._lines[0].label or ""
        if not is_name(model):  # Such as "maria lopez".
            return not is_heading(label)
        return is_name(label) and (model.islower() or not (label.isalpha() and label.islower()))

    def _note(self, line: Line, problem: str) -> None:
        self._source.note(line.place, f"a line with a colon {problem}")


def _stamp(line: Line) -> str | None:
    """The shape of a leading time, which tells "[10:31] Ann left" from a wrapped "10:30 suits me"."""
    return line.time and re.sub(r"\w+", "0", line.whole[: line.whole.index(line.time)] + line.time)
