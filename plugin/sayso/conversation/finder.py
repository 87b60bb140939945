"""Values come from the clause graph. One that a later turn contradicts by meaning is dropped."""

from collections.abc import Callable
from functools import lru_cache, partial

from sayso.conversation.query import Query, evidence_of
from sayso.conversation.record import Record
from sayso.inference.engine import Engine
from sayso.inference.find import Finding
from sayso.inference.hypothesis import Hypothesis, analyse
from sayso.inference.patterns import Patterns
from sayso.inference.slots.remarks import Remarks
from sayso.labels import Label
from sayso.language.clauses import VARIABLE
from sayso.results import Match

_MOST_MATCHES = 10
_REMEMBERED = 32
_SURE = 0.7


class Finder:
    """Serves one record. A bot looks for the same values on every turn, so each search keeps its place."""

    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns
        self._finding: Callable[[Hypothesis], Finding] | None = None
        self._query = lru_cache(_REMEMBERED)(partial(Query, private=True))

    def find(self, pattern: str, record: Record, engine: Engine) -> list[Match]:
        dialogue, cast = record.dialogue, record.cast
        if self._finding is None:
            begin = partial(Finding, dialogue=dialogue, remarks=Remarks(dialogue), patterns=self._patterns)
            self._finding = lru_cache(_REMEMBERED)(begin)
        matches = []
        for binding in self._finding(analyse(cast.disguise(pattern))).bindings()[:_MOST_MATCHES]:
            source = evidence_of(dialogue.moves[binding.claim.move], cast)
            values = {name: cast.reveal(value) for name, value in binding.values.items()}
            if not _is_overtaken(self._query(_filled(pattern, values)), source.turn, record, engine):
                matches.append(Match(values, float(binding.probability), [source]))
        return matches


def _is_overtaken(query: Query, turn: int, record: Record, engine: Engine) -> bool:
    if all(piece.turn <= turn for piece in query.search(record).select().pieces):
        return False
    verdict = query.verdict(record, engine)
    return verdict.label == Label.CONTRADICTED and verdict.is_sure(_SURE) and verdict.evidence[0].turn > turn


def _filled(pattern: str, values: dict[str, str]) -> str:
    return VARIABLE.sub(lambda variable: values.get(variable[0][1:], "something"), pattern)
