"""Make a stored profile fit a size, by giving up what is worth least."""

import json
from bisect import bisect_left
from datetime import datetime

from sayso.labels import Span
from sayso.profiles.kept import KeptClaim
from sayso.profiles.lapsing import has_passed
from sayso.profiles.stored import ProfileState


def trimmed(state: ProfileState, max_bytes: int, now: datetime, reading: str | None) -> ProfileState:
    """The marks of the conversation `reading` stay and are not counted, or it would be read again."""
    room = max_bytes + len("".join(state.read.get(reading or "", ())))

    def fits(one: ProfileState) -> bool:
        return len(json.dumps(one.to_dict())) <= room

    if fits(state):
        return state
    most = 2 * len(state.ledger.claims) + 1
    steps = bisect_left(range(most), True, key=lambda steps: fits(_after(steps, state, now, reading)))
    return _after(steps, state, now, reading)


def _after(steps: int, full: ProfileState, now: datetime, reading: str | None) -> ProfileState:
    """A step drops a claim that is over, a claim's repeats, a claim that holds, and at last the seals."""
    state = full.copy()
    by_age = sorted(state.ledger.claims, key=lambda claim: claim.said_at.timestamp() if claim.said_at else 0)
    over = [claim for claim in by_age if _is_over(claim, now)]
    holding = [claim for claim in by_age if not _is_over(claim, now)]
    holding.sort(key=lambda claim: list(Span).index(claim.span))
    for claim in holding[: max(steps - len(over), 0)]:
        claim.drop_repeats()
    gone = {*over[:steps], *holding[: max(steps - len(by_age), 0)]}
    state.ledger.claims = [claim for claim in state.ledger.claims if claim not in gone]
    state.drop_idle_marks(but=reading)
    if steps > 2 * len(by_age):
        state.sealed = set()
    return state


def _is_over(claim: KeptClaim, now: datetime) -> bool:
    return bool(claim.ended_at) or has_passed(claim.lapses_at, now)
