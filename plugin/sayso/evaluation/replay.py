"""Take cases along the serving path as far as their evidence."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from sayso.conversation.query import Query
from sayso.conversation.record import Entry, Record
from sayso.evaluation.cases import Case
from sayso.inference.evidence.rendering import Wording
from sayso.inference.evidence.search import Selection
from sayso.inference.reasoners.patterns import load_patterns


def records(cases: Iterable[Case], models: Path | None = None) -> Iterator[tuple[Case, Record]]:
    """Each case with its dialogue read. One that continues the last extends the same record."""
    patterns = load_patterns(None)
    record = Record(patterns, models)
    for case in cases:
        entries = [Entry(*turn) for turn in case.timed_turns]
        if entries[: len(record.entries)] != record.entries:
            record = Record(patterns, models)
        record.extend(entries[len(record.entries) :])
        yield case, record


def selections(
    cases: Iterable[Case], models: Path | None = None
) -> Iterator[tuple[Case, Selection, Wording]]:
    for case, record in records(cases, models):
        query = Query(case.hypothesis)
        yield case, query.search(record).select(), query.wording(record)
