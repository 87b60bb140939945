"""Patterns filed by their words, so that a search tries only the few that can apply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from sayso.english.inflection import inflect
from sayso.english.words import word
from sayso.inference.reasoners.patterns.axioms import entailed_words, entailing_words
from sayso.inference.reasoners.patterns.expression import WORDS, Expression, stem
from sayso.inference.reasoners.patterns.pattern import Pattern, key_words

_WORD = re.compile(r"\w+")
_CUE_DEPTH = 2
_TAGS = ("VBZ", "VBP", "VBD", "VBN", "VBG")
_ALSO_WRITTEN = {"want": ("like", "love"), "have": ("got",), "bear": ("born",), "child": ("children",)}


class PatternIndex:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._by_head = _filed(patterns, lambda pattern: [stem(pattern.entailing.expression.word)])
        self._by_spelling = _filed(patterns, lambda pattern: _forms(pattern.entailing.words[0]))
        self._by_result = _filed(patterns, lambda pattern: map(stem, pattern.entailed.words[:1]))
        self._stems = {pattern: _stems_in(pattern.entailing.expression) for pattern in patterns}
        self.context = frozenset().union(*(pattern.context for pattern in patterns))
        self._spellings = {
            pattern: [_forms(other) for other in pattern.entailing.words[1:] if other not in WORDS["light"]]
            for pattern in patterns
        }
        self._ends = {head: self._reachable(head) for head in self._by_head}

    def fitting(self, text: Expression) -> list[Pattern]:
        """The patterns that have the text's head, and no word that it lacks."""
        stems = _stems_in(text)
        return [one for one in self._by_head.get(stem(text.word), ()) if self._stems[one] <= stems]

    def spelt_in(self, text: str) -> Iterator[Pattern]:
        """The patterns whose words are all in the text, in any form. This needs no parse."""
        words = word_set(text)
        keys = sorted(words & self._by_spelling.keys())
        for pattern in dict.fromkeys(pattern for key in keys for pattern in self._by_spelling[key]):
            if not any(words.isdisjoint(forms) for forms in self._spellings[pattern]):
                yield pattern

    def may_lead(self, text: Expression, goal: Expression) -> bool:
        """Whether a chain from the text may end in the goal's head. Under a negation, any head may do."""
        return not goal.positive or stem(goal.word) in self._ends.get(stem(text.word), ())

    def cues(self, goal: Expression) -> list[set[str]]:
        """Words of which a claim must have one to entail the goal, by how many patterns lie between."""
        words = key_words(goal)
        groups = [{found for found in words if found not in WORDS["light"]} or set(words)]
        for _ in range(_CUE_DEPTH):
            patterns = (pattern for found in groups[-1] for pattern in self._by_result.get(stem(found), ()))
            groups.append({pattern.entailing.words[0] for pattern in patterns}.difference(*groups))
        groups[0] |= {other for found in groups[0] for other in entailing_words(found) if " " not in other}
        return [{form for found in group for form in _forms(found)} for group in groups]

    def _reachable(self, start: str) -> set[str]:
        heads = [start]
        seen: set[str] = set()
        for head in heads:
            results = {pattern.entailed.expression.word for pattern in self._by_head.get(stem(head), ())}
            heads += results - seen
            seen |= results
        return {stem(end) for head in seen for end in (head, *entailed_words(head))}


def word_set(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def _filed(patterns: Sequence[Pattern], keys: Callable[[Pattern], Iterable[str]]) -> dict[str, list[Pattern]]:
    filed: dict[str, list[Pattern]] = {}
    for pattern in patterns:
        for key in keys(pattern):
            filed.setdefault(key, []).append(pattern)
    return filed


def _stems_in(expression: Expression) -> set[str]:
    return {stem(part.word) for part in expression.parts() if not part.is_placeholder}


def _forms(lemma: str) -> frozenset[str]:
    """Every way in which the word may be written, whatever its part of speech."""
    lemma = (_WORD.findall(lemma.lower()) or [lemma])[0]
    inflected = (inflect(word(lemma, "VB"), tag).text for tag in _TAGS)
    return frozenset((lemma, stem(lemma), f"{lemma}s", *inflected, *_ALSO_WRITTEN.get(lemma, ())))
