"""The stored form of a profile: claims with their quotes, and how far each conversation has been read."""

import re
import uuid
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import zip_longest
from typing import Any

from sayso.errors import SaysoError
from sayso.labels import Kind, Span, Topic
from sayso.limits import Time
from sayso.plain_data import check_version
from sayso.profiles.kept import KeptClaim, Place
from sayso.profiles.ledger import Ledger
from sayso.profiles.lines import CONTEXT_TURNS
from sayso.profiles.remarks import Remark
from sayso.profiles.secrets import names_a_secret
from sayso.results import Quote, plain

FORMAT = 1
BLANK = "----"
_BARE_ANSWER_WORDS = 3


def mark_of(text: str, time: Time) -> str:
    """Four characters by which a turn is known again. They must not help to guess a PIN."""
    may_be_secret = len(text.split()) <= _BARE_ANSWER_WORDS or names_a_secret(text)
    shape = (re.sub(r"\d", "0", text) if may_be_secret else text) + str(plain(time))
    return f"{zlib.crc32(shape.encode(errors='replace')) & 0xFFFF:04x}" if text.strip() else BLANK


@dataclass
class ProfileState:
    ledger: Ledger = field(default_factory=Ledger)
    read: dict[str, list[str]] = field(default_factory=dict)  # The marks of each conversation's turns.
    sealed: set[str] = field(default_factory=set)  # The turns that told something that was forgotten since.
    options: dict[str, Any] = field(default_factory=dict)  # Of the conversation that was read last.

    def copy(self) -> "ProfileState":
        return ProfileState(self.ledger.copy(), dict(self.read), set(self.sealed), self.options)

    def id_of(self, marks: Sequence[str]) -> str:
        """For a conversation that was given none: that of one with the same first turns, or a new one."""
        shared = (
            id for id, known in self.read.items() if {*known} & {*marks} - {BLANK} and _agree(known, marks)
        )
        return next(shared, uuid.uuid4().hex[:12])

    def note_read(self, id: str, marks: Sequence[str]) -> int:
        """Returns how many of its turns had been read before. A turn that has gone blank stays so."""
        known = self.read.get(id, [])
        if not _agree(known, marks):
            raise SaysoError(
                f"Other turns were read under id={id!r}. Give each conversation an id of its own."
            )
        pairs = zip_longest(known, marks)
        self.read[id] = [BLANK if BLANK in pair else pair[0] or pair[1] for pair in pairs]
        return len(known)

    def drop_idle_marks(self, but: str | None) -> None:
        """Those after the last turn that a claim rests on. The rest are needed to seal it."""
        claims = self.ledger.claims
        places = [Place.of(remark) for claim in claims for remark in claim.remarks]
        places += [claim.ended_at for claim in claims if claim.ended_at]
        needed = {id: turn + 1 for id, turn in sorted(places, key=lambda place: place.turn)} | {but: None}
        self.read = {id: marks[: needed[id]] for id, marks in self.read.items() if id in needed}

    def seal(self, forgotten: Iterable[KeptClaim]) -> None:
        """The turns that made these claims are never read again, under whatever id they come."""
        self.sealed |= {self._seal(*Place.of(remark)) for claim in forgotten for remark in claim.remarks}

    def is_sealed(self, id: str, turn: int) -> bool:
        return self._seal(id, turn) in self.sealed

    def _seal(self, id: str | None, turn: int) -> str:
        in_context = self.read[str(id)][max(turn - CONTEXT_TURNS, 0) : turn + 1]
        return f"{zlib.crc32(repr((turn, in_context)).encode()):08x}"

    def to_dict(self) -> dict[str, Any]:
        claims = [
            {
                "id": claim.id,
                "wording": claim.wording,
                "ended_at": plain(claim.ended_at),
                "remarks": [plain(vars(remark)) for remark in claim.remarks],
            }
            for claim in self.ledger.claims
        ]
        read = {id: "".join(marks) for id, marks in self.read.items()}
        return {
            "version": FORMAT,
            **self.options,
            "claims": claims,
            "read": read,
            "sealed": sorted(self.sealed),
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "ProfileState":
        fix = "Give what `Profile.to_dict()` returned, or upgrade Sayso if a newer one wrote it."
        check_version("The stored profile", stored, FORMAT, fix=fix)
        try:
            ledger = Ledger([_claim(claim) for claim in stored["claims"]])
            read = {id: re.findall("....", marks) for id, marks in stored["read"].items()}
            return cls(
                ledger,
                read,
                set(stored["sealed"]),
                {key: stored[key] for key in ("reasoner", "models") if key in stored},
            )
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # Not its message, which may repeat a claim.
            raise SaysoError(
                f"The stored profile is damaged ({type(error).__name__}). Give what `to_dict()` returned."
            ) from None


def _agree(known: Sequence[str], marks: Sequence[str]) -> bool:
    """Whether both can be of one conversation, of which some turns were forgotten."""
    return all(old == new or BLANK in (old, new) for old, new in zip(known, marks, strict=False))


def _claim(stored: Mapping[str, Any]) -> KeptClaim:
    ended_at = Place(*stored["ended_at"]) if stored["ended_at"] else None
    return KeptClaim(stored["id"], list(map(_remark, stored["remarks"])), stored["wording"], ended_at)


def _remark(stored: Mapping[str, Any]) -> Remark:
    quote = Quote(**{**stored["quote"], "said_at": _moment(stored["quote"]["said_at"])})
    about = Topic(stored["topic"]), Span(stored["span"]), Kind(stored["kind"]), float(stored["probability"])
    return Remark(stored["text"], *about, quote, _moment(stored["lapses_at"]), tuple(stored["leans_on"]))


def _moment(written: str | None) -> datetime | None:
    return datetime.fromisoformat(written) if written else None
