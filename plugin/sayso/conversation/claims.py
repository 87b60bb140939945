"""What participants stand behind. Each commitment is put to `ask`, which settles conflicts of meaning."""

from dataclasses import dataclass, replace

from sayso.conversation.query import Query, evidence_of
from sayso.conversation.record import Record
from sayso.discourse.state import Commitment
from sayso.inference.engine import Engine
from sayso.labels import Label
from sayso.limits import HYPOTHESIS_CHARACTERS
from sayso.results import Claim, Verdict


@dataclass
class _Tracked:
    commitment: Commitment
    query: Query
    claim: Claim | None = None  # None until a verdict has confirmed it.


class Claims:
    """One speaker's claims, brought up to date on demand."""

    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._seen = 0
        self._open: dict[str, _Tracked] = {}
        self._ended: list[Claim] = []

    def listing(self, *, history: bool) -> list[Claim]:
        current = [tracked.claim for tracked in self._open.values() if tracked.claim]
        return sorted([*(self._ended if history else ()), *current], key=lambda claim: claim.since)

    def update(self, record: Record, engine: Engine) -> list[Claim]:
        """The claims that ended, then those that began, since the last update."""
        ended, begun = [], []
        for move in record.dialogue.moves[self._seen :]:
            for commitment in move.commitments if move.segment.turn.speaker == self._speaker else ():
                text = record.cast.reveal(commitment.proposition.text)
                if commitment.probability <= 0.5 or len(text) > HYPOTHESIS_CHARACTERS:
                    continue
                known = self._open.get(text)
                if known and record.dialogue.ended_by.get(known.commitment, move.index + 1) <= move.index:
                    ended += self._close(text, record, engine)
                self._open.setdefault(text, _Tracked(commitment, Query(text, private=True)))
        self._seen = len(record.dialogue.moves)
        for text, tracked in list(self._open.items()):
            is_withdrawn = tracked.commitment in record.dialogue.ended_by
            verdict = None if is_withdrawn else tracked.query.verdict(record, engine)
            if verdict is None or verdict.label != Label.ENTAILED:
                ended += self._close(text, record, engine, verdict)
                continue
            is_new = tracked.claim is None
            tracked.claim = self._claim(tracked.commitment, verdict, record)
            begun += [tracked.claim] if is_new else []
        return ended + begun

    def start_again(self, record: Record, engine: Engine, forgotten: int) -> list[Claim]:
        """Like `update`, after a turn was forgotten: what rested on it ends there, and is not kept."""
        before = {claim.text: claim for claim in self.listing(history=False)}
        self._seen, self._open, self._ended = 0, {}, []
        self.update(record, engine)
        after = {claim.text: claim for claim in self.listing(history=False)}
        gone = [claim for text, claim in before.items() if text not in after]
        ended = [replace(claim, until=max(forgotten, claim.since), evidence=[]) for claim in gone]
        return ended + [claim for text, claim in after.items() if text not in before]

    def _close(
        self, text: str, record: Record, engine: Engine, verdict: Verdict | None = None
    ) -> list[Claim]:
        tracked = self._open.pop(text)
        moves = record.dialogue.moves
        since = moves[tracked.commitment.move].segment.turn.index
        if verdict is None:
            until = moves[record.dialogue.ended_by[tracked.commitment]].segment.turn.index
        else:
            until = _overturned_at(tracked.query, since, record, engine)
        claim = tracked.claim
        if claim is None and until > since:  # It began and ended between two updates.
            then = Query(text, private=True).verdict(record, engine, at=since)
            claim = self._claim(tracked.commitment, then, record) if then.label == Label.ENTAILED else None
        if claim is None:
            return []
        self._ended.append(replace(claim, until=until))
        return self._ended[-1:]

    def _claim(self, commitment: Commitment, verdict: Verdict, record: Record) -> Claim:
        source = evidence_of(record.dialogue.moves[commitment.move], record.cast)
        probability = min(verdict.probabilities[Label.ENTAILED], commitment.probability)
        return Claim(
            verdict.hypothesis, verdict.kind, probability, source.turn, None, [source], self._speaker
        )


def _overturned_at(query: Query, since: int, record: Record, engine: Engine) -> int:
    """The first turn of its evidence at which a claim no longer held."""
    pieces = query.search(record).select().pieces
    *earlier, last = sorted({since, *(piece.turn for piece in pieces if piece.turn > since)})
    for turn in earlier[1:]:
        if Query(query.text, private=True).verdict(record, engine, at=turn).label != Label.ENTAILED:
            return turn
    return last
