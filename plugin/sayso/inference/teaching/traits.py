"""What is compared between a turn and an example. It holds nobody's words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sayso.inference.evidence.index import Index
from sayso.inference.evidence.pieces import Piece
from sayso.inference.evidence.rendering import Wording
from sayso.language.graph import Mood
from sayso.language.text.voices import Voice
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH


class Manner(NamedTuple):
    """What sentence vectors all but ignore. Two turns in different manners may be opposites."""

    side: str
    is_negated: bool
    is_unowned: bool  # A condition, or somebody else's words.


class Traits(NamedTuple):
    meaning: Floats  # A unit vector, as are the `acts`.
    acts: Floats
    manner: Manner


def traits_of(pieces: Sequence[Piece], index: Index, wording: Wording) -> Traits:
    """Of pieces in a row from one turn."""
    return Traits(*vectors_of(pieces, index), _manner(pieces, wording))


def vectors_of(pieces: Sequence[Piece], index: Index) -> tuple[Floats, Floats]:
    """The meaning and the acts, which unlike the manner cost no parse."""
    inputs = index.inputs(pieces[0].index, pieces[-1].index + 1)
    mean = np.average(inputs, axis=0, weights=[len(piece.words) for piece in pieces])
    meaning, acts = (part / np.linalg.norm(part) for part in (mean[:WIDTH], np.sqrt(mean[WIDTH:-1])))
    return meaning.astype(np.float32), acts.astype(np.float32)


def _manner(pieces: Sequence[Piece], wording: Wording) -> Manner:
    terms = [term for piece in pieces for reading in piece.move.readings[:1] for term in reading.graph.terms]
    is_pasted = all(piece.move.segment.voice is Voice.SUPPLIED for piece in pieces)
    return Manner(
        _side(pieces[0], wording),
        is_negated=not all(term.positive for term in terms),
        is_unowned=is_pasted or any(term.mood in (Mood.SUPPOSED, Mood.QUOTED) for term in terms),
    )


def _side(piece: Piece, wording: Wording) -> str:
    if participants := wording.hypothesis.participants:
        return "subject" if piece.speaker == participants[0] else "other"
    return wording.cast.role(piece.move.segment.turn.speaker) or "user"
