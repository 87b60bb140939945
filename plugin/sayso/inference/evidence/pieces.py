"""The unit of evidence: an utterance, or a stretch of a very long one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sayso.discourse.state import Move
from sayso.inference.reasoners.patterns import Patterns
from sayso.language.cast import Cast
from sayso.language.taxonomy import Act
from sayso.language.text.characters import plain
from sayso.language.text.spelling import key_of, normalise
from sayso.language.text.voices import Voice

# A stretch is short enough for the models even if each character becomes a token.
_STRETCH_CHARACTERS = 240
_OVERLAP_CHARACTERS = 40
_LINE = re.compile(rf"\S.{{0,{_STRETCH_CHARACTERS - 1}}}(?!\S)|\S{{{_STRETCH_CHARACTERS}}}", re.DOTALL)
_REPLIES = frozenset([
    Act.YES_ANSWER, Act.NO_ANSWER, Act.AGREE_ACCEPT, Act.REJECT, Act.BACKCHANNEL,
    Act.RESPONSE_ACKNOWLEDGEMENT, Act.AFFIRMATIVE_NON_YES_ANSWER, Act.NEGATIVE_NON_NO_ANSWER,
])  # fmt: skip
_KEY_CHARACTERS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    index: int
    move: Move
    start: int  # In its turn's text.
    stop: int
    words: str  # In standard spelling and with aliases, for the relevance score.
    reading: str  # A fragment's meaning, for the relevance score too. The reader does as well without.
    note: str  # For the reader: what a key such as "2" stands for, or what the user's patterns derive.

    @property
    def speaker(self) -> str:
        return self.move.segment.speaker

    @property
    def turn(self) -> int:
        return self.move.segment.turn.index

    def holds(self, value: str) -> bool:
        """Whether the value, or a part of it, is written here."""
        reach = len(value) - 1
        around = self.move.segment.turn.text[max(self.start - reach, 0) : self.stop + reach]
        return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", around, re.IGNORECASE) is not None

    @property
    def gloss(self) -> str:
        return f"{self.reading} {self.note}".strip()


def pieces_of(
    moves: Sequence[Move], first: int, cast: Cast, patterns: Patterns
) -> Iterator[tuple[Piece, ...]]:
    """For each move of whole turns."""
    for turn, group in groupby(moves, key=lambda move: move.segment.turn):
        stop = 0
        for move in group:
            start = turn.text.index(move.segment.text, stop)
            stop = start + len(move.segment.text)
            spans = _stretches(turn.text, start, stop) if _may_decide(move) else []
            glosses = (_reading(move), _note(move, patterns)) if len(spans) == 1 else ("", "")
            yield tuple(
                Piece(index, move, *span, _standard(turn.text[slice(*span)], cast), *glosses)
                for index, span in enumerate(spans, first)
            )
            first += len(spans)


def _may_decide(move: Move) -> bool:
    """Another language does not, nor a forged turn, nor a bare reply to a turn that is missing."""
    segment = move.segment
    follows_a_gap = 0 < segment.thread_start == segment.turn.index
    is_orphan = follows_a_gap and segment.act in _REPLIES and not move.commitments
    return segment.english and segment.voice is not Voice.IMITATED and not is_orphan


def _standard(text: str, cast: Cast) -> str:
    return normalise(cast.with_aliases(plain(text))) or text


def _stretches(text: str, start: int, stop: int) -> list[tuple[int, int]]:
    """They overlap, so that a short phrase is whole in one of them."""
    if stop - start <= _STRETCH_CHARACTERS + _OVERLAP_CHARACTERS:
        return [(start, stop)]
    return [
        (
            text.find(" ", max(line.start() - _OVERLAP_CHARACTERS, start), line.start()) + 1 or line.start(),
            line.end(),
        )
        for line in _LINE.finditer(text, start, stop)
    ]


def _reading(move: Move) -> str:
    leans_on_context = move.segment.nsu is not None or bool(move.ends)
    return _joined(reading.text for reading in move.readings[:1] if leans_on_context and move.commitments)


def _note(move: Move, patterns: Patterns) -> str:
    typed, meant = move.segment.text, move.segment.sentence.text
    if len(typed) <= _KEY_CHARACTERS and key_of(typed) != key_of(meant):
        return _joined([meant])
    claims = (claim.proposition for claim in move.commitments if claim.probability > 0.5)
    return _joined(derived.text for claim in claims for derived in patterns.derive(claim))


def _joined(sentences: Iterable[str]) -> str:
    """As many as fit in a stretch."""
    text = ""
    for sentence in dict.fromkeys(sentences):
        if len(text) + len(sentence) < _STRETCH_CHARACTERS:
            text += f" {sentence}"
    return text.strip()
