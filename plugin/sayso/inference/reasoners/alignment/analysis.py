"""Everything that the thesis's method finds for one premise and hypothesis."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.reasoners.alignment.checks import SentenceMatch, matches_of
from sayso.inference.reasoners.alignment.clauses import ScoredClause, relations_of
from sayso.inference.reasoners.alignment.graph import ClaimStatus, Node, PremiseGraph
from sayso.inference.reasoners.alignment.model import ClauseModels
from sayso.inference.reasoners.alignment.rivals import Rival, rival_in
from sayso.inference.reasoners.alignment.terms import Aligner, HypothesisTerms
from sayso.language.graph import Mood

UNALIGNED = 0.1  # The least probability of a term, since a paraphrase may say it in no one word.

_terms_of = once_each(HypothesisTerms)


@dataclass(frozen=True, slots=True)
class Analysis:
    hypothesis: Hypothesis
    aligner: Aligner
    terms: dict[Node, float]  # The probability that each term and property has a counterpart.
    relations: list[ScoredClause]
    matches: list[SentenceMatch]
    rival: Rival | None  # Of a word that the best match lacks.

    @classmethod
    def of(cls, graph: PremiseGraph, hypothesis: Hypothesis, models: ClauseModels) -> Analysis:
        wanted = _terms_of(hypothesis)
        aligner = Aligner(wanted, graph, models)
        terms = {n: max(aligner.probabilities[n], UNALIGNED) for n in wanted.nodes if n.pos != "PRON"}
        matches = matches_of(aligner)
        rival = rival_in(matches[0], aligner) if matches else None
        return cls(hypothesis, aligner, terms, relations_of(aligner, hypothesis.kind, models), matches, rival)

    def product(self) -> float:
        """The probability that every clause holds, before the checks. Relations are scored by their paths."""
        return prod(self.terms.values()) * prod(relation.by_path for relation in self.relations)

    def product_by_distance(self) -> float:
        """The same, with relations scored only by how far apart their counterparts are."""
        return prod(self.terms.values()) * prod(relation.by_distance for relation in self.relations)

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
        return (
            best.agreement > 0 and best.context in allowed and best.sentence.status is not ClaimStatus.ENDED
        )
