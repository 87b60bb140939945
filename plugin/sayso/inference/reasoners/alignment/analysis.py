"""Everything that the thesis's method finds for one premise and hypothesis."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.reasoners.alignment.checks import SentenceMatch, matches_of
from sayso.inference.reasoners.alignment.clauses import ScoredClause, relations_of
from sayso.inference.reasoners.alignment.model import ClauseModels
from sayso.inference.reasoners.alignment.rivals import Rival, rival_in, successor_of
from sayso.inference.reasoners.alignment.scene import ClaimStatus, Node, Scene
from sayso.inference.reasoners.alignment.terms import Aligner, Target
from sayso.language.graph import Mood

UNALIGNED = 0.1  # The least probability of a term, since a paraphrase may say it in no one word.

_target = once_each(Target)


@dataclass(frozen=True, slots=True)
class Analysis:
    hypothesis: Hypothesis
    aligner: Aligner
    terms: dict[Node, float]  # The probability that each term and property has a counterpart.
    relations: list[ScoredClause]
    matches: list[SentenceMatch]
    rival: Rival | None  # Of a word that the best match lacks.
    successor: Rival | None  # Of a word that it has, from a later move.

    @classmethod
    def of(cls, scene: Scene, hypothesis: Hypothesis, inference: ClauseModels) -> Analysis:
        target = _target(hypothesis)
        aligner, nodes = Aligner(target, scene, inference), target.nodes
        terms = {node: max(aligner.probabilities[node], UNALIGNED) for node in nodes if node.pos != "PRON"}
        relations = relations_of(aligner, hypothesis.kind, inference)
        matches = matches_of(aligner)
        rivals = [find(matches[0], aligner) if matches else None for find in (rival_in, successor_of)]
        return cls(hypothesis, aligner, terms, relations, matches, *rivals)

    def product(self, by_path: bool = True) -> float:
        """The probability that every clause holds, before the checks."""
        relations = [relation.by_path if by_path else relation.by_distance for relation in self.relations]
        return prod(self.terms.values()) * prod(relations)

    @property
    def passes_checks(self) -> bool:
        """The best sentence still stands, has the same polarity, and is in no non-monotonic context.

        What the hypothesis gives as someone's thought or wish need not be asserted, but a question fails.
        """
        if not self.matches:
            return True
        best = self.matches[0]
        is_attitude = best.anchor.mood not in (None, Mood.ASSERTED)
        allowed = (None, Mood.SUPPOSED, Mood.WISHED, Mood.QUOTED) if is_attitude else (None,)
        return best.agreement > 0 and best.context in allowed and best.view.status is not ClaimStatus.ENDED
