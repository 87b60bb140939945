"""What the passing of time does to evidence: "tomorrow" moves, and "right now" ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sayso.english.dates import is_relative, with_dates
from sayso.inference.evidence.pieces import Piece

_SAME_SITTING = timedelta(hours=4)  # A conversation that runs over midnight keeps its "tomorrow".


@dataclass(frozen=True)
class Timing:
    """The days of the pieces that were said before today, by turn. Without times it is empty."""

    days: tuple[tuple[int, date], ...] = ()
    today: date | None = None

    @classmethod
    def of(
        cls, pieces: Sequence[Piece], moments: Sequence[datetime | None], now: datetime | None
    ) -> "Timing":
        """`moments` has each turn's time."""
        said = {piece.turn: moment for piece in pieces if (moment := moments[piece.turn])}
        days = tuple((turn, moment.date()) for turn, moment in said.items() if now and _is_old(moment, now))
        return cls(days, now.date() if now and days else None)

    def day_of(self, piece: Piece) -> date | None:
        return dict(self.days).get(piece.turn, self.today)

    def outdated(self, pieces: Sequence[Piece], hypothesis: str) -> set[int]:
        """The turns whose names for days could be mistaken for the hypothesis's."""
        days = dict(self.days)
        old = (piece for piece in pieces if piece.turn in days and is_relative(hypothesis, days[piece.turn]))
        return {piece.turn for piece in old if is_relative(piece.words, days[piece.turn])}

    def reworded(self, text: str, piece: Piece) -> str:
        """Words of the piece, as they would be said today."""
        if (day := dict(self.days).get(piece.turn)) is None:
            return text
        past = any(token.tag == "VBD" for token in piece.move.segment.sentence.tokens)
        return with_dates(text, day, past=past, today=self.today)


def _is_old(said: datetime, now: datetime) -> bool:
    return said.date() != now.date() and now.timestamp() - said.timestamp() > _SAME_SITTING.total_seconds()
