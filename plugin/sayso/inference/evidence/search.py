"""Choose the evidence: relevance spreads from the best pieces along the dialogue's links."""

import heapq
from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from sayso.inference.evidence.index import Index
from sayso.inference.evidence.pieces import Piece
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoner import Premise

_BUDGET_CHARACTERS = 560
_PIECE_OVERHEAD = 8  # A speaker's label.
_ANCHORS = 4
_UPDATES = 2
# In units of the relevance score.
_MARGIN = 5.0  # How far below the best a piece may be.
_REFERENCE_COST = 0.5
_SAME_TURN_COST = 0.8
_NEXT_TURN_COST = 1.2
_PREVIOUS_TURN_COST = 1.5


@dataclass(frozen=True)
class Selection:
    pieces: tuple[Piece, ...]  # In spoken order.
    scores: tuple[float, ...]
    premise: Premise


class Search:
    """The evidence for one hypothesis from turn `since` on. Asked again, it scores only the new pieces."""

    def __init__(self, index: Index, hypothesis: Hypothesis, since: int = 0) -> None:
        self.index = index
        self.hypothesis = hypothesis
        self._probe = index.probe(hypothesis)
        self._since = since
        self._scanned = 0
        self._relevant: list[tuple[float, int]] = []  # Best last; of two equals, the later.

    def select(self, at: int | None = None) -> Selection:
        stop = len(self.index.pieces) if at is None else self.index.first_from(at + 1)
        self._scan(stop)
        chosen = sorted(self._spread(stop).items(), key=lambda item: item[0].index)
        moves = tuple(dict.fromkeys(piece.move for piece, _ in chosen))
        last = self.index.pieces[stop - 1].move.index if chosen else 0
        ended_by = self.index.dialogue.ended_by
        ended = tuple(c for move in moves for c in move.commitments if ended_by.get(c, last + 1) <= last)
        return Selection(tuple(p for p, _ in chosen), tuple(s for _, s in chosen), Premise(moves, ended))

    def _scan(self, stop: int) -> None:
        start = max(self._scanned, self.index.first_from(self._since) if self._since else 0)
        if start < stop:
            scores = self.index.scores(self._probe, start, stop)
            for row in np.flatnonzero(scores > 0).tolist():
                insort(self._relevant, (float(scores[row]), start + row))
        self._scanned = stop

    def _anchors(self, floor: float) -> list[tuple[float, int]]:
        """The best pieces, and the best of those after them, which may have overtaken them."""
        ranked = self._relevant[:-64:-1]
        best = [anchor for anchor in ranked[:_ANCHORS] if anchor[0] >= floor]
        later = (
            (score, row) for score, row in ranked if row > max(row for _, row in best) and score >= floor
        )
        return [*best, *islice(later, _UPDATES)]

    def _spread(self, stop: int) -> dict[Piece, float]:
        if not self._relevant:
            return {}
        floor = max(0.0, self._relevant[-1][0] - _MARGIN)
        queue = [(-score, -row) for score, row in self._anchors(floor)]
        heapq.heapify(queue)
        chosen: dict[Piece, float] = {}
        budget = _BUDGET_CHARACTERS
        while queue:
            priority, row = heapq.heappop(queue)
            piece = self.index.pieces[-row]
            if piece in chosen:
                continue
            group = [other for other in self._inseparable(piece, stop) if other not in chosen]
            cost = sum(map(_size, group))
            if cost > budget and chosen:
                continue
            budget -= cost
            for member in group:
                chosen[member] = -priority
                for neighbour, step in self._neighbours(member, stop):
                    if -priority - step >= floor:
                        heapq.heappush(queue, (priority + step, -neighbour.index))
        return chosen

    def _inseparable(self, piece: Piece, stop: int) -> list[Piece]:
        """The piece with what would make it mislead if left out: its corrections, question and answer."""
        group, size = [piece], _size(piece)
        for member in group:
            later = [other for other in self.index.dependants_of(member) if other.index < stop]
            corrections = [o for o in later if any(c.move == member.move.index for c in o.move.ends)]
            answers = [other for other in later if other.move.responds_to == member.move.index]
            earlier = [o for o in self.index.context_of(member) if self._may_explain(o)]
            asked = [other for other in earlier if _needs(member, other)]
            for other in (*corrections[-2:], *asked, *answers[-2:]):
                if other not in group and size + _size(other) <= _BUDGET_CHARACTERS:
                    group.append(other)
                    size += _size(other)
        return group

    def _neighbours(self, piece: Piece, stop: int) -> Iterator[tuple[Piece, float]]:
        linked = [*self.index.context_of(piece), *self.index.dependants_of(piece)[:4]]
        steps = [(other, _REFERENCE_COST) for other in linked]
        for row, cost in ((piece.index - 1, _PREVIOUS_TURN_COST), (piece.index + 1, _NEXT_TURN_COST)):
            if 0 <= row < stop:
                other = self.index.pieces[row]
                steps.append((other, _SAME_TURN_COST if other.turn == piece.turn else cost))
        return ((other, cost) for other, cost in steps if other.index < stop and other.turn >= self._since)

    def _may_explain(self, piece: Piece) -> bool:
        """From before `since` comes only another party's question, which decides nothing by itself."""
        is_question = piece.move.segment.act.is_question
        return piece.turn >= self._since or (
            is_question and piece.speaker not in self.hypothesis.participants
        )


def _needs(piece: Piece, earlier: Piece) -> bool:
    """A mere referent is wanted, but may be left out when room is short."""
    return earlier.move.index not in piece.move.refers_to or earlier.move.index == piece.move.responds_to


def _size(piece: Piece) -> int:
    return len(piece.words) + len(piece.gloss) + _PIECE_OVERHEAD
