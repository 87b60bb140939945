"""Values come from the clause graph. One that a later turn contradicts by meaning is dropped."""

from collections.abc import Callable
from functools import lru_cache, partial

from sayso.conversation.query import Query, evidence_of
from sayso.conversation.record import Record
from sayso.inference.engine import Engine
from sayso.inference.find import Finding
from sayso.inference.hypothesis import Hypothesis, analyse
from sayso.inference.memo import sharing
from sayso.inference.patterns import Patterns
from sayso.inference.slots.remarks import Remarks
from sayso.labels import Label
from sayso.language.clauses import filled
from sayso.results import Match

_MOST_MATCHES = 10
_REMEMBERED = 32
_SURE = 0.7


class Finder:
    """Serves one record. A bot looks for the same values on every turn, so each search keeps its place."""

    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns
        self._search: Callable[[Hypothesis], _Search] | None = None

    @sharing()
    def find(self, pattern: str, record: Record, engine: Engine) -> list[Match]:
        if self._search is None:
            begin = partial(_Search, record, Remarks(record.dialogue), self._patterns)
            self._search = lru_cache(_REMEMBERED)(begin)
        return self._search(analyse(record.cast.in_hypothesis(pattern))).matches(pattern, engine)


class _Search:
    def __init__(self, record: Record, remarks: Remarks, patterns: Patterns, query: Hypothesis) -> None:
        self._record = record
        self._finding = Finding(query, record.dialogue, remarks, patterns)
        self._checks: dict[str, Query] = {}  # For each value found last time, the pattern filled in with it.

    def matches(self, pattern: str, engine: Engine) -> list[Match]:
        record, matches = self._record, []
        known, self._checks = self._checks, {}
        for binding in self._finding.bindings()[:_MOST_MATCHES]:
            source = evidence_of(record.dialogue.moves[binding.claim.move], record.cast)
            values = {name: record.cast.reveal(value) for name, value in binding.values.items()}
            text = filled(pattern, values)
            check = self._checks[text] = known.get(text) or Query(text, private=True)
            if not _is_overtaken(check, source.turn, record, engine):
                matches.append(Match(values, float(binding.probability), [source]))
        return matches


def _is_overtaken(query: Query, turn: int, record: Record, engine: Engine) -> bool:
    if all(piece.turn <= turn for piece in query.search(record).select().pieces):
        return False
    verdict = query.verdict(record, engine)
    return verdict.label == Label.CONTRADICTED and verdict.is_sure(_SURE) and verdict.evidence[0].turn > turn
