"""A chain of inference rules, with its probability and the values that it gives to variables."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sayso.inference.reasoners.patterns.expression import Expression
from sayso.inference.reasoners.patterns.pattern import Pattern
from sayso.inference.reasoners.patterns.wording import FilledTemplate
from sayso.labels import Name

LEAST = 0.25  # A chain is given up below this probability.
_MOST_PROOFS = 8


class InferenceRule(Name):
    AXIOM = "axiom"
    REFLEXIVITY = "reflexivity"
    MONOTONE = "monotone extension"
    RESTRICTIVE = "restrictive extension"
    CHAIN = "transitive chain"


class ChainStep(NamedTuple):
    rule: InferenceRule
    text: str
    probability: float
    pattern: Pattern | None = None
    result: FilledTemplate | str = ""  # What the pattern derived.

    @property
    def is_own(self) -> bool:
        return self.pattern is not None and self.pattern.own

    def __str__(self) -> str:
        text = f"{self.pattern}, so {self.result}" if self.pattern else self.text
        return f"{self.rule}: {text} ({self.probability:.2f})"


class Chain(NamedTuple):
    probability: float = 1.0
    steps: tuple[ChainStep, ...] = ()
    bindings: tuple[tuple[str, Expression], ...] = ()
    used: tuple[Expression, ...] = ()  # The parts of the text that the proof needs.

    @classmethod
    def from_pattern(cls, pattern: Pattern, probability: float, result: FilledTemplate | str) -> Chain:
        return cls(probability, (ChainStep(InferenceRule.AXIOM, "", probability, pattern, result),))

    @property
    def uses_own_pattern(self) -> bool:
        return any(step.is_own for step in self.steps)

    def then(self, other: Chain) -> Chain:
        """Transitive chaining. It fails if the two give one variable different values."""
        known = dict(self.bindings)
        agree = all(known.get(name, value).word == value.word for name, value in other.bindings)
        probability = self.probability * other.probability * agree
        return Chain(
            probability, self.steps + other.steps, self.bindings + other.bindings, self.used + other.used
        )

    def by(self, rule: InferenceRule, text: str, probability: float) -> Chain:
        steps = (*self.steps, ChainStep(rule, text, probability))
        return Chain(self.probability * probability, steps, self.bindings, self.used)


def best(proofs: Iterable[Chain]) -> list[Chain]:
    """The most probable proof for each way to bind the variables."""
    likely = [proof for proof in proofs if proof.probability >= LEAST]
    found: dict[tuple[str, ...], Chain] = {}
    for proof in sorted(likely, key=lambda proof: -proof.probability):
        found.setdefault(tuple(value.phrase for _, value in proof.bindings), proof)
    return list(found.values())[:_MOST_PROOFS]
