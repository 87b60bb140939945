"""What participants stand behind. Each candidate is put to `ask`, which settles conflicts of meaning."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest

from sayso.conversation.query import Query
from sayso.conversation.record import Record
from sayso.conversation.tracking import Tracked
from sayso.discourse.state import Candidate, Move
from sayso.inference.engine import Engine
from sayso.inference.memo import sharing
from sayso.labels import Label
from sayso.limits import HYPOTHESIS_CHARACTERS
from sayso.results import Claim

_CHECKS_A_TURN = 3  # Of one speaker's earlier claims, so that a turn's cost does not grow with their number.
_SURE = 0.97  # A rival that is this probable spares the rest their model calls.

Reported = dict[tuple[str, int], tuple[Claim, Tracked]]  # By text and first turn.


class Claims:
    """One speaker's claims. `update` does a bounded share of the work, and `listing` the rest."""

    def __init__(self, speaker: str, reported: Reported | None = None) -> None:
        self._speaker = speaker
        self.reported = reported or {}  # Replaced, never changed.
        self._clear()

    def _clear(self) -> None:
        self._tracked: list[Tracked] = []
        self._latest: dict[str, Tracked] = {}  # By text.
        self._turns = self._pieces = self._speakers = 0  # How many of each have been seen.

    @sharing()
    def listing(self, *, history: bool) -> list[Claim]:
        for tracked in self._tracked:
            tracked.check()
        claims = (t.claim or (t.ended() if history else None) for t in self._tracked)
        return [claim for claim in claims if claim]

    def update(self, record: Record, engine: Engine) -> list[Claim]:
        """The claims that ended, then those that began, since the last update."""
        if self._turns == len(record.entries):
            return []
        if self._speakers == 1 < len(record.cast.speakers):
            self._clear()  # Until now, the listener's name was a guess.
        self._catch_up(record, engine)
        gone, begun = self._news()
        now = self._turns - 1
        ends = ((claim, now if tracked.claim else tracked.until()) for claim, tracked in gone)
        return [replace(claim, until=until if until > claim.since else now) for claim, until in ends] + begun

    def start_again(self, record: Record, engine: Engine, forgotten: int) -> list[Claim]:
        """Like `update`, after a turn was forgotten: what rested on it ends there, and is not kept."""
        self._clear()
        self._catch_up(record, engine)
        gone, begun = self._news()
        return [replace(claim, until=max(forgotten, claim.since), evidence=[]) for claim, _ in gone] + begun

    @sharing()
    def _catch_up(self, record: Record, engine: Engine) -> None:
        turns = record.moves_by_turn[self._turns :]
        due = self._most_affected([move for moves in turns for move in moves], _CHECKS_A_TURN * len(turns))
        known = len(self._tracked)
        for moves in turns:
            for candidate, move in self._candidates(moves).items():
                self._admit(candidate, move, record, engine)
        over = [tracked for tracked in self._tracked[:known] if tracked.claim and tracked.is_over]
        for tracked in (*over, *due, *self._tracked[known:]):
            tracked.check()
        self._turns, self._speakers = len(record.entries), len(record.cast.speakers)
        self._pieces = len(record.index().pieces)

    def _most_affected(self, moves: Sequence[Move], count: int) -> list[Tracked]:
        """The claims that the moves are linked to, then those that they bear on most. The rest wait."""
        standing = [tracked for tracked in self._tracked if not tracked.is_over]
        if len(standing) <= count:
            return standing
        linked = {link for move in moves for link in (move.responds_to, *move.refers_to)}
        for tracked in standing:
            tracked.notice(self._pieces)
        return nlargest(count, reversed(standing), key=lambda t: (t.move.index in linked, t.urgency))

    def _candidates(self, moves: Sequence[Move]) -> dict[Candidate, Move]:
        """One turn's, each with the first move that offers it. What was said comes before the guesses."""
        found: dict[Candidate, Move] = {}
        for move in moves:
            for candidate in move.candidates if move.segment.turn.speaker == self._speaker else ():
                found.setdefault(candidate, move)
        return dict(sorted(found.items(), key=lambda pair: pair[0].commitment is None))

    def _admit(self, candidate: Candidate, move: Move, record: Record, engine: Engine) -> None:
        """Track it, unless it repeats a claim that still holds."""
        turn, commitment = move.segment.turn.index, candidate.commitment
        texts = [t for t in map(record.cast.reveal, candidate.wordings) if len(t) <= HYPOTHESIS_CHARACTERS]
        known = {t: self._latest[t] for t in texts if t in self._latest and self._latest[t].outlasts(move)}
        if not texts or any(earlier.since == turn for earlier in known.values()):
            return
        queries = [Query(text, private=True) for text in texts]
        query = queries[0] if commitment and len(texts) == 1 else _likeliest(queries, turn, record, engine)
        if query is None:
            return
        if earlier := known.get(query.text):
            if earlier.at(turn - 1):
                return
            earlier.renewed_at = turn
        self._latest[query.text] = Tracked(query, move, commitment, record, engine)
        self._tracked.append(self._latest[query.text])

    def _news(self) -> tuple[list[tuple[Claim, Tracked]], list[Claim]]:
        """What was reported and holds no longer, and what holds and was not reported."""
        before = self.reported
        self.reported = now = {(t.text, t.since): (t.claim, t) for t in self._tracked if t.claim}
        gone = [reported for key, reported in before.items() if key not in now]
        return gone, [claim for key, (claim, _) in now.items() if key not in before]


def _likeliest(queries: list[Query], turn: int, record: Record, engine: Engine) -> Query | None:
    """The rival that its own turn confirms best. A guess that fails then is never asked about again."""
    best, highest = None, 0.0
    for query in queries:
        verdict = query.verdict(record, engine, at=turn)
        if verdict.label == Label.ENTAILED and verdict.probabilities[Label.ENTAILED] > highest:
            best, highest = query, verdict.probabilities[Label.ENTAILED]
        if highest >= _SURE:
            break
    return best
