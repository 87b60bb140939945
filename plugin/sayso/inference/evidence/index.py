"""A conversation's pieces, with their vectors, their words and the links between them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Move
from sayso.inference.evidence.pieces import Piece, pieces_of
from sayso.inference.evidence.relevance import ANYONE, Probe, Relevance, piece_inputs, words_of
from sayso.inference.reasoners.patterns import Patterns
from sayso.language.cast import Cast
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH

_SCALE = 2**15 - 1  # Inputs lie between -1 and 1, and are kept as 16-bit integers.


class Index:
    """It only grows, and a piece's score never depends on later pieces, so a search can be resumed."""

    def __init__(self, dialogue: Dialogue, patterns: Patterns, relevance: Relevance) -> None:
        self.dialogue = dialogue
        self.pieces: list[Piece] = []
        self._patterns = patterns
        self.relevance = relevance
        self._by_move: list[tuple[Piece, ...]] = []
        self._dependants: dict[int, list[Piece]] = defaultdict(list)
        self._rows: dict[str, list[int]] = defaultdict(list)  # By word, and by speaker's alias.
        self._vectors = np.empty((0, 0), np.int16)

    def catch_up(self, cast: Cast) -> None:
        """Take in the moves that the dialogue has gained, in one batch."""
        known = len(self.pieces)
        by_move = list(pieces_of(self.dialogue.moves[len(self._by_move) :], known, cast, self._patterns))
        new = [piece for pieces in by_move for piece in pieces]
        self._by_move += by_move
        if not new:
            return
        questions = [self.question_of(piece) for piece in new]
        try:
            self._store(known, piece_inputs(new, questions))
        except BaseException:  # Such as a failed download. The next call must start afresh.
            del self._by_move[-len(by_move) :]
            raise
        self.pieces += new
        for piece, question in zip(new, questions, strict=True):
            for key in {ANYONE, piece.speaker, *words_of(piece, question)}:
                self._rows[key].append(piece.index)
            for move_index in {*_answered(piece.move), *_corrected(piece.move), *piece.move.refers_to}:
                self._dependants[move_index].append(piece)

    def _store(self, start: int, vectors: Floats) -> None:
        stop = start + len(vectors)
        if stop > len(self._vectors):
            self._vectors = np.resize(self._vectors, (stop + stop // 32, vectors.shape[1])).copy()
        self._vectors[start:stop] = np.rint(vectors * _SCALE)

    def scores(self, probe: Probe, start: int, stop: int) -> Floats:
        scores = np.einsum("pw,w->p", self._vectors[start:stop], probe.vector) / _SCALE
        for key, bonus in probe.bonuses.items():
            rows = self._rows.get(key)
            if rows and rows[-1] >= start:
                within = rows[bisect_left(rows, start) : bisect_left(rows, stop)]
                scores[np.array(within, int) - start] += bonus
        # Rounded, so that float noise cannot reorder equal pieces.
        return np.asarray(scores.round(2))

    def likeness(self, piece: Piece, others: Sequence[Piece]) -> Floats:
        """The cosine of its meaning with each of theirs."""
        vectors = self._vectors[[piece.index, *(other.index for other in others)], :WIDTH] / _SCALE
        return np.asarray((vectors[1:] @ vectors[0]).round(3))

    def inputs(self, start: int, stop: int) -> Floats:
        """The `piece_inputs` of a range of pieces."""
        return np.asarray(self._vectors[start:stop] / _SCALE)

    def first_from(self, turn: int) -> int:
        return bisect_left(self.pieces, turn, key=lambda piece: piece.turn)

    def of_turn(self, turn: int) -> list[Piece]:
        return self.pieces[self.first_from(turn) : self.first_from(turn + 1)]

    def question_of(self, piece: Piece) -> Piece | None:
        asked = [other for other in self.context_of(piece) if other.move.segment.act.is_question]
        return asked[0] if asked and asked[0].move.index in _answered(piece.move) else None

    def context_of(self, piece: Piece) -> list[Piece]:
        """What it answers, corrects or refers to."""
        moves = dict.fromkeys([*_answered(piece.move), *_corrected(piece.move), *piece.move.refers_to])
        return [other for move in moves for other in self._by_move[move][-1:] if other is not piece]

    def dependants_of(self, piece: Piece) -> list[Piece]:
        """The later pieces that have it as their context."""
        return self._dependants.get(piece.move.index, [])


def _answered(move: Move) -> list[int]:
    return [index for index in (move.responds_to, move.segment.continues) if index is not None]


def _corrected(move: Move) -> list[int]:
    return [claim.move for claim in move.ends]
