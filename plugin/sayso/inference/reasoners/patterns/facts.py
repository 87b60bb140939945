"""What claims assert, and the proofs of a goal from them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from sayso.discourse.state import Commitment
from sayso.english.aliases import is_alias
from sayso.english.stance import WISHING
from sayso.english.word_relations import plain_verb
from sayso.inference.memo import shared
from sayso.inference.reasoners.claims import credence
from sayso.inference.reasoners.patterns.expression import Expression, facts_of
from sayso.inference.reasoners.patterns.index import word_set
from sayso.inference.reasoners.patterns.library import Patterns
from sayso.inference.reasoners.patterns.proof import Chain
from sayso.inference.reasoners.patterns.prover import Prover
from sayso.language.graph import Mood

_MENTIONED = 0.6  # A thing that is only wanted or thought of may not exist.
_MOST_FACTS = 24  # Of one claim.


@dataclass(frozen=True, slots=True)
class Support:
    """A proof of one goal from one claim."""

    probability: float
    proof: Chain
    claim: Commitment


class _Fact(NamedTuple):
    expression: Expression
    weight: float
    wording: Chain  # From the claim's own words to those that the fact was read in.


class Facts:
    """What some claims assert, ready to prove goals from."""

    def __init__(self, claims: Sequence[Commitment], patterns: Patterns) -> None:
        self._claims = claims
        self.prover: Prover = patterns.prover(claim.proposition.text for claim in claims)
        self._facts_in = cache(lambda claim: _asserted(claim, patterns))

    def supports(self, goal: Expression) -> Iterator[Support]:
        # No pattern brings in a participant, so only a fact that has the goal's subject can prove it.
        named = "".join(_participants(goal)[:1])
        for claim in self._claims:
            for fact, weight, wording in self._facts_in(claim) if named in claim.proposition.text else ():
                for source, certainty in _sources(fact, goal):
                    for proof in map(wording.then, self.prover.prove(source, goal)):
                        yield Support(weight * certainty * proof.probability, proof, claim)

    def strongest(self, goal: Expression) -> Support | None:
        return max(self.supports(goal), key=lambda found: (found.probability, found.claim.move), default=None)


@shared
def _asserted(claim: Commitment, patterns: Patterns) -> list[_Fact]:
    said = claim.proposition
    wordings = [(said, Chain())]
    for other, pattern in patterns.rephrase(said):
        probability = pattern.probability(word_set(said.text))
        wordings.append((other, Chain.from_pattern(pattern, probability, other.text)))
    found = []
    for wording, proof in wordings:
        facts = facts_of(wording.graph)[:_MOST_FACTS]
        if claim.probability < 0.5:  # "Unlikely" denies the main clause, and asserts no more.
            facts = [fact.negated() for fact in facts[:1]]
        found += [_Fact(fact, _weight(fact, claim), proof) for fact in facts]
    return found


def _weight(fact: Expression, claim: Commitment) -> float:
    return max(credence(claim, _participants(fact)))


def _participants(event: Expression) -> list[str]:
    """Those that are its subjects."""
    return [subject for subject in sorted(event.subjects) if is_alias(subject)]


def _sources(fact: Expression, goal: Expression) -> Iterator[tuple[Expression, float]]:
    """The fact, and the things that it speaks of, which may entail a bare phrase or name an event."""
    if fact.mood in (None, goal.mood or Mood.ASSERTED):
        yield fact, 1.0
    if fact.positive and goal.positive and fact.mood in (None, Mood.ASSERTED):
        for relation, part in fact.arguments:
            if not part.is_event and relation not in ("mod", "without"):
                yield part, _MENTIONED if plain_verb(fact.word, [relation]) in WISHING else 1.0
