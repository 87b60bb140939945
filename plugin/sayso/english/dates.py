"""When a turn was said, and which days its words such as "tomorrow" and "last Friday" stand for."""

import calendar
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta, weekday
from text_to_num import alpha2digit

from sayso.english.months import NAMES, WEEKDAYS
from sayso.limits import Time

_EARLIEST_SECONDS = 1e8  # A smaller number counts from the start of a recording, not from 1970.
_EARLIEST_MILLISECONDS = 1e11
_MONTHS = [name.capitalize() for name in NAMES]
_OFFSETS = {
    "the day before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "the day after tomorrow": 2,
    "last night": -1, "tonight": 0, "this morning": 0, "this afternoon": 0, "this evening": 0,
}  # fmt: skip
_OPEN_ENDED = ("since ", "starting ")
_STEPS = {"last": -1, "this past": -1, "this": 0, "this coming": 1, "next": 1}
_STEP = rf"(?<!the )(?<!my )(?<!their )(?P<step>{'|'.join(sorted(_STEPS, key=len, reverse=True))})"
_COUNT = r"\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_AMOUNT = rf"(?P<count>{_COUNT}) (?P<unit>day|week|month|year)s?"
_DAY, _MONTH = r"\d{1,2}(?:st|nd|rd|th)?", "|".join(_MONTHS)
_BEFORE_A_DATE = rf",? (?:the )?\d+(?:st|nd|rd|th)|,? (?:\d+ )?(?:{_MONTH})"
_WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})(?!{_BEFORE_A_DATE})"
_PERIOD = re.compile(rf"\bfor (?:the next |another )?{_AMOUNT}\b", re.IGNORECASE)
_PREPOSITION = re.compile(
    r"\b(?:on|by|until|till|from|since|for|of|before|after|to|in|starting) $", re.IGNORECASE
)


class Days(NamedTuple):
    """A stretch of days, both ends included."""

    first: date
    last: date
    name: str = ""  # As in "May 2026". It is empty if the words name the days already.
    preposition: str = "on"


def moment_of(time: Time) -> datetime | None:
    """The moment that a turn's time names. Nothing if it has no date, or one such as 01/02/2026."""
    if time is None or isinstance(time, datetime):
        return time
    with suppress(ValueError, OverflowError, OSError):
        seconds = float(time) / (1000 if float(time) >= _EARLIEST_MILLISECONDS else 1)
        return datetime.fromtimestamp(seconds, timezone.utc) if seconds >= _EARLIEST_SECONDS else None
    with suppress(ValueError, OverflowError):
        return parser.isoparse(str(time))
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(
                str(time), default=datetime(2001 + n, 1 + 2 * n, 1 + n), dayfirst=bool(n), ignoretz=True
            )
            for n in range(2)
        )
        return one if one == other else None
    return None


def with_dates(text: str, said: date, *, past: bool, today: date | None = None) -> str:
    """The text with a date for each relative expression. `past` says which Friday "on Friday" is.

    With `today`, the days next to it are called "yesterday", "today" and "tomorrow".
    """
    near = {today + timedelta(_OFFSETS[n]): n for n in ("yesterday", "today", "tomorrow")} if today else {}
    for match, days in reversed([pair for pair in _named(text, said, past) if pair[1].name]):
        before, after = text[: match.start()], text[match.end() :]
        is_bare = _PREPOSITION.search(before) or after.startswith(("'s", "’s"))
        phrase = days.name if is_bare else f"{days.preposition} {days.name}"
        text = before + (near.get(days.first, phrase) if days.first == days.last else phrase) + after
    return text


def is_relative(text: str, said: date) -> bool:
    """Whether some of its words mean another day once the day has changed."""
    return any(days.name for _, days in _named(text, said, past=False))


def last_day(text: str, said: date, *, past: bool) -> date | None:
    """The last of the coming days that the text names, if it names any."""
    ends = [
        days.last
        for match, days in _named(text, said, past)
        if not (past and days.first <= said) and not text[: match.start()].lower().endswith(_OPEN_ENDED)
    ]
    ends += [said + _length(match) for match in _PERIOD.finditer(text) if not past]
    return max((end for end in ends if end >= said), default=None)


def _named(text: str, said: date, past: bool) -> Iterator[tuple[re.Match[str], Days]]:
    found = [(match, read) for pattern, read in _EXPRESSIONS for match in pattern.finditer(text)]
    reached = 0
    for match, read in sorted(found, key=lambda pair: pair[0].start()):
        with suppress(ValueError, OverflowError):  # Such as 31 June.
            if match.start() >= reached and (days := read(match, said, past)):
                reached = match.end()
                yield match, days


def _day(day: date, part: str = "") -> Days:
    name = f"{day.day} {_MONTHS[day.month - 1]} {day.year}"
    return Days(day, day, f"the {part} of {name}" if part else name)


def _around(day: date, unit: str) -> Days:
    """The day, weekend, week, month or year that holds the day."""
    monday, month = day - timedelta(day.weekday()), day.replace(day=1)
    sunday, saturday = monday + timedelta(6), monday + timedelta(5)
    end_of_month = day.replace(day=calendar.monthrange(day.year, day.month)[1])
    return {
        "day": _day(day),
        "weekend": Days(saturday, sunday, _day(saturday, "weekend").name),
        "week": Days(monday, sunday, _day(monday, "week").name, "in"),
        "month": Days(month, end_of_month, f"{_MONTHS[day.month - 1]} {day.year}", "in"),
        "year": Days(date(day.year, 1, 1), date(day.year, 12, 31), str(day.year), "in"),
    }[unit.lower()]


def _length(match: re.Match[str]) -> relativedelta:
    count = alpha2digit(match["count"].lower(), "en", threshold=0)
    return _units(int(count) if count.isdigit() else 1, match["unit"])


def _units(count: int, unit: str) -> relativedelta:
    return relativedelta(**{f"{unit.lower().removesuffix('end')}s": count})  # type: ignore[arg-type]


def _near_day(match: re.Match[str], said: date, past: bool) -> Days:
    part = re.search("morning|afternoon|evening|night", match[0].lower())
    return _day(said + timedelta(_OFFSETS[match["day"].lower()]), part[0] if part else "")


def _weekday(match: re.Match[str], said: date, past: bool) -> Days:
    step = _STEPS.get(match.groupdict().get("step", "").lower(), 0)
    is_behind = past or match.string[: match.start()].lower().endswith("since ")
    way = step or (-1 if is_behind else 1)
    return _day(
        said + relativedelta(days=step, weekday=weekday(WEEKDAYS.index(match["weekday"].lower()), way))
    )


def _stepped(match: re.Match[str], said: date, past: bool) -> Days:
    step, unit = _STEPS[match["step"].lower()], match["unit"].lower()
    is_this_weekend = unit == "weekend" and match["step"].lower() == "this coming"
    return _around(said + _units(0 if is_this_weekend else step, unit), unit)


def _ago(match: re.Match[str], said: date, past: bool) -> Days:
    return _around(said - _length(match), match["unit"])


def _hence(match: re.Match[str], said: date, past: bool) -> Days | None:
    """In "has not slept in two days" the days are behind."""
    return None if past else _around(said + _length(match), match["unit"])


def _written_out(match: re.Match[str], said: date, past: bool) -> Days:
    day = parser.parse(match[0], default=datetime(said.year, 1, 1)).date()
    day += relativedelta(years=day < said and not (past or match["year"]))
    return Days(day, day)


_EXPRESSIONS: list[tuple[re.Pattern[str], Callable[[re.Match[str], date, bool], Days | None]]] = [
    (re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), read)
    for pattern, read in [
        (rf"(?<!the )(?P<day>{'|'.join(_OFFSETS)})(?: (?:morning|afternoon|evening|night))?", _near_day),
        (rf"{_STEP} {_WEEKDAY}", _weekday),
        (rf"(?:(?<=\bon )|(?<=\bby )|(?<=\buntil )|(?<=\bsince )|(?<=\bfor )){_WEEKDAY}", _weekday),
        (rf"{_STEP} (?P<unit>weekend|week|month|year)", _stepped),
        (rf"{_AMOUNT} ago", _ago),
        (rf"in {_AMOUNT}(?:['’] time)?", _hence),
        (rf"(?:{_DAY}(?: of)? (?:{_MONTH})|(?:{_MONTH}) (?:the )?{_DAY})(?P<year>,? \d{{4}})?", _written_out),
    ]
]
