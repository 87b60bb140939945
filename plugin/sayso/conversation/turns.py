"""A turn's analysis as callers see it. Clauses are worked out only when they are read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from sayso.discourse.state import Move, Proposition
from sayso.english.aliases import is_alias
from sayso.language.cast import Cast
from sayso.language.graph import Clause, Graph, Mood, Sort, Term
from sayso.language.taxonomy import Act, Nsu
from sayso.limits import Time
from sayso.results import Change, Result, plain


class _View(Result):
    """A result whose `_shown` attributes make its value."""

    _shown: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        clauses = [str(clause) for clause in getattr(self, "clauses", ())]
        return {**{name: plain(getattr(self, name)) for name in self._shown}, "clauses": clauses}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{n}={getattr(self, n)!r}' for n in self._shown)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _View) and self.to_dict() == other.to_dict()


class Reading(_View):
    _shown = ("text", "probability")

    def __init__(self, proposition: Proposition, cast: Cast) -> None:
        self.text = cast.with_names(proposition.text)
        self.probability = float(proposition.probability)
        self._proposition = proposition
        self._cast = cast

    @cached_property
    def graph(self) -> Graph:
        return _with_names(self._proposition.graph, self._cast)

    @property
    def clauses(self) -> list[Clause]:
        return list(_clauses(self.graph))


class Utterance(_View):
    _shown = ("text", "fluent", "english", "act", "act_probabilities", "nsu", "readings")

    def __init__(self, move: Move, cast: Cast) -> None:
        self._segment = segment = move.segment
        self.text = segment.text
        self.fluent = segment.fluent
        self.english = segment.english
        self.act: Act = segment.act
        self.nsu: Nsu | None = segment.nsu
        self.readings = [Reading(reading, cast) for reading in move.readings]

    @property
    def act_probabilities(self) -> dict[Act, float]:
        return dict(zip(Act, np.frombuffer(self._segment.act_scores, np.float32).tolist(), strict=True))

    @property
    def clauses(self) -> list[Clause]:
        """Those of the most probable reading."""
        return self.readings[0].clauses if self.readings else []


@dataclass(frozen=True)
class Turn(Result):
    index: int
    speaker: str
    text: str
    time: Time
    utterances: list[Utterance]
    changes: list[Change]


def dialogue_clauses(moves: Sequence[Move], cast: Cast) -> Iterator[Clause]:
    """Every utterance's clauses, tied together by who said it, as which act, and after which other."""
    previous = None
    for move in moves:
        term = Term(f"u{move.index}", Sort.UTTERANCE, move.segment.text)
        yield Clause("speaker", (term, Term(move.segment.turn.speaker, Sort.ENTITY)))
        yield Clause("act", (term, Term(move.segment.act.value, Sort.ENTITY)))
        if previous:
            yield Clause("follow", (term, previous))
        for reading in move.readings[:1]:
            graph = _with_names(reading.graph, cast)
            yield from (Clause("content", (term, root)) for root in graph.roots)
            yield from _clauses(graph)
        previous = term


def _clauses(graph: Graph) -> Iterator[Clause]:
    """With polarity and mood spelled out, so that a denial or a question does not print as a fact."""
    yield from graph.clauses
    for term in graph.terms:
        if not term.positive:
            yield Clause("not", (term,))
        if term.mood not in (None, Mood.ASSERTED):
            yield Clause(str(term.mood), (term,))


def _with_names(graph: Graph, cast: Cast) -> Graph:
    def name(word: str) -> str:
        return cast.speaker(word) if is_alias(word) else cast.with_names(word)

    every = {*graph.terms, *graph.roots, *(term for clause in graph.clauses for term in clause.terms)}
    terms = {term: replace(term, name=name(term.name), phrase=cast.with_names(term.phrase)) for term in every}
    clauses = (Clause(name(c.predicate), tuple(terms[term] for term in c.terms)) for c in graph.clauses)
    return Graph(tuple(terms[t] for t in graph.terms), tuple(clauses), tuple(terms[t] for t in graph.roots))
