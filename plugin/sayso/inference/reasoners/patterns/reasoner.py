"""Judge a hypothesis by the best chain of patterns from the standing claims."""

from math import prod

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Judgement, Premise
from sayso.inference.reasoners.patterns.expression import goals_in
from sayso.inference.reasoners.patterns.facts import Facts, Support
from sayso.inference.reasoners.patterns.library import Patterns
from sayso.inference.reasoners.patterns.proof import ChainStep, InferenceRule


class PatternReasoner:
    name = "patterns"

    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        goals = goals_in(hypothesis)
        facts = Facts(premise.standing, self._patterns)
        proved = [support for goal in goals if (support := facts.strongest(goal))]
        proved = proved if len(proved) == len(goals) else []
        main = [goal for goal in goals[: len(hypothesis.graph.roots)] if goal.is_event]
        denials = [support for goal in main if (support := facts.strongest(facts.prover.negation(goal)))]
        refuted = sorted(denials, key=lambda support: -support.probability)[:1]
        entailed, contradicted = _probability(proved), _probability(refuted)
        if _latest(refuted) > _latest(proved):  # The later claim replaces the earlier, as far as it is sure.
            entailed *= 1 - contradicted
        else:
            contradicted *= 1 - entailed
        winner, claimed = (
            (proved, hypothesis.text) if entailed >= contradicted else (refuted, f"not: {hypothesis.text}")
        )
        steps = [step for support in winner for step in support.proof.steps]
        own = any(support.proof.uses_own_pattern for support in winner)
        features = {
            "own_entailed": entailed * own,
            "own_contradicted": contradicted * own,
            "axioms": float(sum(step.rule is InferenceRule.AXIOM for step in steps)),
        }
        moves = tuple(dict.fromkeys(support.claim.move for support in winner))
        return Judgement(entailed, contradicted, _lines(winner, claimed), moves, features)


def _probability(supports: list[Support]) -> float:
    return prod(support.probability for support in supports) if supports else 0.0


def _latest(supports: list[Support]) -> int:
    return max((support.claim.move for support in supports), default=0)


def _lines(supports: list[Support], conclusion: str) -> tuple[str, ...]:
    lines: list[ChainStep] = []
    for support in supports:
        rule = InferenceRule.CHAIN if support.proof.steps else InferenceRule.REFLEXIVITY
        lines += [
            *support.proof.steps,
            ChainStep(rule, f"{support.claim.proposition.text} => {conclusion}", support.probability),
        ]
    return tuple(map(str, lines))
