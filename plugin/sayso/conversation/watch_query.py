"""A watch's verdict, from those of its wordings. It depends on the turns alone, not on when it is asked."""

from collections.abc import Sequence

from sayso.conversation.query import Query, TaughtQuery
from sayso.conversation.record import Record
from sayso.conversation.spec import WatchSpec
from sayso.inference.engine import Engine
from sayso.labels import Label
from sayso.language.cast import Cast
from sayso.parallel import side_by_side
from sayso.results import Verdict

# "Any of these" is true if one is, and false only if all are.
_TRUTH = {Label.CONTRADICTED: 0, Label.UNKNOWN: 1, Label.ENTAILED: 2}


class WatchQuery:
    def __init__(self, spec: WatchSpec, since: int = 0) -> None:
        self.spec = spec
        self.since = since
        self._queries: list[Query] = []
        self._record: Record | None = None
        self._unread = since  # The first turn at which an `ever` watch has not been asked.
        self._happened: Verdict | None = None

    def verdict(self, record: Record, engine: Engine) -> Verdict:
        self._queries = self._queries or [self._query(wording, engine) for wording in self.spec.wordings]
        happened = self._first_sure(record, engine) if self.spec.ever else None
        return happened or self._any(record, engine)

    def _query(self, wording: str, engine: Engine) -> Query:
        examples = self.spec.examples
        return TaughtQuery(wording, self.since, examples, engine) if examples else Query(wording, self.since)

    def _first_sure(self, record: Record, engine: Engine) -> Verdict | None:
        """The verdict at the first turn at which it fired, among the speakers who had spoken by then."""
        if record is not self._record:
            self._record, self._unread, self._happened = record, self.since, None
        while self._happened is None and self._unread < len(record.casts):
            verdict = self._any(record, engine, self._unread, record.casts[self._unread])
            if verdict.label == Label.ENTAILED and verdict.is_sure(self.spec.threshold):
                self._happened = verdict
            self._unread += 1
        return self._happened

    def _any(
        self, record: Record, engine: Engine, at: int | None = None, cast: Cast | None = None
    ) -> Verdict:
        return max((query.verdict(record, engine, at, cast) for query in self._queries), key=_truth)


def verdicts_of(queries: Sequence[WatchQuery], record: Record, engine: Engine) -> list[Verdict]:
    """The reader's calls run side by side. The symbolic reasoners are pure Python, and would gain nothing."""
    if not (queries and engine.has_reader):
        return [query.verdict(record, engine) for query in queries]
    record.index()  # Brought up to date here, so that the threads only read it.
    return side_by_side(lambda query: query.verdict(record, engine), queries)


def _truth(verdict: Verdict) -> tuple[int, float]:
    if verdict.label == Label.CONTRADICTED:
        return _TRUTH[verdict.label], -verdict.probabilities[Label.CONTRADICTED]
    return _TRUTH[verdict.label], verdict.probabilities[Label.ENTAILED]
