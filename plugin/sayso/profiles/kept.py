"""A claim as a profile keeps it: every time that it was made, and what ended it."""

import hashlib
import re
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from sayso.labels import Span
from sayso.models.arrays import Floats
from sayso.models.embedder import embed
from sayso.profiles.remarks import Remark
from sayso.profiles.subject import unnamed
from sayso.profiles.words import stems
from sayso.results import Claim

_SUBJECT = re.compile(r"^The user(?:['’]s)? ")


class Place(NamedTuple):
    conversation: str | None
    turn: int

    @classmethod
    def of(cls, remark: Remark) -> "Place":
        return cls(remark.quote.conversation, remark.quote.turn)


@dataclass(frozen=True)
class Sense:
    """A sentence about "the user", in the forms that it is compared in. Each is made when first needed."""

    text: str

    @cached_property
    def vector(self) -> Floats:
        """Without the subject, which all claims share."""
        vector: Floats = embed([_SUBJECT.sub("", self.text)])[0]
        return vector

    @cached_property
    def words(self) -> set[str]:
        return stems(self.text)


@dataclass(eq=False)
class KeptClaim:
    id: str
    remarks: list[Remark]  # Oldest first.
    wording: int = 0  # The remark that says the most.
    ended_at: Place | None = None
    sense: Sense = field(init=False)

    def __post_init__(self) -> None:
        self._word_as(self.remarks[self.wording])

    @classmethod
    def of(cls, remark: Remark) -> "KeptClaim":
        origin = repr((*Place.of(remark), remark.text)).encode()
        return cls(hashlib.sha256(origin).hexdigest()[:12], [remark])

    @property
    def text(self) -> str:
        return self.remarks[self.wording].text

    @property
    def span(self) -> Span:
        return max((remark.span for remark in self.remarks), key=list(Span).index)

    @property
    def said_at(self) -> datetime | None:
        return max(
            filter(None, (r.quote.said_at for r in self.remarks)), key=datetime.timestamp, default=None
        )

    @property
    def lapses_at(self) -> datetime | None:
        moments = [remark.lapses_at for remark in self.remarks]
        return max(filter(None, moments), key=datetime.timestamp) if all(moments) else None

    def renew(self, remark: Remark, *, is_fuller: bool = False) -> None:
        """It was made again. Every time is kept, so that forgetting it finds them all."""
        fullest = remark if is_fuller else self.remarks[self.wording]
        kept = [one for one in self.remarks if one.quote != remark.quote or one is fullest]
        self.remarks = [*kept, remark]
        self._word_as(fullest)

    def keep(self, remarks: list[Remark]) -> None:
        """Only these of its remarks, if there are any."""
        fullest, self.remarks = self.remarks[self.wording], remarks
        if remarks:
            self._word_as(fullest if fullest in remarks else remarks[0])

    def drop_repeats(self) -> None:
        """Only the remarks stay that give it its wording, its span and its age."""
        longest = next(remark for remark in reversed(self.remarks) if remark.span == self.span)
        needed = self.remarks[self.wording], longest, self.remarks[-1]
        self.keep([remark for remark in self.remarks if remark in needed])

    def _word_as(self, remark: Remark) -> None:
        self.wording, sense = self.remarks.index(remark), Sense(unnamed(remark.text, remark.quote.speaker))
        if sense != vars(self).get("sense"):  # An equal one has its vector already.
            self.sense = sense

    def as_claim(self, lapsed_at_turn: int | None = None) -> Claim:
        first, fullest = self.remarks[0], self.remarks[self.wording]
        return Claim(
            text=fullest.text,
            kind=fullest.kind,
            probability=max(remark.probability for remark in self.remarks),
            since=first.quote.turn,
            until=self.ended_at.turn if self.ended_at else lapsed_at_turn,
            evidence=list(dict.fromkeys(remark.quote for remark in self.remarks)),
            speaker=fullest.quote.speaker,
            id=self.id,
            topic=fullest.topic,
            span=self.span,
            said_at=self.said_at,
            lapses_at=self.lapses_at,
        )
