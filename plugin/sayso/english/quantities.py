"""Numbers, ages, amounts and times, as ranges that can be compared."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import inf, isclose
from typing import NamedTuple

from sayso.english.months import MONTHS, month_of
from sayso.english.numbers import number_in
from sayso.english.syntax import Token
from sayso.package_data import read_data

_DATA = read_data("sayso.english", "quantities.yml")
_BOUNDS = {phrase: bound for bound, phrases in _DATA["bounds"].items() for phrase in phrases}
_TRAILING = {phrase: bound for bound, phrases in _DATA["trailing"].items() for phrase in phrases}
_UNITS = {unit: (name, size) for name, units in _DATA["units"].items() for unit, size in units.items()}
_NAMED = {word: (name, *span) for name, words in _DATA["named"].items() for word, span in words.items()}
_NAMES = {*_NAMED, *MONTHS}
_SYMBOLS = {sign: _UNITS[sign] for sign in "$£€"}
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_CLOCK = re.compile(r"(\d\d?)(?:[:.]([0-5]\d))?(am|pm)?")
_WITH_UNIT = re.compile(r"([\d.,]+)([a-z]+)")
_FRACTIONS = {"half past": 0.5, "quarter past": 0.25, "quarter to": -0.25}
_BEFORE_ONE = {"for", "in", "half", "than", *_BOUNDS}  # They tell "for a week" from "twice a week".
_CALENDAR = ("weekday", "day", "month")
_SIGNS = {"above": 1, "from": 1, "below": -1, "until": -1}
_LONGEST_NUMBER = 6  # Tokens.
JUST = 1e-4  # What separates "over 18" from "18 or over".
_ROUGHLY = 0.1
_ROUNDING = 0.02  # Allowed between units: four weeks are not quite a month, but 2.2 lb are a kilo.


class Quantity(NamedTuple):
    low: float
    high: float
    dimension: str = ""  # Empty for a bare number, which is comparable with most others.
    unit: float = 1.0  # In the dimension's smallest. On a clock, 12 means that am or pm is not known.
    bound: str = ""

    @property
    def direction(self) -> int:
        """1 if it is open upwards, as "over 18" is, -1 if downwards, and otherwise 0."""
        return _SIGNS.get(self.bound, 0)

    def bounded(self, bound: str) -> Quantity:
        low, high = self.low, self.high
        slack = 0.5 if self.dimension == "clock" else _ROUGHLY * abs(low)
        low, high = {
            "above": (high + JUST, inf),
            "from": (low, inf),
            "below": (-inf, low - JUST),
            "until": (-inf, high),
            "about": (low - slack, high + slack),
            "nearly": (low - slack, high - JUST),
        }.get(bound, (low, high))
        return self._replace(low=low, high=high, bound=bound)

    def is_comparable_with(self, other: Quantity) -> bool:
        dimensions = {self.dimension, other.dimension}
        return len(dimensions) == 1 or ("" in dimensions and dimensions.isdisjoint(_CALENDAR))

    def in_units_of(self, other: Quantity) -> tuple[float, float]:
        if "clock" in (self.dimension, other.dimension):
            known = self.dimension == other.dimension and self.unit == other.unit == 1
            shift = 0 if known else 12 * round((other._anchor - self._anchor) / 12)
            return self.low + shift, self.high + shift
        if self.dimension != other.dimension or self.unit == other.unit:
            return self.low, self.high
        low, high = (value * self.unit / other.unit for value in (self.low, self.high))
        if low == high and other.low == other.high and isclose(low, other.low, rel_tol=_ROUNDING):
            return other.low, other.high
        return low, high

    @property
    def _anchor(self) -> float:
        return self.high if self.low == -inf else self.low


class QuantitySpan(NamedTuple):
    start: int
    end: int
    quantity: Quantity


def age_named(lemma: str) -> Quantity | None:
    span = _DATA["ages"].get(lemma)
    return span and Quantity(span[0], span[1], *_UNITS["year"])


def quantities_in(tokens: Sequence[Token]) -> Iterator[QuantitySpan]:
    words, done = [token.lower for token in tokens], 0
    for token in tokens:
        if token.i >= done and (core := _core(token, tokens, words)):
            mention = _range(core, tokens, words) or _with_bounds(core, words, done)
            done = mention.end
            yield mention


def _range(first: QuantitySpan, tokens: Sequence[Token], words: Sequence[str]) -> QuantitySpan | None:
    """ "Between 5 and 7", "Monday through Friday"."""
    joiners = ("and",) if _at(words, first.start - 1) == "between" else ("through", "-")
    if _at(words[:-1], first.end) not in joiners:
        return None
    low, last = first.quantity.low, _core(tokens[first.end + 1], tokens, words)
    if last and first.quantity.is_comparable_with(last.quantity) and low < last.quantity.high:
        return QuantitySpan(first.start, last.end, last.quantity._replace(low=low))
    return None


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def _core(token: Token, tokens: Sequence[Token], words: Sequence[str]) -> QuantitySpan | None:
    start, word, before = token.i, words[token.i], _at(words, token.i - 1)
    month = month_of(word, before, _at(words, start + 1))
    named = ("month", month, month) if month else _NAMED.get(word.removesuffix("s"))
    if named and token.pos not in ("AUX", "VERB", "SCONJ"):
        return QuantitySpan(start, start + 1, Quantity(named[1], named[2], named[0]))
    if token.pos == "NUM" or word[0].isdigit():
        return _time(start, words) or _amount(start, tokens, words)
    if word in ("a", "an") and before in _BEFORE_ONE and (unit := _unit_at(start + 1, tokens)):
        half = before == "half"
        return QuantitySpan(start - half, start + 2, Quantity(1 - half / 2, 1 - half / 2, *unit))
    return None


def _time(start: int, words: Sequence[str]) -> QuantitySpan | None:
    match = _CLOCK.fullmatch(words[start])
    hour = float(match[1]) + float(match[2] or 0) / 60 if match else number_in(words[start])
    following = "".join(words[start + 1 : start + 2]).replace(".", "")
    suffix = following if following in ("am", "pm", "o'clock") else ""
    half = (match and match[3]) or suffix.removesuffix("o'clock")
    fraction = _FRACTIONS.get(" ".join(words[max(0, start - 2) : start]), 0.0)
    if hour is None or hour > 24 or not (half or suffix or fraction or ":" in words[start]):
        return None
    hour = (hour % 12 + 12 * (half == "pm") if half else hour) + fraction
    known = half or hour >= 13 or words[start][0] == "0"
    quantity = Quantity(hour, hour, "clock", 1 if known else 12)
    return QuantitySpan(start - 2 * bool(fraction), start + 1 + bool(suffix), quantity)


def _amount(start: int, tokens: Sequence[Token], words: Sequence[str]) -> QuantitySpan | None:
    end = start + 1
    while end < min(len(words), start + _LONGEST_NUMBER) and (tokens[end].pos == "NUM" or words[end] == "-"):
        end += 1
    while (value := number_in(" ".join(words[start:end]).replace(" - ", "-"))) is None and end > start + 1:
        end -= 1
    if value is None:
        match = _WITH_UNIT.fullmatch(words[start])
        if match and match[2] in _UNITS and (value := number_in(match[1])) is not None:
            return QuantitySpan(start, end, Quantity(value, value, *_UNITS[match[2]]))
        return None
    if _ORDINAL.fullmatch(words[start]):
        return QuantitySpan(start, end, Quantity(value, value, "ordinal"))
    if sign := _SYMBOLS.get(_at(words, start - 1)):
        return QuantitySpan(start - 1, end, Quantity(value, value, *sign))
    hyphen = _at(words, end) == "-"
    if unit := _unit_at(end + hyphen, tokens):
        end += hyphen + 1
        end += (hyphen + 1) * (_at(words, end + hyphen) == "old")
        return QuantitySpan(start, end, Quantity(value, value, *unit))
    return QuantitySpan(start, end, Quantity(value, value))


def _unit_at(index: int, tokens: Sequence[Token]) -> tuple[str, float] | None:
    return _UNITS.get(tokens[index].lemma.rstrip(".").removesuffix("s")) if index < len(tokens) else None


def _with_bounds(core: QuantitySpan, words: Sequence[str], earliest: int) -> QuantitySpan:
    start, end, quantity = core
    last = start - (_at(words, start - 1) == "the")
    for first in range(max(earliest, last - 3), last):
        phrase = " ".join(words[first:last])
        # "Over the weekend" is no bound.
        if phrase in _BOUNDS and (
            words[start] not in _NAMES or phrase in ("before", "after") or "than" in phrase
        ):
            return QuantitySpan(first, end, quantity.bounded(_BOUNDS[phrase]))
    for stop in range(min(end + 2, len(words)), end, -1):
        if bound := _TRAILING.get(" ".join(words[end:stop])):
            return QuantitySpan(start, stop, quantity.bounded(bound))
    return core
