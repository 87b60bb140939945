"""Dates in a claim, and when it ceases to hold."""

from datetime import datetime, time, timedelta

from sayso.english.dates import last_day, with_dates
from sayso.labels import Span

_LIFETIMES = {Span.PASSING: timedelta(hours=12), Span.CURRENT: timedelta(days=30)}


def placed_in_time(
    text: str, span: Span, said: datetime | None, *, past: bool
) -> tuple[str, datetime | None]:
    """The claim with dates for its relative days, and the moment at which it lapses, if it does."""
    if said is None:
        return text, None
    dated = with_dates(text, said.date(), past=past)
    day = last_day(text, said.date(), past=past)
    if span == Span.LASTING:
        return dated, None
    if day is None:
        return dated, said + _LIFETIMES[span]
    return dated, datetime.combine(day + timedelta(1), time(), said.tzinfo)


def has_passed(moment: datetime | None, now: datetime | None) -> bool:
    """A time with no zone is taken as local."""
    return bool(moment and now and moment.timestamp() <= now.timestamp())
