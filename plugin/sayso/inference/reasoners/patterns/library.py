"""The shipped patterns together with a user's own, and the sentences that they derive from a claim."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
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

_SURE = 0.75
_MOST_DERIVED = 6

_prover = shared(Prover)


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

    def derive(self, proposition: Proposition) -> list[Proposition]:
        """The sentences that follow from a claim with the help of a user's pattern, most probable first."""
        if not self.has_own_words(proposition.text):
            return []
        prover = self.prover([proposition.text])
        found = [derived for derived, _ in self.rephrase(proposition)]
        for fact in facts_of(proposition.graph):
            if fact.mood in (Mood.ASSERTED, None):
                found += [
                    Proposition(as_sentence(text), proof.probability * proposition.probability)
                    for text, proof in _following(fact, prover)
                ]
        unique = {proposition.text: proposition}
        for derived in sorted(found, key=lambda derived: -derived.probability):
            unique.setdefault(derived.text, derived)
        return list(unique.values())[1 : _MOST_DERIVED + 1]

    def has_own_words(self, text: str) -> bool:
        """Whether the text has all the words of one of the user's patterns. It needs no parse."""
        return any(self._own.spelt_in(text))

    def rephrase(self, proposition: Proposition) -> Iterator[tuple[Proposition, Pattern]]:
        """Swap the user's phrases by their spelling alone, since the parser may make anything of jargon."""
        text = proposition.text
        for pattern in self._own.spelt_in(text):
            old, new = pattern.entailing, pattern.entailed
            if not (old.is_phrase and new.is_phrase):
                continue
            match = re.search(rf"(?<!\w){re.escape(old.bare)}(?=s?(?!\w))", text, re.IGNORECASE)
            if match and (pattern.both_ways or all(event.positive for event in proposition.graph.events)):
                probability = pattern.probability(word_set(text)) * proposition.probability
                yield Proposition(as_sentence(with_phrase(text, match, new.bare)), probability), pattern


def _following(fact: Expression, prover: Prover) -> Iterator[tuple[str, Chain]]:
    """What follows from the fact, from an event that one of its nouns names, or from what it wishes for."""
    yield from _by_own_patterns(fact, prover)
    subject = fact.argument("subj")
    for relation, part in fact.arguments if fact.positive else ():
        events = _by_own_patterns(part, prover)
        if not part.is_event:
            yield from events
        elif relation == "obj" and fact.word in WANTING and subject:
            yield from ((text, proof) for event, proof in events if (text := as_wish(subject, event)))


def _by_own_patterns(source: Expression, prover: Prover) -> Iterator[tuple[str, Chain]]:
    """The events that chains reach if they use a user's pattern. After it, they go on only while sure."""
    for result, proof in prover.consequences(source):
        is_wanted = proof.uses_own_pattern and (proof.probability >= _SURE or proof.steps[-1].is_own)
        if is_wanted and result.is_event:
            yield str(proof.steps[-1].result), proof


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
