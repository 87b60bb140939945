"""The upkeep of one person's claims. A paraphrase merges, a conflict ends the older, and the rest stand."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from sayso.labels import Label
from sayso.models.arrays import Floats
from sayso.profiles.forgetting import Judge, Unwanted
from sayso.profiles.kept import KeptClaim, Place, Sense
from sayso.profiles.lapsing import has_passed
from sayso.profiles.remarks import Remark
from sayso.profiles.words import numbers

FORGOTTEN = "[forgotten]"  # Stands for a quote that would give a forgotten claim away.
_RIVALS = 3  # So that a claim's cost does not grow with the profile.
_CHECKED_TO_FORGET = 30
# Cosines.
_RELATED, _ALIKE, _NEARLY_SAME = 0.42, 0.55, 0.75
_SAME_TOPIC_BONUS = 0.12
_SHARED_WORDS_BONUS = 0.3
# Probabilities.
_SURE, _SUSPECT = 0.7, 0.25
_DOUBTED = 0.03  # With the old claim before it, the reader shows a conflict only as a little doubt.


class Ledger:
    def __init__(self, claims: Sequence[KeptClaim] = ()) -> None:
        self.claims = list(claims)

    def copy(self) -> "Ledger":
        return Ledger(list(map(copy, self.claims)))

    def add(self, remark: Remark, judge: Judge) -> None:
        new, home = KeptClaim.of(remark), None
        for old, likeness in self._rivals(new):
            if old.ended_at:
                self._bring_back(old, new, judge)
            elif home is None and _merged(old, new, likeness, judge):
                home = old
            else:
                _settle_conflict(old, new, judge)
        if home is None:
            self.claims.append(new)

    def forget(self, unwanted: Unwanted) -> list[KeptClaim]:
        """Remove the claims that it covers, ended ones too, and blank the quotes that would tell of them."""
        near = self.nearest(unwanted.text, self.claims)[:_CHECKED_TO_FORGET]
        checked = (claim for claim in self.claims if claim in near or unwanted.words <= claim.sense.words)
        gone = [claim for claim in checked if unwanted.covers(claim.sense.text)]
        self.claims = [claim for claim in self.claims if claim not in gone]
        told = {remark.quote.quote for claim in gone for remark in claim.remarks}
        for claim in self.claims:
            telling = unwanted.words - claim.sense.words
            claim.remarks = [_discreet(remark, told, telling) for remark in claim.remarks]
        return gone

    def drop(self, is_gone: Callable[[Place], bool]) -> None:
        """As if some turns had been blank: what rested on them goes, and what they ended stands again."""
        for claim in self.claims:
            claim.keep([remark for remark in claim.remarks if not any(map(is_gone, _places(remark)))])
            if claim.ended_at and is_gone(claim.ended_at):
                claim.ended_at = None
        self.claims = [claim for claim in self.claims if claim.remarks]

    @staticmethod
    def nearest(text: str, claims: Sequence[KeptClaim]) -> list[KeptClaim]:
        """The claims, those that bear most on the text first."""
        asked, senses = Sense(text), [claim.sense for claim in claims]
        shared = np.array([len(asked.words & sense.words) for sense in senses]) / max(len(asked.words), 1)
        scores = _cosines(asked, senses) + _SHARED_WORDS_BONUS * shared
        return [claims[place] for place in np.argsort(-scores, kind="stable")]

    def _rivals(self, new: KeptClaim) -> list[tuple[KeptClaim, float]]:
        """The few claims that the new one may repeat, end or bring back, each with its cosine."""
        cosines = _cosines(new.sense, [claim.sense for claim in self.claims])
        same_topic = np.array([claim.remarks[0].topic == new.remarks[0].topic for claim in self.claims])
        scores = cosines + _SAME_TOPIC_BONUS * same_topic
        ranked = [place for place in np.argsort(-scores, kind="stable") if scores[place] >= _RELATED]
        standing = [place for place in ranked if not self.claims[place].ended_at]
        ended = [place for place in ranked if self.claims[place].ended_at and cosines[place] >= _ALIKE]
        return [(self.claims[place], float(cosines[place])) for place in standing[:_RIVALS] + ended[:1]]

    def _bring_back(self, old: KeptClaim, new: KeptClaim, judge: Judge) -> None:
        """Own, sold, bought again: the sale is then out of date."""
        if _is_older(new, old) or not _entails(new, old, judge):
            return
        for claim in self.claims:
            was_its_end = old.ended_at in {*map(Place.of, claim.remarks)} and not claim.ended_at
            if was_its_end and judge([claim.sense.text], old.sense.text)[Label.CONTRADICTED] >= _SUSPECT:
                claim.ended_at = Place.of(new.remarks[0])
        if not _entails(old, new, judge) and all(c.ended_at or c.sense != old.sense for c in self.claims):
            wording = old.remarks[old.wording]
            self.claims.append(KeptClaim.of(replace(new.remarks[0], text=wording.text, kind=wording.kind)))


def _merged(old: KeptClaim, new: KeptClaim, likeness: float, judge: Judge) -> bool:
    """Renew the old claim if the two say the same, or nearly so. The one that says more gives the wording."""
    one, other = (numbers(claim.sense.text) for claim in (old, new))
    if likeness < _ALIKE or not (one <= other or other <= one):
        return False
    repeats, adds_nothing = _entails(new, old, judge), _entails(old, new, judge)
    is_same = (repeats and adds_nothing) or (likeness >= _NEARLY_SAME and (repeats or adds_nothing))
    if is_same:
        old.renew(new.remarks[0], is_fuller=not adds_nothing)
    return is_same


def _settle_conflict(old: KeptClaim, new: KeptClaim, judge: Judge) -> None:
    """End the earlier claim if the later contradicts it. Two from one turn were meant to stand together."""
    earlier, later = (new, old) if _is_older(new, old) else (old, new)
    texts = earlier.sense.text, later.sense.text
    if Place.of(old.remarks[-1]) == Place.of(new.remarks[0]):
        return
    if judge(texts, texts[0])[Label.CONTRADICTED] >= _DOUBTED:
        earlier.ended_at = Place.of(later.remarks[-1])


def _entails(one: KeptClaim, other: KeptClaim, judge: Judge) -> bool:
    return one.sense == other.sense or judge([one.sense.text], other.sense.text)[Label.ENTAILED] >= _SURE


def _is_older(new: KeptClaim, old: KeptClaim) -> bool:
    """Conversations may be read out of order."""
    return has_passed(new.said_at, old.said_at) and not has_passed(old.said_at, new.said_at)


def _cosines(sense: Sense, others: Sequence[Sense]) -> Floats:
    vectors = np.array([other.vector for other in others]).reshape(-1, len(sense.vector))
    return np.asarray((vectors @ sense.vector).round(3))


def _places(remark: Remark) -> list[Place]:
    return [Place(remark.quote.conversation, turn) for turn in (remark.quote.turn, *remark.leans_on)]


def _discreet(remark: Remark, told: set[str], telling: set[str]) -> Remark:
    quote = remark.quote.quote
    if quote in told or telling & Sense(quote).words:
        return replace(remark, quote=replace(remark.quote, quote=FORGOTTEN))
    return remark
