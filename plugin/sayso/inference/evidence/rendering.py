"""The text that the reader reads. Its structure comes from here, never from a user's words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel

from sayso.inference.evidence.pieces import Piece
from sayso.inference.evidence.timing import Timing
from sayso.inference.hypothesis import Hypothesis
from sayso.language.cast import Cast
from sayso.language.clauses import VARIABLE, filled
from sayso.language.text.characters import plain
from sayso.language.text.voices import Voice

_COLON = re.compile(r"(?<!\d):|:(?!\d)")  # Clock times keep theirs.
_MARKS = str.maketrans("[]|", "()/")
_LATER = "[days later] "
_LETTERS = r"[\w\u0300-\u036f]+"  # With any loose accents.
_JOINER = r"(?:[-@./+]|(?<=\d)[,:](?=\d)|['’](?!s\b))"
_WORD = re.compile(rf"(?:(?<!\w)-(?=\d))?[$£€+]?{_LETTERS}(?:{_JOINER}{_LETTERS})*%?")


class Run(NamedTuple):
    """Words that a speaker said in a row."""

    start: int  # In the passage.
    shown: str
    written: str


@dataclass(frozen=True)
class Passage:
    text: str
    runs: tuple[Run, ...]

    def as_written(self, start: int, stop: int) -> str:
        """The speaker's own spelling of `text[start:stop]`, widened to whole words. Labels give nothing."""
        run = next((r for r in self.runs if r.start < stop and start < r.start + len(r.shown)), None)
        if run is None:
            return ""
        start += len(self.text[start:stop]) - len(self.text[start:stop].lstrip())
        places = [
            place
            for block in Indel.opcodes(run.shown, run.written).as_matching_blocks()
            for shown, place in enumerate(range(block.b, block.b + block.size), run.start + block.a)
            if start <= shown < stop
        ]
        touched = [
            word.span()
            for word in _WORD.finditer(run.written)
            if places and word.start() <= places[-1] and word.end() > places[0]
        ]
        return _bracketed(run.written, touched[0][0], touched[-1][1]) if touched else ""


def _bracketed(text: str, start: int, stop: int) -> str:
    """With the other half of a bracket that it holds, as in "(555) 0199"."""
    unclosed = text.count("(", start, stop) - text.count(")", start, stop)
    start -= unclosed < 0 and text[start - 1 : start] == "("
    stop += unclosed > 0 and text[stop : stop + 1] == ")"
    return text[start:stop]


def inert(text: str) -> str:
    """The words without the marks that open a turn, a note or a gap."""
    # The tokenizer normalises too, so a full-width colon would otherwise come back as a colon.
    narrow = unicodedata.normalize("NFKC", text)
    return " ".join(_COLON.sub(",", narrow).translate(_MARKS).split())


@dataclass(frozen=True)
class Wording:
    """A hypothesis and its evidence as the reader gets them."""

    hypothesis: Hypothesis
    cast: Cast
    by_role: bool  # Whether speakers go by "User" and "Bot", or by their aliases.
    timing: Timing = field(default_factory=Timing)

    @property
    def text(self) -> str:
        return self._worded(self.hypothesis.text)

    def around(self, variable: str) -> tuple[str, str]:
        """A pattern's text before and after one variable, with "something" for any other."""
        text = self.text
        hole = next(match for match in VARIABLE.finditer(text) if match[1] == variable)
        return filled(text[: hole.start()], {}), filled(text[hole.end() :], {})

    def passage(self, pieces: Sequence[Piece]) -> Passage:
        """As in `Bot: Shall I? [missing turn] User: see [quoted: ...] | User: 2 [Family plan]`.

        `|` stands for turns that are beside the point, and `[days later]` for a change of day.
        """
        text, runs, previous, day = "", [], None, None
        for group in _in_a_row(pieces):
            first, segment = group[0], group[0].move.segment
            text += _LATER * (day not in (None, self.timing.day_of(first)))
            if previous is not None and first.turn > previous + 1:
                text += "[missing turn] " if previous + 1 < segment.thread_start <= first.turn else "| "
            if first.turn != previous:
                role = self.by_role and self.cast.role(segment.turn.speaker)
                text += f"{role.capitalize() if role else first.speaker}: "
            written = segment.turn.text[first.start : group[-1].stop]
            opening, closing = ("[quoted: ", "]") if segment.voice is Voice.SUPPLIED else ("", "")
            shown = self.timing.reworded(self.cast.with_aliases(plain(written), roles=False), first)
            runs.append(Run(len(text + opening), inert(shown), written))
            notes = "".join(f"[{self._worded(piece.note)}] " for piece in group if piece.note)
            text += f"{opening}{runs[-1].shown}{closing} {notes}"
            previous, day = first.turn, self.timing.day_of(first)
        text += _LATER * (day not in (None, self.timing.today))
        return Passage(text.strip(), tuple(runs))

    def _worded(self, sentence: str) -> str:
        return inert(self.cast.with_roles(sentence) if self.by_role else sentence)


def _in_a_row(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Groups of pieces with nothing between them in their turn, so that a value may span several."""
    for _, same in groupby(pieces, key=lambda piece: (piece.turn, piece.move.segment.voice)):
        group: list[Piece] = []
        for piece in same:
            if group and any(map(str.isalnum, piece.move.segment.turn.text[group[-1].stop : piece.start])):
                yield group
                group = []
            group.append(piece)
        yield group
