"""One speaker's claims in a conversation. They depend on the turns alone, not on when they are read."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sayso.conversation.judging import judge_of, unwanted
from sayso.conversation.query import Query
from sayso.conversation.record import Record
from sayso.inference.engine import Engine
from sayso.labels import Label
from sayso.parallel import side_by_side
from sayso.profiles.kept import KeptClaim, Place
from sayso.profiles.lapsing import has_passed
from sayso.profiles.ledger import Ledger
from sayso.profiles.lines import CONTEXT_TURNS
from sayso.profiles.listening import told_by
from sayso.profiles.remarks import Told
from sayso.results import Claim

Reported = dict[tuple[str, str], Claim]  # By id and text.


class Claims:
    """It serves one record, and reads each of its turns once, when that is first needed."""

    def __init__(self, speaker: str, record: Record, engine: Engine, reported: Reported) -> None:
        self.speaker = speaker
        self.reported = reported  # Replaced, never changed.
        self._record, self._engine = record, engine
        self._told: dict[int, Told] = {}
        self._ledger = Ledger()
        self._turns = 0  # How many the ledger has taken in.

    def listing(self, *, history: bool) -> list[Claim]:
        unread = range(self._turns, len(self._record.entries))
        self.read_ahead(unread)
        for turn in unread:
            self.enter(turn, self._ledger)
            self._turns += 1
        claims = (kept.as_claim(self._lapse_of(kept)) for kept in self._ledger.claims)
        return [claim for claim in claims if history or claim.until is None]

    def news(self, turn: int) -> list[Claim]:
        """What ended, then what began, since the last call. A forgotten claim ends at `turn`, unquoted."""
        before, known = self.reported, {(claim.id, claim.text): claim for claim in self.listing(history=True)}
        self.reported = {key: claim for key, claim in known.items() if claim.until is None}
        ended = [
            known.get(key) or replace(claim, until=max(turn, claim.since), evidence=[])
            for key, claim in before.items()
            if key not in self.reported
        ]
        return ended + [claim for key, claim in self.reported.items() if key not in before]

    def read_ahead(self, turns: Iterable[int]) -> None:
        """What a turn tells does not depend on the ledger, so turns can be read side by side."""
        side_by_side(self._told_by, turns)

    def enter(
        self,
        turn: int,
        ledger: Ledger,
        conversation: str | None = None,
        is_sealed: Callable[[int], bool] = lambda turn: False,
    ) -> list[KeptClaim]:
        """Bring a ledger up to date with one turn. Returns the claims that the turn had it forget.

        A sealed turn told something that was forgotten since. No claim may take words from it, nor from a
        request to forget.
        """
        if is_sealed(turn):
            return []
        told, judge = self._told_by(turn), judge_of(self._engine)
        if not told.to_forget and self._record.entries[turn].speaker == self.speaker:
            self._end_withdrawn(Place(conversation, turn), ledger)
        for remark in told.remarks:
            if not any(is_sealed(other) or self._told_by(other).to_forget for other in remark.leans_on):
                ledger.add(replace(remark, quote=replace(remark.quote, conversation=conversation)), judge)
        return [claim for text in told.to_forget for claim in ledger.forget(unwanted(text, self._engine))]

    def _told_by(self, turn: int) -> Told:
        if self._record.entries[turn].speaker != self.speaker:
            return Told([], [])
        if turn not in self._told:
            turns = self._record.moves_by_turn[max(turn - CONTEXT_TURNS, 0) : turn + 1]
            self._told[turn] = told_by(turns, self._record.moments[turn], self._engine)
        return self._told[turn]

    def _end_withdrawn(self, place: Place, ledger: Ledger) -> None:
        """Words such as "just kidding" make no claim, so `ask` is put what their target claimed."""
        moves = self._record.dialogue.moves
        ended = [claim for move in self._record.moves_by_turn[place.turn] for claim in move.ends]
        doubted = {place._replace(turn=moves[claim.move].segment.turn.index) for claim in ended}
        withdrawn = {self._record.cast.with_names(claim.proposition.text) for claim in ended}
        for kept in ledger.claims if doubted else ():
            is_doubted = not kept.ended_at and Place.of(kept.remarks[-1]) in doubted
            if is_doubted and self._fails(kept.text, withdrawn, place.turn):
                kept.ended_at = place

    def _fails(self, text: str, withdrawn: set[str], turn: int) -> bool:
        if not self._engine.has_reader:
            return text in withdrawn
        verdict = Query(text, private=True).verdict(
            self._record, self._engine, turn, self._record.casts[turn]
        )
        return verdict.label != Label.ENTAILED

    def _lapse_of(self, kept: KeptClaim) -> int | None:
        """The first turn after its time had run out."""
        moments, lapses_at = self._record.moments, kept.lapses_at
        if not has_passed(lapses_at, self._record.now()):
            return None
        return next(
            t for t in range(kept.remarks[-1].quote.turn, len(moments)) if has_passed(lapses_at, moments[t])
        )
