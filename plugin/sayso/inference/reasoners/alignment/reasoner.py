"""The alignment reasoner: the thesis's analysis, weighed by a learned three-way head."""

from dataclasses import replace
from pathlib import Path

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import shared
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.features import features_of, word_features_of
from sayso.inference.reasoners.alignment.graph import PremiseGraph
from sayso.inference.reasoners.alignment.model import read_models
from sayso.inference.reasoners.alignment.proof import steps_of
from sayso.inference.reasoners.interface import Judgement, Premise

_NEARLY_AS_GOOD = 0.8

_graph_of = shared(PremiseGraph.of)


class Alignment:
    name = "alignment"

    def __init__(self, models: Path | None = None) -> None:
        self._models = models

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        if not _graph_of(premise).sentences or not hypothesis.graph.terms:
            return Judgement()
        models, head = read_models(self._models)
        analysis = Analysis.of(_graph_of(premise), hypothesis, models)
        features = features_of(analysis)
        entailed, _, contradicted = head.probabilities(features | word_features_of(analysis)).tolist()
        judgement = Judgement(entailed, contradicted, moves=_moves(analysis), features=features)
        return replace(judgement, steps=tuple(steps_of(analysis, judgement.label)))


def _moves(analysis: Analysis) -> tuple[int, ...]:
    """Those with the best sentences, best first."""
    matches = analysis.matches
    close = (match for match in matches if match.cover >= _NEARLY_AS_GOOD * matches[0].cover)
    return tuple(dict.fromkeys(match.sentence.move.index for match in close))
