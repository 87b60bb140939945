"""The shipped patterns together with a user's own, and the sentences that they derive from a claim."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from sayso.discourse.state import Proposition
from sayso.english.stance import WANTING
from sayso.inference.memo import shared
from sayso.inference.reasoners.patterns.expression import Expression, facts_of, stem
from sayso.inference.reasoners.patterns.index import PatternIndex, word_set
from sayso.inference.reasoners.patterns.pattern import Pattern
from sayso.inference.reasoners.patterns.proof import Chain
from sayso.inference.reasoners.patterns.prover import Prover
from sayso.inference.reasoners.patterns.reading import read_patterns, text_in
from sayso.inference.reasoners.patterns.wording import as_sentence, as_wish, with_phrase
from sayso.language.graph import Mood
from sayso.models.loading import load_once

_LEAST_DERIVED = 0.75  # For the shipped patterns. What a user's pattern derives is always wanted.
_MOST_DERIVED = 6

_prover = shared(Prover)


@dataclass(slots=True, eq=False)
class Derived(Proposition):
    """A sentence that follows from a claim, with the probability that it does."""

    own: bool = False  # A pattern from the user's file had a part in it.


class Patterns:
    """Read-only, so that conversations can share it."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.all = tuple(patterns)
        self.index = PatternIndex(patterns)
        self._own = PatternIndex([pattern for pattern in patterns if pattern.own])

    def prover(self, texts: Iterable[str]) -> Prover:
        """A search in which the words of `texts` are the context."""
        words = word_set(" ".join(texts))
        return _prover(self.index, self.index.context.intersection([*words, *map(stem, words)]))

    def may_apply(self, text: str, *, own: bool = False) -> bool:
        """Whether the words of some pattern, or of one of the user's `own`, are all there. Needs no parse."""
        return any((self._own if own else self.index).spelt_in(text))

    def derive(self, proposition: Proposition) -> tuple[Derived, ...]:
        """What follows from a claim: first by the user's patterns, and then the most probable first."""
        if not self.may_apply(proposition.text):
            return ()
        prover = self.prover([proposition.text])
        found = [derived for derived, _ in self.rephrase(proposition)]
        for fact in facts_of(proposition.graph):
            if fact.mood in (Mood.ASSERTED, None):
                found += [_derived(text, proof, proposition) for text, proof in _following(fact, prover)]
        unique: dict[str, Derived] = {}
        for derived in sorted(found, key=lambda derived: (not derived.own, -derived.probability)):
            if derived.text != proposition.text:
                unique.setdefault(derived.text, derived)
        return tuple(unique.values())[:_MOST_DERIVED]

    def rephrase(self, proposition: Proposition) -> Iterator[tuple[Derived, Pattern]]:
        """Swap the user's phrases by their spelling alone, since the parser may make anything of jargon."""
        text = proposition.text
        for pattern in self._own.spelt_in(text):
            old, new = pattern.entailing, pattern.entailed
            if old.variables or not (old.is_phrase and new.is_phrase):
                continue
            match = re.search(rf"(?<!\w){re.escape(old.bare)}(?=s?(?!\w))", text, re.IGNORECASE)
            if match and (pattern.both_ways or all(event.positive for event in proposition.graph.events)):
                probability = pattern.probability(word_set(text)) * proposition.probability
                yield Derived(as_sentence(with_phrase(text, match, new.bare)), probability, own=True), pattern


def _following(fact: Expression, prover: Prover) -> Iterator[tuple[str, Chain]]:
    """What follows from the fact, from an event that one of its nouns names, or from what it wishes for."""
    nouns = [part for _, part in fact.arguments if not part.is_event and fact.positive]
    for source in (fact, *nouns):
        yield from _likely(source, prover)
    wish, subject = fact.argument("obj"), fact.argument("subj")
    if fact.word in WANTING and fact.positive and subject and wish and wish.is_event:
        yield from (
            (text, proof) for event, proof in _likely(wish, prover) if (text := as_wish(subject, event))
        )


def _likely(source: Expression, prover: Prover) -> Iterator[tuple[str, Chain]]:
    for result, proof in prover.consequences(source)[1:]:
        if result.is_event and (proof.probability >= _LEAST_DERIVED or proof.steps[-1].is_own):
            yield str(proof.steps[-1].result), proof


def _derived(text: str, proof: Chain, source: Proposition) -> Derived:
    own = any(step.is_own for step in proof.steps)
    return Derived(as_sentence(text), proof.probability * source.probability, own=own)


def load_patterns(path: Path | None) -> Patterns:
    """The shipped base, after the patterns in `path`. The same contents give the same object."""
    return _shipped() if path is None else _with_own(text_in(path, "patterns file"), str(path))


@lru_cache(maxsize=32)
def _with_own(text: str, source: str) -> Patterns:
    return Patterns([*read_patterns(text, source, own=True), *_shipped().all])


@load_once
def _shipped() -> Patterns:
    text = (files("sayso.inference.reasoners") / "data" / "patterns.yml").read_text(encoding="utf-8")
    return Patterns(read_patterns(text, "patterns.yml", own=False))
