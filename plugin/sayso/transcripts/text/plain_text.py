"""`speaker: text` lines, with times, wrapped lines and a title, or the text that WhatsApp or Zoom saves."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

from sayso.transcripts.text import whatsapp
from sayso.transcripts.text.caption_turns import Caption, turns_of
from sayso.transcripts.text.speaker_lines import (
    SpeakerLine,
    is_heading,
    is_name,
    is_title,
    names_a_role,
    parse_line,
    saved_messages,
)
from sayso.transcripts.transcript import MOST_TITLE_LINES, Message, Source, Transcript, as_typed

_EMPTY = re.compile(r"\s*(?:[-=_*~]{3,}\s*)?")  # A rule across the page counts as a blank line.
_OTHER_FORMAT = re.compile(r'\[?\s*\{|\[$|WEBVTT\b|"?\w+"?[,;\t]"?\w+"?(?:[,;\t]|$)')
_CAPTION_HEAD = re.compile(r"\[(.{1,100})\] (\d\d?:\d\d:\d\d)")  # In Zoom's saved captions.
_WRAP_INDENT = 2  # One space is a slip of the thumb.


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    lines = [(f"line {n}", line) for n, line in enumerate(stream, 1) if not _EMPTY.fullmatch(line)]
    if not lines:
        return
    for starts, turns in ((whatsapp.stamp_of, whatsapp.turns), (_caption_head, _saved_captions)):
        if (top := _title_lines(lines, starts)) is not None and _is_kept_up(lines[top:], starts):
            for place, _ in lines[:top]:
                source.leave_out(place, "a title above the first turn")
            yield source.transcript(turns(lines[top:], source))
            return
    yield source.transcript(_typed_turns(lines, source))


def _title_lines(lines: list[tuple[str, str]], starts: Callable[[str], object]) -> int | None:
    """How many lines come before the first that `starts` accepts, if they are only a title."""
    for index, (place, line) in enumerate(lines[:MOST_TITLE_LINES]):
        if starts(line):
            return index
        label = parse_line(place, line).label
        if (label and not is_title(label)) or _OTHER_FORMAT.match(line):
            break
    return None


def _is_kept_up(lines: list[tuple[str, str]], starts: Callable[[str], object]) -> bool:
    """Whether most turns begin in the way that `starts` accepts. A typed file may date only its first."""
    others = [parse_line(place, line) for place, line in lines if not starts(line)]
    return sum(line.has_name for line in others) < len(lines) - len(others)


def _caption_head(line: str) -> re.Match[str] | None:
    return _CAPTION_HEAD.fullmatch(as_typed(line).strip())


def _saved_captions(lines: list[tuple[str, str]], source: Source) -> Iterable[tuple[str, Message]]:
    cues = (
        Caption(place, head[2], head[1], " ".join(line.strip() for _, line in said))
        for place, _, head, said in saved_messages(lines, _caption_head)
        if said
    )
    return turns_of(cues, source)


def _typed_turns(lines: list[tuple[str, str]], source: Source) -> Iterator[tuple[str, Message]]:
    for first, *rest in _TypedLines([parse_line(*line) for line in lines], source).turns():
        text = " ".join([first.text, *(line.whole for line in rest)])
        yield first.place, Message(first.label, text, time=first.time)


class _TypedLines:
    """Groups lines into turns. A wrapped line may hold a colon too, so the whole file decides who speaks."""

    def __init__(self, lines: list[SpeakerLine], source: Source) -> None:
        self._source = source
        labelled = [line for line in lines if line.label and not is_heading(line.label)]
        counts = Counter(line.key for line in labelled)
        self._roles = {line.key for line in labelled if names_a_role(line.label)}
        self._speakers = self._roles | {line.key for line in labelled if line.time or counts[line.key] > 1}
        self._lines = self._below_title(lines)
        timed = [line.time is not None for line in self._lines if line.key in self._speakers]
        self._is_timed = 2 * sum(timed) > len(timed)

    def turns(self) -> list[list[SpeakerLine]]:
        turns = [[self._lines[0]]]
        for line in self._lines[1:]:
            opener = turns[-1][0]
            if self._is_indented(line, opener):
                turns[-1].append(line)
            elif not line.label and _stamp(line) and _stamp(line) == _stamp(opener):
                self._source.leave_out(line.place, "a notice, with a time but no speaker")
            elif line.label and self._starts_turn(line):
                turns.append([line])
            else:
                turns[-1].append(line)
        return turns

    def _below_title(self, lines: list[SpeakerLine]) -> list[SpeakerLine]:
        top = [] if _OTHER_FORMAT.match(lines[0].whole) else lines[:MOST_TITLE_LINES]
        for index, line in enumerate(top):
            if line.label and (line.key in self._speakers or not is_title(line.label)):
                return lines[index:]
            self._source.leave_out(line.place, "a title above the first turn")
        raise self._source.error(
            lines[0].place,
            'this is not a file of "speaker: text" lines. Start each turn so, or name its --format.',
        )

    def _is_indented(self, line: SpeakerLine, opener: SpeakerLine) -> bool:
        if line.indent < opener.indent + _WRAP_INDENT or (line.time and line.label):
            return False
        if line.label and line.indent + len(line.label) == opener.indent + len(opener.label):
            return False  # The names are aligned on their colons.
        if line.key in self._speakers:
            self._note(line, "was read as part of the turn above, as it is indented. Unindent a new turn.")
        return True

    def _starts_turn(self, line: SpeakerLine) -> bool:
        label = line.label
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
        model = self._lines[0].label
        if not is_name(model):  # Such as "maria lopez".
            return not is_heading(label)
        return is_name(label) and (model.islower() or not (label.isalpha() and label.islower()))

    def _note(self, line: SpeakerLine, problem: str) -> None:
        self._source.note(line.place, f"a line with a colon {problem}")


def _stamp(line: SpeakerLine) -> str | None:
    """The shape of a leading time, which tells "[10:31] Ann left" from a wrapped "10:30 suits me"."""
    return line.time and re.sub(r"\w+", "0", line.whole[: line.whole.index(line.time)] + line.time)
