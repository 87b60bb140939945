"""The unit of evidence: an utterance, or a stretch of a very long one."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sayso.discourse.state import Move
from sayso.inference.patterns import Patterns
from sayso.language.cast import Cast
from sayso.language.spelling import normalise

# A stretch is short enough for the models even if each character becomes a token.
_STRETCH_CHARACTERS = 240
_OVERLAP_CHARACTERS = 40


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    index: int
    move: Move
    words: str  # As said, in standard spelling and with aliases.
    gloss: str  # What the words alone do not show: a fragment's reading, or what a user's pattern derives.

    @property
    def speaker(self) -> str:
        return self.move.segment.speaker

    @property
    def turn(self) -> int:
        return self.move.segment.turn.index


def pieces_of(
    moves: Sequence[Move], first: int, cast: Cast, patterns: Patterns
) -> Iterator[tuple[Piece, ...]]:
    """For each move of whole turns. Another language, and text that imitates a turn, decide nothing."""
    for turn, group in groupby(moves, key=lambda move: move.segment.turn):
        own, offset = _without(turn.text, cast.imitations(turn.text, turn.speaker)), 0
        for move in group:
            start = turn.text.index(move.segment.text, offset)
            offset = start + len(move.segment.text)
            words = own[start:offset] if move.segment.english else ""
            stretches = _stretches(normalise(cast.disguise(words)))
            gloss = _gloss(move, patterns) if len(stretches) == 1 and words == move.segment.text else ""
            yield tuple(Piece(index, move, text, gloss) for index, text in enumerate(stretches, first))
            first += len(stretches)


def _without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """Blanked, so that offsets stay."""
    characters, done = list(text), 0
    for start, stop in spans:
        characters[max(start, done) : stop] = " " * (stop - max(start, done))
        done = max(done, stop)
    return "".join(characters)


def _stretches(text: str) -> Sequence[str]:
    """They overlap, so that a short phrase is whole in one of them."""
    if len(text) <= _STRETCH_CHARACTERS + _OVERLAP_CHARACTERS:
        return [text] if text.strip() else []
    lines = textwrap.wrap(text, _STRETCH_CHARACTERS)
    lead_ins = ["", *(line[-_OVERLAP_CHARACTERS:].partition(" ")[2] for line in lines[:-1])]
    return [f"{lead_in} {line}".strip() for lead_in, line in zip(lead_ins, lines, strict=True)]


def _gloss(move: Move, patterns: Patterns) -> str:
    leans_on_context = move.segment.nsu is not None or bool(move.ends)
    sentences = [move.readings[0].text] if leans_on_context and move.commitments and move.readings else []
    for claim in move.commitments:
        if claim.probability > 0.5 and patterns.may_apply(claim.proposition.text, own=True):
            sentences += [derived.text for derived in patterns.derive(claim.proposition) if derived.own]
    gloss = ""
    for sentence in dict.fromkeys(sentences):
        if len(gloss) + len(sentence) < _STRETCH_CHARACTERS:
            gloss += f" {sentence}"
    return gloss.strip()
