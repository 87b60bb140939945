"""Judge a hypothesis by the best chain of patterns from the standing claims."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import prod

from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns.expression import Expression, facts_of, goals_of
from sayso.inference.patterns.index import words_in
from sayso.inference.patterns.library import Patterns
from sayso.inference.patterns.proof import Proof, Rule, Step
from sayso.inference.patterns.prover import Prover
from sayso.inference.reasoner import Judgement, Premise
from sayso.language.cast import is_alias
from sayso.language.graph import Mood

_HEARSAY = 0.4  # What one participant says of another is not yet that one's fact.
_MENTIONED = 0.6  # A thing that is only wanted or thought of may not exist.
_MOST_FACTS = 24  # Of one claim.


@dataclass(frozen=True, slots=True)
class Support:
    """A proof of one goal from one claim."""

    probability: float
    proof: Proof
    claim: Commitment


class Facts:
    """What some claims assert, ready to prove goals from."""

    def __init__(self, claims: Iterable[Commitment], patterns: Patterns) -> None:
        claims = list(claims)
        self.prover: Prover = patterns.prover(claim.proposition.text for claim in claims)
        self._facts = [fact for claim in claims for fact in self._facts_in(claim, patterns)]

    def _facts_in(
        self, claim: Commitment, patterns: Patterns
    ) -> Iterator[tuple[Expression, float, Proof, Commitment]]:
        said = claim.proposition
        wordings = [(said, Proof())]
        for other, pattern in patterns.rephrase(said):
            probability = pattern.probability(words_in(said.text))
            wordings.append((other, Proof.from_pattern(pattern, probability, other.text)))
        for wording, proof in wordings:
            facts = facts_of(wording.graph)[:_MOST_FACTS]
            if claim.probability < 0.5:  # "Unlikely" denies the main clause, and asserts no more.
                facts = [fact.negated() for fact in facts[:1]]
            for fact in facts:
                subject = fact.argument("subj")
                hearsay = subject and is_alias(subject.word) and subject.word != claim.owner
                weight = max(claim.probability, 1 - claim.probability) * (_HEARSAY if hearsay else 1)
                yield fact, weight, proof, claim

    def supports(self, goal: Expression) -> Iterator[Support]:
        # No pattern brings in a participant, so only a fact that has the goal's subject can prove it.
        subject = goal.argument("subj")
        named = subject.word if subject and is_alias(subject.word) else ""
        for fact, weight, wording, claim in self._facts:
            if named not in claim.proposition.text:
                continue
            for source, certainty in _sources(fact, goal):
                for proof in map(wording.then, self.prover.prove(source, goal)):
                    yield Support(weight * certainty * proof.probability, proof, claim)

    def strongest(self, goal: Expression) -> Support | None:
        return max(self.supports(goal), key=lambda found: (found.probability, found.claim.move), default=None)


def _sources(fact: Expression, goal: Expression) -> Iterator[tuple[Expression, float]]:
    """The fact, and the things that it speaks of, which may entail a bare phrase or name an event."""
    if fact.mood is None or fact.mood is (goal.mood or Mood.ASSERTED):
        yield fact, 1.0
    if fact.positive and goal.positive and fact.mood in (None, Mood.ASSERTED):
        for relation, part in fact.arguments:
            wanted = relation != "subj" and fact.word in ("want", "need", "look", "ask", "request", "hope")
            if not part.is_event and relation not in ("mod", "without") and not is_alias(part.word):
                yield part, _MENTIONED if wanted else 1.0


class PatternReasoner:
    name = "patterns"

    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        goals = goals_of(hypothesis.graph)
        if not goals:
            return Judgement()
        facts = Facts(premise.standing, self._patterns)
        proved = [support for goal in goals if (support := facts.strongest(goal))]
        proved = proved if len(proved) == len(goals) else []
        main = [goal for goal in goals[: len(hypothesis.graph.roots)] if goal.is_event]
        denials = [support for goal in main if (support := facts.strongest(facts.prover.negation(goal)))]
        refuted = sorted(denials, key=lambda support: -support.probability)[:1]
        entailed, contradicted = _probability(proved), _probability(refuted)
        if proved and refuted:  # The later claim replaces the earlier one, as far as it is sure.
            if refuted[0].claim.move > max(support.claim.move for support in proved):
                entailed *= 1 - contradicted
            else:
                contradicted *= 1 - entailed
        winner, claimed = (
            (proved, hypothesis.text) if entailed >= contradicted else (refuted, f"not: {hypothesis.text}")
        )
        steps = [step for support in winner for step in support.proof.steps]
        own = any(step.is_own for step in steps)
        features = {
            "own_entailed": entailed * own,
            "own_contradicted": contradicted * own,
            "axioms": float(sum(step.rule is Rule.AXIOM for step in steps)),
        }
        moves = tuple(dict.fromkeys(support.claim.move for support in winner))
        return Judgement(entailed, contradicted, _lines(winner, claimed), moves, features)


def _probability(supports: list[Support]) -> float:
    return prod(support.probability for support in supports) if supports else 0.0


def _lines(supports: list[Support], conclusion: str) -> tuple[str, ...]:
    lines: list[Step] = []
    for support in supports:
        rule = Rule.CHAIN if support.proof.steps else Rule.REFLEXIVITY
        lines += [
            *support.proof.steps,
            Step(rule, f"{support.claim.proposition.text} => {conclusion}", support.probability),
        ]
    return tuple(map(str, lines))
