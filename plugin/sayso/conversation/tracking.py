"""One claim over time. All that it reports depends on the turns alone, not on when it was asked."""

from dataclasses import replace
from math import inf

from sayso.conversation.query import Query, evidence_of
from sayso.conversation.record import Record
from sayso.discourse.state import Commitment, Move
from sayso.inference.engine import Engine
from sayso.labels import Label
from sayso.results import Claim, Verdict


class Tracked:
    def __init__(
        self, query: Query, move: Move, commitment: Commitment | None, record: Record, engine: Engine
    ) -> None:
        self.text, self.move, self.since = query.text, move, move.segment.turn.index
        self.claim: Claim | None = None  # As of the last check.
        self.urgency = inf  # How much what was said since the last check bears on it.
        self.renewed_at: int | None = None  # The turn that said it again, after it had ceased to hold.
        self._query, self._commitment, self._record, self._engine = query, commitment, record, engine
        self._past: dict[int, Claim | None] = {}

    @property
    def withdrawn_by(self) -> int | None:
        """The move that explicitly ended it."""
        return self._record.dialogue.ended_by.get(self._commitment) if self._commitment else None

    @property
    def is_over(self) -> bool:
        """A claim that merely fails to be confirmed is not: a later turn may bring it back."""
        return self.withdrawn_by is not None or self.renewed_at is not None

    def outlasts(self, move: Move) -> bool:
        return self.withdrawn_by is None or self.withdrawn_by > move.index

    def check(self) -> None:
        self.claim = (
            None if self.is_over else self._confirmed(self._query.verdict(self._record, self._engine))
        )
        self.urgency = -inf

    def notice(self, first_piece: int) -> None:
        """Weigh the new pieces of evidence, which takes no model call."""
        search = self._query.search(self._record)
        index = search.index
        scores = index.scores(index.relevance.probe(search.hypothesis), first_piece, len(index.pieces))
        self.urgency = float(scores.max(initial=self.urgency))

    def at(self, turn: int) -> Claim | None:
        if turn not in self._past:
            verdict = Query(self.text, private=True).verdict(self._record, self._engine, at=turn)
            self._past[turn] = self._confirmed(verdict)
        return self._past[turn]

    def ended(self) -> Claim | None:
        """A claim that no longer holds, with the turn that ended it. Nothing, if it never held."""
        until = self.until()
        claim = self.at(self.since) if until > self.since else None
        return claim and replace(claim, until=until)

    def until(self) -> int:
        """The turn that withdrew it, or else the first turn of its evidence at which it no longer held."""
        if self.withdrawn_by is not None:
            return self._record.dialogue.moves[self.withdrawn_by].segment.turn.index
        if self.renewed_at is None:
            selection = self._query.search(self._record).select()
        else:
            selection = Query(self.text, private=True).search(self._record).select(self.renewed_at - 1)
        later = sorted({piece.turn for piece in selection.pieces if piece.turn > self.since})
        return next((turn for turn in later[:-1] if not self.at(turn)), max(later, default=self.since))

    def _confirmed(self, verdict: Verdict) -> Claim | None:
        if verdict.label != Label.ENTAILED:
            return None
        hedge = self._commitment.probability if self._commitment else 1.0
        probability = min(verdict.probabilities[Label.ENTAILED], max(hedge, 1 - hedge))
        source = evidence_of(self.move, self._record.cast)
        return Claim(self.text, verdict.kind, probability, self.since, None, [source], source.speaker)
