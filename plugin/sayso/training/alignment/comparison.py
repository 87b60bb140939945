"""The thesis's comparisons (5.4.3, 6.3.3 and 6.4.1), by cross-validation on its own corpus.

These systems are the thesis's: the product of the clauses, then the checks. They have no learned head.
The fitted threshold is so low that a term with no counterpart hardly counts. So an attitude's verb, which is
what conversation structure aligns, must have one. The "lenient" systems do without that demand.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from scipy.stats import binomtest

from sayso.discourse.state import Move
from sayso.evaluation.accuracy import wilson
from sayso.evaluation.cases import Part
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.graph import (
    PARTICIPANT,
    ClaimStatus,
    PremiseGraph,
    PremiseSentence,
    nodes_of,
)
from sayso.inference.reasoners.alignment.terms import ALIGNED
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Kind, Label
from sayso.language.clauses import clauses_of
from sayso.training.alignment.factors import AlignmentCase, first_guess, fit_analyses
from sayso.training.alignment.train import examples_of
from sayso.training.sources import corpus_cases

_FOLDS = 5
_FIRST_PERSON = ("i", "me", "my", "mine", "myself", "we", "us", "our")
_SECOND_PERSON = ("you", "your", "yours", "yourself")
# The thesis's rules (5.4.2) where they are wider than the reasoner's, to which "uh-huh" is no agreement.
_THESIS_ACTS = {
    "agree": ["assent", "appreciation", "acknowledgement"],
    "disagree": ["dissent", "puzzlement", "polar_question"],
}
_SYSTEMS: dict[str, Callable[[Analysis], float]] = {
    "distance": lambda analysis: analysis.product_by_distance() * _has_its_attitude(analysis),
    "path": lambda analysis: analysis.product() * _has_its_attitude(analysis),
    "lenient": Analysis.product,
}


def compare_on_convent(data: Path) -> dict[str, dict[str, Any]]:
    cases = [case for part in (Part.ADAPTER, Part.COMBINER) for case in corpus_cases(data, "convent", part)]
    return compare(examples_of(cases))


def compare(examples: Sequence[AlignmentCase]) -> dict[str, dict[str, Any]]:
    """For each system, its accuracy over all cases and by the kind of hypothesis.

    One with structure also has the p-value of its difference from the same system without.
    """
    truths = np.array([example.case.label == Label.ENTAILED for example in examples])
    folds = np.array([zlib.crc32(example.case.family.encode()) % _FOLDS for example in examples])
    guesses = {"majority": np.full(len(examples), truths.mean() >= 0.5)}
    for representation, graph_of in (("basic", basic_graph), ("structure", structural_graph)):
        pairs = [(graph_of(example.premise), example.hypothesis) for example in examples]
        start = first_guess()
        guessed = [Analysis.of(*pair, start) for pair in pairs]
        for fold in np.unique(folds):
            seen = folds != fold
            models = fit_analyses([guessed[row] for row in np.flatnonzero(seen)], truths[seen].tolist())
            analyses = [Analysis.of(*pair, models) for pair in pairs]
            for system, score in _SYSTEMS.items():
                scores = np.array([score(each) * each.passes_checks for each in analyses])
                said = guesses.setdefault(f"{representation}, {system}", np.zeros_like(truths))
                said[~seen] = scores[~seen] > _best_threshold(scores[seen].tolist(), truths[seen].tolist())
    right = {name: (said == truths).tolist() for name, said in guesses.items()}
    report = {name: _summary(outcomes, examples) for name, outcomes in right.items()}
    for system in _SYSTEMS:
        better, baseline = f"structure, {system}", f"basic, {system}"
        report[better]["p_against_basic"] = _mcnemar(right[better], right[baseline])
    return report


def _mcnemar(one: list[bool], other: list[bool]) -> float:
    """The thesis's test: the chance of so uneven a split of the cases that only one system gets right."""
    wins = [first for first, second in zip(one, other, strict=True) if first != second]
    return float(binomtest(sum(wins), len(wins)).pvalue) if wins else 1.0


def _has_its_attitude(analysis: Analysis) -> bool:
    verbs = (node for node in analysis.terms if node.pos == "VERB" and node.parent is None)
    return all(analysis.terms[verb] >= ALIGNED for verb in verbs if verb.word in PSEUDO_ALIGNMENTS)


def structural_graph(premise: Premise) -> PremiseGraph:
    graph = PremiseGraph.of(premise)
    graph.acts.update(_THESIS_ACTS)
    return graph


def basic_graph(premise: Premise) -> PremiseGraph:
    """The thesis's basic representation: each utterance as spoken, and nothing between."""
    return PremiseGraph([_as_spoken(move) for move in premise.moves], {}, [])


def _as_spoken(move: Move) -> PremiseSentence:
    segment = move.segment
    nodes = nodes_of(clauses_of(segment.sentence))
    persons = dict.fromkeys(_FIRST_PERSON, segment.speaker) | dict.fromkeys(_SECOND_PERSON, segment.addressee)
    for node in nodes:
        if node.word in persons:
            node.name = node.word = persons[node.word]
            node.pos = PARTICIPANT
    return PremiseSentence(move, segment.sentence, nodes, ClaimStatus.STANDING)


def _best_threshold(scores: list[float], truths: list[bool]) -> float:
    """A product shrinks with every clause, so the thesis's fixed 0.5 would call nearly nothing entailed."""
    return max(sorted(set(scores)), key=lambda limit: np.sum((np.array(scores) > limit) == truths))


def _summary(right: list[bool], examples: Sequence[AlignmentCase]) -> dict[str, Any]:
    by_kind = defaultdict(list)
    for is_right, example in zip(right, examples, strict=True):
        by_kind[example.case.category].append(is_right)
    kinds = {k.value: {"cases": len(by_kind[k]), "accuracy": mean(by_kind[k])} for k in Kind if k in by_kind}
    return {"cases": len(right), "accuracy": mean(right), "interval": wilson(right), "kinds": kinds}
