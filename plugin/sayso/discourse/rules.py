"""Probabilistic rules: a condition on the situation, and weighted effects."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.package_data import read_data

Effect = Callable[[Situation], Outcome | None]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    classes: tuple[str, ...]  # The classes of fragment that it resolves.
    conditions: tuple[tuple[str, tuple[object, ...]], ...]
    effects: tuple[tuple[Effect, float], ...]

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Rule:
        conditions = ((key, tuple(v) if isinstance(v, list) else (v,)) for key, v in data["if"].items())
        effects = ((_effect(name), float(weight)) for name, weight in data["then"].items())
        return cls(data["name"], tuple(data.get("resolves", ())), tuple(conditions), tuple(effects))

    def apply(self, situation: Situation) -> list[tuple[Outcome, float]]:
        """Nothing, unless the conditions hold and the first effect finds what it needs."""
        if not all(getattr(situation, feature) in allowed for feature, allowed in self.conditions):
            return []
        outcomes = [(effect(situation), weight) for effect, weight in self.effects]
        return [(outcome, weight) for outcome, weight in outcomes if outcome] if outcomes[0][0] else []


def _effect(name: str) -> Effect:
    module, _, function = name.partition(".")
    effect: Effect = getattr(import_module(f"sayso.discourse.effects.{module}"), function)
    return effect


RULES = tuple(Rule.from_data(data) for data in read_data("sayso.discourse", "rules.yml"))


@cache
def _rules_for(shape: str, cue: str) -> list[Rule]:
    """Most rules name a shape and a cue, so few are left to try."""
    known = {"shape": shape, "cue": cue}
    return [
        rule
        for rule in RULES
        if all(known[key] in allowed for key, allowed in rule.conditions if key in known)
    ]


def resolve(situation: Situation) -> list[tuple[Outcome, float]]:
    """The weighted outcomes of the first rule that applies. The last rule always does."""
    return next(filter(None, (rule.apply(situation) for rule in _rules_for(situation.shape, situation.cue))))
