"""Fit the thesis's alignment and clause models from verdicts alone.

No case marks its alignments. But a hypothesis holds only if all its terms and clauses do, so each
of them holds in an entailed case, and in an unknown one the blame is shared out by expectation-maximisation.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from sayso.evaluation.cases import Case
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.clauses import distance_features
from sayso.inference.reasoners.alignment.graph import PremiseGraph
from sayso.inference.reasoners.alignment.likeness import TermLikeness
from sayso.inference.reasoners.alignment.model import ClauseModels, Logistic, Neighbours, PathPattern
from sayso.inference.reasoners.alignment.terms import model_name
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Label
from sayso.models.arrays import Floats

_ROUNDS = 3
_OTHER_CAUSES = 0.85  # The chance that nothing but a term or clause stands in the way of a hypothesis.
_PARAPHRASE = 0.3  # The chance that a hypothesis holds although one of its terms or clauses has no match.
_DISTANCES = "distances"


class AlignmentCase(NamedTuple):
    case: Case
    premise: Premise
    hypothesis: Hypothesis


class _Factor(NamedTuple):
    """One term or clause of a case. The features of a wrong counterpart have no case."""

    case: int
    model: str
    features: tuple[float, ...]
    probability: float
    pattern: PathPattern | None = None


def first_guess() -> ClauseModels:
    """Where the fitting starts: like words align, and near terms are related."""
    spelling = TermLikeness(string=2, stem=3, acronym=4, name=4, both_values=-1, same_class=0.3, lightness=1)
    likeness = spelling._replace(synonym=4, hypernym=4, hyponym=1, antonym=4, wordnet=1, distributional=2)
    terms = Logistic((*likeness, 0.5, 0.5), -3.6)
    paths = Neighbours([PathPattern("", "-" * 8)], np.ones(1, np.float32), np.ones(1, np.float32))
    return ClauseModels(terms, terms, terms, Logistic((-3.5, 1.5), 2.0), paths)


def fit_clause_models(examples: Sequence[AlignmentCase]) -> ClauseModels:
    # A contradiction aligns as well as an entailment does, or not at all: it tells nothing here.
    usable = [example for example in examples if example.case.label != Label.CONTRADICTED]
    start = first_guess()
    analyses = [Analysis.of(PremiseGraph.of(premise), hypothesis, start) for _, premise, hypothesis in usable]
    return fit_analyses(analyses, [example.case.label == Label.ENTAILED for example in usable])


def fit_analyses(analyses: Sequence[Analysis], entailed: Sequence[bool]) -> ClauseModels:
    """`analyses` must have been made with `first_guess`."""
    factors = [factor for case, analysis in enumerate(analyses) for factor in _factors(case, analysis)]
    cases = np.array([factor.case for factor in factors])
    probabilities = np.array([factor.probability for factor in factors])
    excused = np.array([1.0 if analysis.passes_checks else 0.3 for analysis in analyses]) * _OTHER_CAUSES
    rows = defaultdict(list)
    for row, factor in enumerate(factors):
        rows[factor.model].append(row)
    inputs = {name: np.array([factors[row].features for row in chosen]) for name, chosen in rows.items()}
    for _ in range(_ROUNDS):
        truths = _expected_truths(probabilities, cases, np.array(entailed), excused)
        models = {}
        for name, chosen in rows.items():
            models[name], probabilities[chosen] = _regress(inputs[name], truths[chosen])
    patterns = [factor.pattern for factor in factors if factor.pattern]
    return ClauseModels(**models, paths=_neighbours(patterns, truths[rows[_DISTANCES]]))


def _factors(case: int, analysis: Analysis) -> list[_Factor]:
    aligner, factors = analysis.aligner, []
    for node in aligner.weights:
        links = aligner.links[node]
        if not links or node in aligner.pseudo:
            continue
        factors.append(_Factor(case, model_name(node), links[0].features, links[0].probability))
        # A term has one counterpart, so a runner-up in other words is a wrong one.
        others = [link for link in links if link.node.word != links[0].node.word and link.probability < 0.5]
        factors += [_Factor(-1, model_name(node), link.features, 0.5) for link in others[:1]]
    for relation in analysis.relations:
        features = distance_features(relation.pattern.path)
        factors.append(_Factor(case, _DISTANCES, features, relation.by_distance, relation.pattern))
    return factors


def _expected_truths(probabilities: Floats, cases: Floats, entailed: Floats, excused: Floats) -> Floats:
    """That each factor holds, given its case's verdict."""
    real = cases >= 0
    harmless = probabilities + (1 - probabilities) * _PARAPHRASE
    all_hold = (np.exp(np.bincount(cases[real], np.log(harmless[real]), len(entailed))) * excused)[cases]
    given_success = probabilities / harmless
    given_failure = (probabilities - all_hold * given_success) / (1 - all_hold)
    return np.where(real, np.where(entailed[cases], given_success, given_failure), 0.0)


def _regress(inputs: Floats, truths: Floats) -> tuple[Logistic, Floats]:
    """A soft label is two rows, one for each outcome, with weights."""
    outcomes = np.repeat([1, 0], len(inputs))
    model = LogisticRegression(max_iter=300).fit(
        np.vstack([inputs, inputs]), outcomes, np.append(truths, 1 - truths)
    )
    fitted = Logistic(tuple(model.coef_[0].tolist()), float(model.intercept_[0]))
    return fitted, model.predict_proba(inputs)[:, 1]


def _neighbours(patterns: Sequence[PathPattern], truths: Floats) -> Neighbours:
    seen = defaultdict(list)
    for pattern, truth in zip(patterns, truths.tolist(), strict=True):
        seen[pattern].append(truth)
    shares, counts = ([measure(values) for values in seen.values()] for measure in (np.mean, len))
    return Neighbours(list(seen), np.array(shares, np.float32), np.array(counts, np.float32))
