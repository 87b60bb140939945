"""One person's claims, across conversations."""

import re
import threading
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import filterfalse
from typing import Any

from sayso import limits
from sayso.conversation.conversation import Conversation
from sayso.conversation.judging import unwanted, verdict_on
from sayso.english.dates import with_dates
from sayso.errors import SaysoError
from sayso.inference.checks import check_hypothesis
from sayso.labels import Span
from sayso.language.text.characters import plain
from sayso.profiles.kept import KeptClaim
from sayso.profiles.lapsing import has_passed
from sayso.profiles.ledger import Ledger
from sayso.profiles.stored import BLANK, ProfileState, mark_of
from sayso.profiles.subject import analysed, is_past, unnamed
from sayso.profiles.trimming import trimmed
from sayso.results import Claim, Verdict

_CLAIMS_TO_ASK = 6
_ID = re.compile("[0-9a-f]{12}")


class Profile:
    """It holds claims and their quotes, not transcripts. A call that fails changes nothing."""

    def __init__(self) -> None:
        self._state = ProfileState()  # Replaced, never changed, so that reading needs no lock.
        self._lock = threading.RLock()

    def update(self, chat: Conversation, speaker: str = "user", *, id: str | None = None) -> None:
        """Take in what the speaker said. Under a known `id`, new turns are read and forgotten ones go."""
        if not isinstance(chat, Conversation):
            raise SaysoError(f"A profile is updated from a Conversation, not from a {type(chat).__name__}.")
        if id is not None:
            limits.check_text("conversation's id", id, limits.NAME_CHARACTERS)
        with self._lock, chat._claims_of(speaker) as (claims, entries):
            state, marks = self._state.copy(), [mark_of(entry.text, entry.time) for entry in entries]
            id = id or state.id_of(marks)
            read = marks if claims.speaker else []
            first_new = state.note_read(id, read)
            state.ledger.drop(lambda place: place.conversation == id and state.read[id][place.turn] == BLANK)
            is_sealed, unread = partial(state.is_sealed, id), range(first_new, len(read))
            claims.read_ahead(filterfalse(is_sealed, unread))
            for turn in unread:
                state.seal(claims.enter(turn, state.ledger, id, is_sealed))
            state.options = {key: chat._options[key] for key in ("reasoner", "models")}
            self._state = state

    def remove(self, id: str) -> None:
        """Go on as if that conversation had never been read. What was forgotten stays so."""
        with self._lock:
            state = self._state.copy()
            state.read.pop(id, None)
            state.ledger.drop(lambda place: place.conversation == id)
            self._state = state

    def claims(self, now: datetime | None = None, history: bool = False) -> list[Claim]:
        """Those that hold at `now`, or at the clock's time, oldest first. `history` adds the rest."""
        now = _checked(now)
        if not history:
            return [kept.as_claim() for kept in self._current(now)]
        return [_with_lapse(kept, now) for kept in self._state.ledger.claims]

    def search(self, query: str, limit: int = 5, now: datetime | None = None) -> list[Claim]:
        """The claims that bear most on any text, most relevant first."""
        limits.check_count("limit", limit)
        return [kept.as_claim() for kept in self._nearest(query, _checked(now))[:limit]]

    def prompt(
        self, about: str | None = None, max_characters: int = 1500, now: datetime | None = None
    ) -> str:
        """A line for each claim. Those that bear on `about` come first, or else the lasting and the new."""
        limits.check_count("max_characters", max_characters)
        now = _checked(now)
        current = self._current(now)
        newest = sorted(current, key=lambda kept: kept.span == Span.LASTING)[::-1]
        lines, room = [], max_characters + 1
        for kept in self._nearest(about, now) if about else newest:
            line = f"- {_on_one_line(kept.text)}"
            if len(line) < room:
                lines.append(line)
                room -= len(line) + 1
        return "\n".join(lines)

    def ask(self, hypothesis: str, now: datetime | None = None) -> Verdict:
        """What the claims that hold say about the hypothesis. Its evidence is their quotes."""
        check_hypothesis(hypothesis)
        now, text = _checked(now), self._about_user(hypothesis)
        current = self._current(now)
        if any(kept.said_at for kept in current):
            text = with_dates(text, now.date(), past=is_past(analysed(text)))
        read = sorted(Ledger.nearest(text, current)[:_CLAIMS_TO_ASK], key=current.index)
        chat = Conversation(**self._state.options)
        verdict = verdict_on([kept.sense.text for kept in read], text, chat._engine)
        quotes = dict.fromkeys(read[evidence.turn].remarks[-1].quote for evidence in verdict.evidence)
        return replace(verdict, hypothesis=hypothesis, evidence=list(quotes))

    def forget(self, claim: str) -> list[Claim]:
        """Remove a claim by its id, or all that state a sentence or name a subject. Returns them."""
        limits.check_text("claim", claim, limits.HYPOTHESIS_CHARACTERS)
        with self._lock:
            state, engine = self._state.copy(), Conversation(**self._state.options)._engine
            named = [kept for kept in state.ledger.claims if kept.id == claim]
            if _ID.fullmatch(claim) and not named:
                return []
            text = named[0].sense.text if named else self._about_user(claim)
            gone = state.ledger.forget(unwanted(text, engine))
            state.seal(gone)
            self._state = state
            return [kept.as_claim() for kept in gone]

    def trim(self, max_bytes: int, *, reading: str | None = None, now: datetime | None = None) -> None:
        """Drop what is worth least until `to_dict()` fits as JSON, or nothing is left.

        First goes the note of which turns were read, then claims that are over, repeated quotes, and the
        oldest passing, current and lasting claims. `reading` is the id of a conversation that will go on.
        Its note stays, at four bytes a turn beyond the limit.
        """
        limits.check_count("max_bytes", max_bytes)
        with self._lock:
            self._state = trimmed(self._state, max_bytes, _checked(now), reading)

    def to_dict(self) -> dict[str, Any]:
        return self._state.to_dict()

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any], **options: Any) -> "Profile":
        """`models=` overrides the stored folder, if it has moved."""
        profile = cls()
        profile._state = ProfileState.from_dict(stored)
        profile._state.options |= options
        return profile

    def _current(self, now: datetime) -> list[KeptClaim]:
        return [
            kept
            for kept in self._state.ledger.claims
            if not (kept.ended_at or has_passed(kept.lapses_at, now))
        ]

    def _nearest(self, query: str, now: datetime) -> list[KeptClaim]:
        limits.check_text("query", query, limits.TURN_CHARACTERS)
        return Ledger.nearest(self._about_user(query), self._current(now))

    def _about_user(self, text: str) -> str:
        """With "the user" for each name that the person went by."""
        for speaker in {kept.remarks[0].quote.speaker for kept in self._state.ledger.claims}:
            text = unnamed(text, speaker)
        return text


def opened(stored: Any, **options: Any) -> Profile:
    """A host's stored profile, or an empty one for None. `options` are those of `Profile.from_dict`."""
    return Profile.from_dict(Profile().to_dict() if stored is None else stored, **options)


def _checked(now: object) -> datetime:
    if now is not None and not isinstance(now, datetime):
        raise SaysoError(f"now={now!r} is not a datetime. Give one, or leave it out for the clock's time.")
    return now or datetime.now().astimezone()


def _with_lapse(kept: KeptClaim, now: datetime) -> Claim:
    """No turn ends a claim that lapses, so it is said to end where it was last made."""
    return kept.as_claim(kept.remarks[-1].quote.turn if has_passed(kept.lapses_at, now) else None)


def _on_one_line(text: str) -> str:
    """Without line breaks, or the marks by which prompts open and close their parts."""
    return " ".join(re.sub(r"[<>`\x00-\x1f\x7f-\x9f]|#{2,}", " ", plain(text)).split())
