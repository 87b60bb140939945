"""Values for the variables of a query, from the claims that stand."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns import Patterns
from sayso.inference.patterns.expression import goals_of
from sayso.inference.patterns.reasoner import Facts


@dataclass(frozen=True, slots=True)
class Binding:
    values: dict[str, str]
    probability: float
    claim: Commitment


def bind(query: Hypothesis, claims: Sequence[Commitment], patterns: Patterns) -> list[Binding]:
    facts = Facts(claims, patterns)
    found = [
        Binding(
            {name[1:]: value.phrase for name, value in support.proof.bindings},
            support.probability,
            support.claim,
        )
        for goal in goals_of(query.graph)[:1]
        for support in facts.supports(goal)
        if support.probability > 0.5
    ]
    return sorted(found, key=lambda binding: -binding.probability)
