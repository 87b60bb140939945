"""Choose the evidence: relevance spreads from the best pieces along the dialogue's links."""

import heapq
from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from sayso.inference.evidence.index import Index
from sayso.inference.evidence.pieces import Piece
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Premise
from sayso.language.clauses import VARIABLE
from sayso.models.arrays import Floats

_BUDGET_CHARACTERS = 560
# Barely relevant evidence is mostly a false lead, and watches meet it all the time, so it gets less room.
_LEAST_BUDGET = 170
_BUDGET_A_POINT = 80
_FAINT_BUDGET = 280
_PIECE_OVERHEAD = 8  # A speaker's label.
_ANCHORS = 4
_UPDATES = 3
_REVISIONS = 2
_SOON = 16  # Pieces.
_ALIKE = 0.3  # A cosine.
# As shares of the best score.
_ANCHOR_SHARE = 0.35
_UPDATE_SHARE = 0.15
# In units of the relevance score.
_LIKELY_DECIDED = 2.0
_FAINT = 5.0
_REACH = 3.5  # How far relevance spreads from the best piece; from lesser ones it goes less far.
_REFERENCE_COST = 0.5
_SAME_TURN_COST = 0.3
_TURN_COST = 0.8
_BYSTANDER_COST = 0.3  # For a piece by someone whom the hypothesis is not about.
# A barely relevant piece brings what came just before it, but no later turn: watches would be
# recomputed turn after turn for it.
_LEAST_BEHIND = -2.0
_LEAST_AHEAD = 0.5

Leads = Callable[[int, int], Floats]  # The least score of each piece in a range of whole turns.


@dataclass(frozen=True)
class Selection:
    pieces: tuple[Piece, ...]  # In spoken order.
    scores: tuple[float, ...]  # Each piece's own relevance, or zero if it is there as context.
    premise: Premise
    nearest: Piece | None = None  # If there is no evidence, what came closest to it.

    @property
    def relevance(self) -> float:
        return max(self.scores, default=0)

    def without(self, turn: int) -> "Selection":
        kept = {
            piece: score for piece, score in zip(self.pieces, self.scores, strict=True) if piece.turn != turn
        }
        moves = tuple(move for move in self.premise.moves if move.segment.turn.index != turn)
        return Selection(tuple(kept), tuple(kept.values()), Premise(moves, self.premise.ended))


class Search:
    """The evidence for one hypothesis from turn `since` on. Asked again, it scores only the new pieces."""

    def __init__(
        self, index: Index, hypothesis: Hypothesis, since: int = 0, leads: Leads | None = None
    ) -> None:
        self.index = index
        self.hypothesis = hypothesis
        self._probe = index.relevance.probe(hypothesis)
        self._since = since
        self._leads = leads
        self._scanned = 0
        self._scores: dict[int, float] = {}
        self._relevant: list[tuple[float, int]] = []  # Best last; of two equals, the later.
        self._nearest: tuple[float, int] | None = None
        self._selected: tuple[int, Selection] | None = None
        self._faint: dict[range, Selection] = {}

    def select(self, at: int | None = None) -> Selection:
        stop = self._scan(at)
        if self._selected is None or self._selected[0] != stop:
            self._selected = stop, self._select(stop)
        return self._selected[1]

    def faint_turns(self, at: int | None = None) -> list[Selection]:
        """If all the evidence is faint, its best turns, each by itself. They stay as the dialogue goes on."""
        stop = self._scan(at)
        best = self._best() if self._relevant and self._relevant[-1][0] < _FAINT else []
        spans = dict.fromkeys(self._span(self.index.pieces[row], stop) for _, row in best)
        self._faint = {span: self._faint.get(span) or self._alone(span) for span in spans}
        return list(self._faint.values())

    def _span(self, piece: Piece, stop: int) -> range:
        """The rows of its turn. What another party said counts through the reply, so that comes too."""
        turns = 1 if piece.speaker in self.hypothesis.participants[:1] else 2
        return range(self.index.first_from(piece.turn), min(self.index.first_from(piece.turn + turns), stop))

    def _alone(self, span: range) -> Selection:
        chosen: set[Piece] = set()
        for row in sorted(span, key=lambda row: (-self._scores.get(row, 0), -row)):
            more = chosen.union(self._inseparable(self.index.pieces[row], span.stop))
            chosen = more if not chosen or sum(map(_size, more)) <= _FAINT_BUDGET else chosen
        return self._selection(chosen, span.stop)

    def _select(self, stop: int) -> Selection:
        if not self._relevant:
            return Selection((), (), Premise(()), self._nearest and self.index.pieces[self._nearest[1]])
        chosen = self._whole(stop) or self._spread(stop)
        return self._selection(chosen, stop)

    def _selection(self, chosen: Iterable[Piece], stop: int) -> Selection:
        in_order = sorted(chosen, key=lambda piece: piece.index)
        pieces = tuple(piece for piece in in_order if not self._is_cut_off(piece, stop))
        moves = tuple(dict.fromkeys(piece.move for piece in pieces))
        last = self.index.pieces[stop - 1].move.index
        ended_by = self.index.dialogue.ended_by
        ended = tuple(c for move in moves for c in move.commitments if ended_by.get(c, last + 1) <= last)
        return Selection(pieces, tuple(self._scores.get(p.index, 0.0) for p in pieces), Premise(moves, ended))

    def _scan(self, at: int | None) -> int:
        """Score the pieces up to a turn. Returns how many there are."""
        stop = len(self.index.pieces) if at is None else self.index.first_from(at + 1)
        start = max(self._scanned, self.index.first_from(self._since) if self._since else 0)
        if start < stop:
            scores = self.index.scores(self._probe, start, stop)
            if self._leads:
                scores = np.maximum(scores, self._leads(start, stop))
            best = float(scores.max()), start + int(scores.argmax())
            self._nearest = max(best, self._nearest or best, key=lambda pair: pair[0])
            for row in np.flatnonzero(scores > 0).tolist():
                self._scores[start + row] = score = float(scores[row])
                insort(self._relevant, (score, start + row))
        self._scanned = stop
        return stop

    def _budget(self) -> float:
        """A pattern gets all of it, since it lacks the very words that would make its evidence relevant."""
        if VARIABLE.search(self.hypothesis.text):
            return _BUDGET_CHARACTERS
        return min(_BUDGET_CHARACTERS, _LEAST_BUDGET + _BUDGET_A_POINT * self._relevant[-1][0])

    def _whole(self, stop: int) -> list[Piece]:
        """A short conversation is read from start to end."""
        is_short = not self._since and stop * _PIECE_OVERHEAD <= self._budget()
        pieces = self.index.pieces[:stop] if is_short else []
        return pieces if sum(map(_size, pieces)) <= self._budget() else []

    def _is_cut_off(self, piece: Piece, stop: int) -> bool:
        """Whether it is another party's question, and a turn is missing before the next reply.

        The reader never sees one, so that no later "go ahead" can pass for the answer.
        """
        if not piece.move.segment.act.is_question or piece.speaker in self.hypothesis.participants[:1]:
            return False
        later = self.index.pieces[piece.index + 1 : min(piece.index + 1 + _SOON, stop)]
        reply = next((other for other in later if other.speaker != piece.speaker), None)
        return reply is not None and piece.turn + 1 < reply.move.segment.thread_start <= reply.turn

    def _best(self) -> list[tuple[float, int]]:
        ranked = self._relevant[: -_ANCHORS - 1 : -1]
        return [(score, row) for score, row in ranked if score >= ranked[0][0] * _ANCHOR_SHARE]

    def _anchors(self, stop: int) -> list[tuple[float, int]]:
        """The best pieces, and the best of those after them, which may have overtaken them."""
        ranked, best = self._relevant[:-64:-1], self._best()
        top, first = ranked[0]
        later = [
            (score, row) for score, row in ranked[len(best) :] if row > first and score >= top * _UPDATE_SHARE
        ]
        anchors = [*best, *later[:_UPDATES]]
        taken = {row for _, row in anchors}
        rows = [piece.index for piece in self._likely_revisions(stop) if piece.index not in taken]
        return anchors + [(top * _UPDATE_SHARE, row) for row in rows]

    def _likely_revisions(self, stop: int) -> list[Piece]:
        """Similar things that the best piece's speaker said soon after it. They may give a new value."""
        top, row = self._relevant[-1]
        piece = self.index.pieces[row]
        following = self.index.pieces[row + 1 : min(row + 1 + _SOON, stop)] if top >= _LIKELY_DECIDED else []
        own = [other for other in following if other.speaker == piece.speaker and other.turn > piece.turn]
        alike = sorted(zip(self.index.likeness(piece, own).tolist(), range(len(own)), strict=True))
        return [own[place] for likeness, place in alike[-_REVISIONS:] if likeness >= _ALIKE]

    def _spread(self, stop: int) -> set[Piece]:
        """Anchors are served first, then their surroundings, as far as the budget goes."""
        top = self._relevant[-1][0]
        queue = [(False, -score, -row, (score + top) / 2 - _REACH) for score, row in self._anchors(stop)]
        heapq.heapify(queue)
        chosen: set[Piece] = set()
        budget = self._budget()
        while queue:
            _, priority, row, floor = heapq.heappop(queue)
            piece, score = self.index.pieces[-row], -priority
            if piece in chosen:
                continue
            group = [other for other in self._inseparable(piece, stop) if other not in chosen]
            size = sum(map(_size, group))
            if size > budget and chosen:
                continue
            budget -= size
            chosen.update(group)
            for member in group:
                for neighbour, cost in self._neighbours(member, stop):
                    least = _LEAST_AHEAD if neighbour.turn > member.turn else _LEAST_BEHIND
                    if score - cost >= max(floor, least):
                        heapq.heappush(queue, (True, cost - score, -neighbour.index, floor))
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
        for other in self.index.pieces[max(piece.index - 1, 0) : piece.index + 2]:
            steps.append((other, _SAME_TURN_COST if other.turn == piece.turn else _TURN_COST))
        for other, cost in steps:
            if other is not piece and other.index < stop and other.turn >= self._since:
                yield other, cost + _BYSTANDER_COST * (other.speaker not in self.hypothesis.participants)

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
    return len(piece.words) + len(piece.note) + _PIECE_OVERHEAD
