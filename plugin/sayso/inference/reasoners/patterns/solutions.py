"""The proofs of a goal with variables, from all the claims of a dialogue that goes on growing."""

from __future__ import annotations

from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Commitment
from sayso.english.aliases import is_alias
from sayso.inference.reasoners.patterns.expression import Expression
from sayso.inference.reasoners.patterns.facts import Facts, Support
from sayso.inference.reasoners.patterns.index import PatternIndex, word_set
from sayso.inference.reasoners.patterns.library import Patterns
from sayso.inference.reasoners.patterns.prover import filled

LIKELY = 0.5
_MOST_CLAIMS = 60  # For each group of cues, the latest that have one.
_MOST_VALUES = 20

_cues = lru_cache(256)(PatternIndex.cues)  # Goals come from a program's queries, and are nobody's own words.


@dataclass(slots=True)
class _Solution:
    support: Support
    denial: Expression  # Having bought a thing stays true after it is sold, but owning it does not.
    tried: Set[Commitment] = frozenset()
    deniers: Set[Commitment] = frozenset()

    def is_denied(self, claims: Set[Commitment], facts_of: Callable[[Commitment], Facts]) -> bool:
        later = (claim for claim in claims - self.tried if claim.move > self.support.claim.move)
        new = {c for c in later if any(s.probability > LIKELY for s in facts_of(c).supports(self.denial))}
        self.tried, self.deniers = claims, (self.deniers & claims) | new
        return bool(self.deniers)


class Solutions:
    """Each claim is read once and tried once, so that asking again costs only what is new."""

    def __init__(
        self, goal: Expression, patterns: Patterns, suits: Callable[[str, Expression], bool], single: bool
    ) -> None:
        """`suits` says which values a variable takes. A `single` goal has one name or number at a time."""
        self._goal, self._patterns, self._suits, self._single = goal, patterns, suits, single
        self._names = [part.word for part in goal.parts() if is_alias(part.word)]
        self._cues = _cues(patterns.index, goal)
        self._moves_read = 0
        self._claims: list[Commitment] = []
        # Places in `_claims`: for each group of cues, and last for the user's own patterns.
        self._groups: list[list[int]] = [[] for _ in range(len(self._cues) + 1)]
        self._by_claim: dict[Commitment, list[_Solution]] = {}

    def standing(self, dialogue: Dialogue) -> list[Support]:
        """Latest first, without those that a later claim replaces or denies."""
        claims, known = self._candidates(dialogue), self._by_claim
        new = [claim for claim in claims if claim not in known]
        facts_of = cache(lambda claim: Facts([claim], self._patterns))
        known |= {claim: self._solved(facts_of(claim)) for claim in new}
        self._by_claim = {claim: known[claim] for claim in claims}
        found = [solution for solutions in self._by_claim.values() for solution in solutions]
        found, tried = (_latest_names(found) if self._single else found), frozenset(claims)
        for one in found[_MOST_VALUES:]:  # Or each would keep a set of its own.
            one.tried = one.deniers = frozenset()
        return [one.support for one in found[:_MOST_VALUES] if not one.is_denied(tried, facts_of)]

    def _candidates(self, dialogue: Dialogue) -> list[Commitment]:
        """Latest first. A common cue cannot crowd out a rare one."""
        for move in dialogue.moves[self._moves_read :]:
            for claim in move.commitments:
                self._file(claim)
        self._moves_read = len(dialogue.moves)
        claims, ended = self._claims, dialogue.ended_by
        chosen: set[int] = set()
        for group in self._groups:
            chosen.update(islice((at for at in reversed(group) if claims[at] not in ended), _MOST_CLAIMS))
        return [claims[at] for at in sorted(chosen, reverse=True)]

    def _file(self, claim: Commitment) -> None:
        text = claim.proposition.text
        if not all(name in text for name in self._names):
            return
        words = word_set(text)
        hits = [
            *(not cues.isdisjoint(words) for cues in self._cues),
            self._patterns.has_own_words(text),
        ]
        for group, hit in zip(self._groups, hits, strict=True):
            if hit:
                group.append(len(self._claims))
        self._claims.append(claim)

    def _solved(self, facts: Facts) -> list[_Solution]:
        return [
            _Solution(support, filled(self._goal, dict(support.proof.bindings), None).negated())
            for support in facts.supports(self._goal)
            if support.probability > LIKELY and all(self._suits(*pair) for pair in support.proof.bindings)
        ]


def _latest_names(solutions: list[_Solution]) -> list[_Solution]:
    """Of the solutions that are names or numbers, only the latest move's. One lives in one town at a time."""

    def is_named(solution: _Solution) -> bool:
        return all(value.pos in ("PROPN", "NUM") for _, value in solution.support.proof.bindings)

    latest = next((solution.support.claim.move for solution in solutions if is_named(solution)), None)
    return [
        solution for solution in solutions if solution.support.claim.move == latest or not is_named(solution)
    ]
