"""Probabilistic rules: a condition on the situation, and effects whose weights are fixed or learned."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import takewhile
from operator import itemgetter
from typing import Any

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.ranking.features import of_situation, signs_of_remark
from sayso.discourse.ranking.ranker import Candidate, Ranker
from sayso.package_data import read_data

COMMITTING = 0.6  # A reading that is less probable than this commits nobody.

Weighted = list[tuple[Interpretation, float]]


@dataclass(frozen=True, slots=True)
class Rule:
    conditions: dict[str, list[object]]  # The values that each property of a situation may have.
    given: list[str]  # The properties that it needs to find there, and passes to its effects.
    effects: tuple[tuple[Callable[..., Any], float], ...]

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Rule:
        conditions = {key: value if isinstance(value, list) else [value] for key, value in data["if"].items()}
        effects = data.get("then") or {data["propose"]: 1.0}
        weighted = tuple((_effect(name), float(weight)) for name, weight in effects.items())
        return cls(conditions, data.get("given", []), weighted)

    def holds(self, situation: Situation) -> bool:
        fits = all(getattr(situation, name) in allowed for name, allowed in self.conditions.items())
        return fits and None not in self.arguments(situation)

    def arguments(self, situation: Situation) -> list[object]:
        return [situation, *(getattr(situation, name) for name in self.given)]

    def outcomes(self, situation: Situation) -> Weighted:
        """Those of the effects, up to the first that has none."""
        outcomes = [(effect(*self.arguments(situation)), weight) for effect, weight in self.effects]
        return list(takewhile(itemgetter(0), outcomes))


def _effect(name: str) -> Any:
    module, _, function = name.partition(".")
    return getattr(import_module(f"sayso.discourse.effects.{module}"), function)


RULES = {
    group: [Rule.from_data(rule) for rule in rules]
    for group, rules in read_data("sayso.discourse", "rules.yml").items()
}


def resolve(situation: Situation, ranker: Ranker) -> Weighted:
    """What the part may mean, likeliest first. There is always an outcome, though it may have no reading."""
    if fixed := _first_of("fixed", situation):
        return fixed
    literal = _first_of("literal", situation)
    proposed = list(_proposed(situation))
    if not proposed:
        return literal
    as_said, context = literal[0][0], of_situation(situation)
    proposals = [_in_context(rule, proposal, context) for rule, proposal in proposed]
    first = Candidate([f"literal:{name}" for name in context], lambda: as_said, None, not as_said.readings)
    best, probability = ranker.choose([first, *proposals], signs_of_remark(situation))
    outcome = best.outcome()
    is_literal = outcome is as_said or (as_said.readings and probability < COMMITTING)
    return literal if is_literal else [(outcome, probability)]


def _first_of(group: str, situation: Situation) -> Weighted:
    applied = (rule.outcomes(situation) for rule in RULES[group] if rule.holds(situation))
    return next(filter(None, applied), [])


def _proposed(situation: Situation) -> Iterator[tuple[str, Candidate]]:
    """Each proposal, with the name of its effect. Two rules with the same effect propose once."""
    rules = {rule.effects[0][0]: rule for rule in RULES["ranked"] if rule.holds(situation)}
    for effect, rule in rules.items():
        yield from ((effect.__name__, proposal) for proposal in effect(*rule.arguments(situation)))


def _in_context(rule: str, proposal: Candidate, context: list[str]) -> Candidate:
    """Each feature of a proposal has a weight that all rules share, and one of the rule's own."""
    own = (f"{rule}:{feature}" for feature in (*context, *proposal.features))
    return proposal._replace(features=[rule, *proposal.features, *own], meaning=(rule, proposal.meaning))
