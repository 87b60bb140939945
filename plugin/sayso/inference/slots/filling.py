"""Fill a slot with the latest value that the participant gave, or agreed to, for the query's errand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile

from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.patterns.expression import stem
from sayso.inference.slots.mentions import Mention, kinds_in, mentions_in
from sayso.inference.slots.remarks import Remark
from sayso.inference.slots.slot import Slot, slots_of
from sayso.inference.slots.vocabulary import (
    DATA,
    ENDS,
    TYPES,
    has_any,
    is_a,
    roles_in,
    topics_in,
    unit_of,
    words_in,
)
from sayso.language.clauses import VARIABLE

_SURE, _ANSWERS = 0.92, 0.88
_FIRM = 0.7  # A later value replaces an earlier one only if it fits this well.
# A place given for an earlier errand, by its role: one wants a hotel where the flight goes.
_CARRIED_OVER = {"end": 0.65, "within": 0.6, "": 0.6}
_MENTIONS = {"place": ("name",), "kind": ("name",), "time": ("time", "number")}


@dataclass(frozen=True, slots=True)
class Filler:
    text: str
    probability: float
    claim: Commitment


class Plan:
    """The slots of a query. Each remark is weighed once for each of them."""

    def __init__(self, query: Hypothesis) -> None:
        self._topics = topics = topics_in(VARIABLE.sub("", query.text))
        self.slots = {slot: once_each(partial(_filler, slot, topics)) for slot in slots_of(query)}
        self._given = [mention.text.lower() for mention in mentions_in(query.sentence)]

    def filled(self, remarks: Sequence[Remark]) -> dict[str, Filler]:
        """By variable: all the slots or none, and none if a value that the query gives was never said."""
        if not all(any(value in remark.text.lower() for remark in remarks) for value in self._given):
            return {}
        errand = list(dropwhile(lambda r: self._topics and not self._topics & r.topics, reversed(remarks)))
        fillers = {slot.variable: filler for slot in self.slots if (filler := self._fill(slot, errand))}
        return fillers if len(fillers) == len(self.slots) else {}

    def _fill(self, slot: Slot, latest_first: list[Remark]) -> Filler | None:
        """The other party's restatement does not replace one's own words."""
        filler_in, agreed, weak = self.slots[slot], None, None
        for remark in latest_first:
            filler = filler_in(remark)
            if filler is None:
                continue
            if filler.probability < _FIRM:
                weak = filler if weak is None or filler.probability > weak.probability else weak
            elif not remark.agreed or (remark.is_alternative and slot.type in ("time", "number")):
                return filler
            else:
                agreed = agreed or filler
        return agreed or weak


def _filler(slot: Slot, topics: frozenset[str], remark: Remark) -> Filler | None:
    on_topic = not topics or not remark.topics or bool(topics & remark.topics)
    if not on_topic and (slot.type != "place" or slot.role == "start"):
        return None
    fits = {mention: _fit(slot, mention, remark) for mention in _candidates(slot, remark)}
    if not on_topic:
        fits = {mention: min(fit, _CARRIED_OVER.get(mention.role, 0.0)) for mention, fit in fits.items()}
    standing = [mention for mention, fit in fits.items() if fit and remark.stands_by(mention)]
    best = max(standing, key=fits.__getitem__, default=None)
    return Filler(best.text, fits[best] * remark.claim.probability, remark.claim) if best else None


def _candidates(slot: Slot, remark: Remark) -> Iterator[Mention]:
    if slot.type == "kind":
        yield from kinds_in(remark.sentence, slot.variable.lower(), slot.role)
    wanted = _MENTIONS.get(slot.type, (slot.type,))
    yield from (mention for mention in remark.mentions if mention.kind in wanted)


def _fit(slot: Slot, mention: Mention, remark: Remark) -> float:
    asked = [stem(word) for word in words_in(remark.question)]
    if slot.type == "kind":
        is_asked = slot.variable.lower() in asked or slot.role in asked or has_any(asked, "kind_words")
        if mention.kind == "kind":
            return 0.0 if remark.agreed else _SURE
        return _FIRM * (is_asked and not mention.role and not is_a(mention.text.lower(), DATA["towns"]))
    if mention.kind == "number":
        return _number_fit(slot, mention, asked)
    if mention.kind == "name":
        return (
            _place_fit(slot, mention, remark)
            if slot.type == "place"
            else _name_fit(slot, mention, remark, asked)
        )
    role = mention.role or _asked_role(mention, remark)
    return _SURE * ((role == "end") == (slot.role == "end"))


def _number_fit(slot: Slot, mention: Mention, asked: list[str]) -> float:
    if slot.type == "time":
        return _ANSWERS * ("time" in asked and "many" not in asked and not mention.role)
    if mention.role:
        return _SURE * (slot.role in (mention.role, ""))
    units = [unit for word in asked if (unit := unit_of(word))] or ["people"] * ("many" in asked)
    return _ANSWERS * bool(units and (slot.role in (units[0], "") or slot.role in asked))


def _name_fit(slot: Slot, mention: Mention, remark: Remark, asked: list[str]) -> float:
    words = [stem(word) for word in words_in(mention.text)]
    if stem(slot.variable.lower()) in words[1:]:
        return _SURE  # "Delta Airlines" for ?airline.
    if not mention.role and (remark.agreed or is_a(mention.text.lower(), DATA["towns"])):
        return 0.0
    if not mention.role and (slot.variable.lower() in asked or "name" in asked or "who" in asked):
        return _ANSWERS
    return float(DATA["fits"][slot.role].get(mention.role, 0.0))


def _place_fit(slot: Slot, mention: Mention, remark: Remark) -> float:
    if has_any(words_in(slot.variable), "town_variables") and has_any(words_in(mention.text), "venues"):
        return 0.0
    is_asked = any(TYPES.get(word) == "place" for word in words_in(remark.question))
    if mention.role in ("", "within") and is_asked and slot.role == _asked_role(mention, remark):
        return _ANSWERS
    if mention.role:
        return float(DATA["fits"][slot.role].get(mention.role, 0.0))
    return _ANSWERS * (slot.role == "within" and (is_asked or is_a(mention.text.lower(), DATA["towns"])))


def _asked_role(mention: Mention, remark: Remark) -> str:
    """Values with no role of their own take those that the question leaves open, in order."""
    roles = roles_in(words_in(remark.question), of_name=mention.kind == "name")
    alike = [other for other in remark.mentions if other.kind == mention.kind]
    left = [
        role for role in dict.fromkeys(roles) if role in ENDS and all(other.role != role for other in alike)
    ]
    bare = [other for other in alike if other.role not in ENDS]
    return dict(zip(bare, left, strict=False)).get(mention, "")
