"""The shipped patterns together with a user's own, and the sentences that they derive from a claim."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from sayso.discourse.state import Proposition
from sayso.discourse.verbs import inflect
from sayso.discourse.words import word
from sayso.errors import SaysoError
from sayso.inference.patterns.axioms import entailing_words
from sayso.inference.patterns.expression import WORDS, Expression, facts_of, stem
from sayso.inference.patterns.pattern import Pattern, telling_words
from sayso.inference.patterns.prover import Proof, Prover
from sayso.inference.patterns.reading import read_patterns
from sayso.inference.patterns.wording import as_sentence, as_wish, with_phrase
from sayso.language.graph import Mood
from sayso.language.syntax import Sentence
from sayso.models.loading import load_once

_WORD = re.compile(r"\w+")
_LEAST_DERIVED = 0.75  # For the shipped patterns. What a user's pattern derives is always wanted.
_MOST_DERIVED = 6


@dataclass(slots=True, eq=False)
class Derived(Proposition):
    """A sentence that follows from a claim, with the probability that it does."""

    own: bool = False  # A pattern from the user's file had a part in it.


class Patterns:
    """Read-only, so that conversations can share it."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.all = tuple(patterns)
        self._index: dict[str, list[Pattern]] = {}
        self._needs: dict[Pattern, list[frozenset[str]]] = {}
        self._by_form: dict[str, list[Pattern]] = {}
        self._by_result: dict[str, list[Pattern]] = {}
        for pattern in patterns:
            for result in pattern.entailed.words[:1]:
                self._by_result.setdefault(stem(result), []).append(pattern)
            key, *others = pattern.entailing.words
            self._index.setdefault(stem(key), []).append(pattern)
            self._needs[pattern] = [forms_of(other) for other in others if other not in WORDS["light"]]
            for form in forms_of(key):
                self._by_form.setdefault(form, []).append(pattern)

    def prover(self, texts: Iterable[str]) -> Prover:
        """A search in which the words of `texts` are the context."""
        words = {found for text in texts for found in words_in(text)}
        return Prover(self._index, words | set(map(stem, words)))

    def may_apply(self, sentence: Sentence | str, *, own: bool = False) -> bool:
        """Whether the words of some pattern, or of one of the user's `own`, are all there. Needs no parse."""
        text = sentence if isinstance(sentence, str) else sentence.text
        return any(pattern.own or not own for pattern in self._candidates(text))

    def cues(self, goal: Expression) -> set[str]:
        """Words of which a claim must have one to entail the goal, in all their forms."""
        words = telling_words(goal)
        telling = [found for found in words if found not in WORDS["light"]] or words
        for found in telling:  # It grows, backwards along the patterns.
            sources = (pattern.entailing.words[0] for pattern in self._by_result.get(stem(found), ()))
            telling += [
                source
                for source in dict.fromkeys(sources)
                if source not in telling and found not in WORDS["light"]
            ]
        return {
            form
            for found in telling
            for related in (found, *entailing_words(found))
            for form in forms_of(related)
        }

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
        for pattern in self._candidates(text):
            old, new = pattern.entailing, pattern.entailed
            if not pattern.own or old.variables or not (old.is_phrase and new.is_phrase):
                continue
            match = re.search(rf"(?<!\w){re.escape(old.bare)}(?=s?(?!\w))", text, re.IGNORECASE)
            if match and (pattern.both_ways or all(event.positive for event in proposition.graph.events)):
                probability = pattern.probability(words_in(text)) * proposition.probability
                yield Derived(as_sentence(with_phrase(text, match, new.bare)), probability, own=True), pattern

    def _candidates(self, text: str) -> Iterator[Pattern]:
        words = words_in(text)
        for pattern in dict.fromkeys(p for found in sorted(words) for p in self._by_form.get(found, ())):
            if not any(words.isdisjoint(forms) for forms in self._needs[pattern]):
                yield pattern


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def forms_of(lemma: str) -> frozenset[str]:
    """Every way in which the word may be written, whatever its part of speech."""
    lemma = (_WORD.findall(lemma.lower()) or [lemma])[0]
    inflected = (inflect(word(lemma, "VB"), tag).text for tag in ("VBZ", "VBP", "VBD", "VBN", "VBG"))
    return frozenset((lemma, stem(lemma), f"{lemma}s", *inflected, *_ALSO_WRITTEN.get(lemma, ())))


_ALSO_WRITTEN = {
    "want": ("like", "love"),
    "have": ("got",),
    "bear": ("born",),
    "child": ("children",),
    "wife": ("wives",),
}


def _following(fact: Expression, prover: Prover) -> Iterator[tuple[str, Proof]]:
    nouns = [part for _, part in fact.arguments if not part.is_event and fact.positive]
    for source in (fact, *nouns):
        yield from ((result.phrase, proof) for result, proof in _likely(source, prover) if result.is_event)
    wish, subject = fact.argument("obj"), fact.argument("subj")
    if fact.word in ("want", "need") and fact.positive and subject and wish and wish.is_event:
        for result, proof in _likely(wish, prover):
            if text := as_wish(subject, result):
                yield text, proof


def _likely(source: Expression, prover: Prover) -> list[tuple[Expression, Proof]]:
    found = prover.consequences(source)[1:]
    return [pair for pair in found if pair[1].probability >= _LEAST_DERIVED or pair[1].steps[-1].is_own]


def _derived(text: str, proof: Proof, source: Proposition) -> Derived:
    own = any(step.is_own for step in proof.steps)
    return Derived(as_sentence(text), proof.probability * source.probability, own=own)


def load_patterns(path: Path | None) -> Patterns:
    """The shipped base, after the patterns in `path`. The same contents give the same object."""
    if path is None:
        return _shipped()
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        raise SaysoError(
            f"The patterns file {str(path)!r} cannot be read: {cause}. Name a YAML file."
        ) from error
    return _with_own(text, str(path))


@lru_cache(maxsize=32)
def _with_own(text: str, source: str) -> Patterns:
    return Patterns([*read_patterns(text, source, own=True), *_shipped().all])


@load_once
def _shipped() -> Patterns:
    text = (files("sayso.inference") / "data" / "patterns.yml").read_text(encoding="utf-8")
    return Patterns(read_patterns(text, "patterns.yml", own=False))
