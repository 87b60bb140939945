"""The reader and the prover propose values, and a verdict on the filled-in sentence confirms each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from sayso.conversation.query import Query, evidence_of
from sayso.conversation.record import Record
from sayso.inference.engine import Engine
from sayso.inference.evidence.search import Selection
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import sharing
from sayso.inference.reasoners.patterns import Patterns
from sayso.inference.reasoners.patterns.pattern import without_article
from sayso.inference.values.proved import ProvedValues
from sayso.inference.values.variables import suits
from sayso.labels import Label
from sayso.language.clauses import VARIABLE, filled
from sayso.results import Evidence, Match, Verdict

_MOST_MATCHES = 10
_MOST_SOURCES = 3
_REMEMBERED = 32
_SURE = 0.7

Values = dict[str, str]


class Finder:
    """Serves one record. A bot looks for the same values on every turn, so each search keeps its place."""

    def __init__(self, patterns: Patterns) -> None:
        self._finding = lru_cache(_REMEMBERED)(lambda pattern: _Finding(pattern, patterns))

    @sharing()
    def find(self, pattern: str, record: Record, engine: Engine) -> list[Match]:
        finding = self._finding(pattern)
        return finding.confirmed(record, engine) if engine.has_reader else finding.proved(record, engine)


class _Finding:
    _prover: ProvedValues
    _tagged: list[Values]

    def __init__(self, pattern: str, patterns: Patterns) -> None:
        self._query, self._patterns = Query(pattern), patterns
        self._variables = list(dict.fromkeys(VARIABLE.findall(pattern)))
        self._proved_for: Hypothesis | None = None
        self._tagged_in: Selection | None = None
        self._checks: dict[str, Query] = {}  # The pattern filled in with each value that was last proposed.

    def confirmed(self, record: Record, engine: Engine) -> list[Match]:
        """A proved value counts only where the reader has none like it, since the reader's are whole."""
        tagged = self._tag(record, engine)
        proved = [match.bindings for match in self._prove(record)]
        proposed = [*tagged, *(one for one in proved if not any(_overlap(one, other) for other in tagged))]
        matches = []
        for values, check in zip(proposed, self._checks_of(proposed), strict=False):
            verdict = check.verdict(record, engine)
            if verdict.label == Label.ENTAILED:
                evidence = _sources(values, check, verdict, record)
                matches.append(Match(dict(values), verdict.probabilities[Label.ENTAILED], evidence))
        return sorted(matches, key=lambda match: -match.probability)

    def proved(self, record: Record, engine: Engine) -> list[Match]:
        """With no reader, a proof stands unless a later turn contradicts it."""
        matches = list(self._prove(record))
        checks = self._checks_of([match.bindings for match in matches])
        pairs = zip(matches, checks, strict=False)
        return [m for m, check in pairs if not _is_overtaken(check, m.evidence[0].turn, record, engine)]

    def _tag(self, record: Record, engine: Engine) -> list[Values]:
        selection = self._query.search(record).select()
        if not selection.pieces:
            return []
        if self._tagged_in != selection:
            wording = self._query.wording(record)
            each = (
                [value for value in engine.values(selection, wording, name) if suits(name, value)]
                for name in self._variables
            )
            rows = islice(product(*map(_distinct, each)), _MOST_MATCHES)
            self._tagged = [dict(zip(self._variables, row, strict=True)) for row in rows]
            self._tagged_in = selection
        return self._tagged

    def _prove(self, record: Record) -> Iterator[Match]:
        pattern, cast = self._query.search(record).hypothesis, record.cast
        if self._proved_for is not pattern:
            self._proved_for, self._prover = pattern, ProvedValues(pattern, record.dialogue, self._patterns)
        for found in self._prover.proved():
            values = {name: cast.with_names(value) for name, value in found.values.items()}
            yield Match(values, float(found.probability), [evidence_of(found.move, cast)])

    def _checks_of(self, proposed: list[Values]) -> list[Query]:
        texts = [filled(self._query.text, values) for values in proposed[:_MOST_MATCHES]]
        self._checks = {text: self._checks.get(text) or Query(text, private=True) for text in texts}
        return [self._checks[text] for text in texts]


def _sources(values: Values, check: Query, verdict: Verdict, record: Record) -> list[Evidence]:
    """Where the participant gave a value, latest first. Or else what took it up, and its source."""
    search = check.search(record)
    holding = [piece for piece in reversed(search.select().pieces) if any(map(piece.holds, values.values()))]
    own = [piece for piece in holding if piece.speaker in search.hypothesis.participants[:1]]
    lead, pieces = ([], own) if own else (verdict.evidence[:1], holding)
    quoted = [*lead, *(evidence_of(piece.move, record.cast) for piece in pieces)]
    return list(dict.fromkeys(quoted))[:_MOST_SOURCES]


def _distinct(values: list[str]) -> list[str]:
    """Of a value that was said twice, or in part and in full, the surest."""
    return [v for place, v in enumerate(values) if not any(_is_part(v, other) for other in values[:place])]


def _overlap(one: Values, other: Values) -> bool:
    return all(_is_part(value, other[name]) for name, value in one.items())


def _is_part(one: str, other: str) -> bool:
    """Whether the words of either lie within the other's."""
    first, second = (" ".join(re.findall(r"\w+", without_article(text).lower())) for text in (one, other))
    return f" {first} " in f" {second} " or f" {second} " in f" {first} "


def _is_overtaken(query: Query, turn: int, record: Record, engine: Engine) -> bool:
    if all(piece.turn <= turn for piece in query.search(record).select().pieces):
        return False
    verdict = query.verdict(record, engine)
    return verdict.label == Label.CONTRADICTED and verdict.is_sure(_SURE) and verdict.evidence[0].turn > turn
