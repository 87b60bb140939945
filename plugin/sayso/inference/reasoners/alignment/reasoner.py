"""The alignment reasoner: the thesis's analysis, weighed by a learned three-way head."""

from dataclasses import replace
from pathlib import Path

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import shared
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.contrast import contrast_of
from sayso.inference.reasoners.alignment.features import features_of, wording_of
from sayso.inference.reasoners.alignment.model import read_models
from sayso.inference.reasoners.alignment.proof import steps_of
from sayso.inference.reasoners.alignment.scene import Scene
from sayso.inference.reasoners.interface import Judgement, Premise

_NEARLY_AS_GOOD = 0.8

_scene = shared(Scene.of)


class Alignment:
    name = "alignment"

    def __init__(self, models: Path | None = None) -> None:
        self._models = models

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        if not _scene(premise).views or not hypothesis.graph.terms:
            return Judgement()
        inference, head = read_models(self._models)
        analysis = Analysis.of(_scene(premise), hypothesis, inference)
        features = features_of(analysis)
        entailed, _, contradicted = head.probabilities(features | wording_of(analysis)).tolist()
        judgement = Judgement(
            entailed, contradicted, moves=_moves(analysis), features=features | contrast_of(analysis)
        )
        return replace(judgement, steps=tuple(steps_of(analysis, judgement.label)))


def _moves(analysis: Analysis) -> tuple[int, ...]:
    matches = analysis.matches
    close = (match for match in matches if match.cover >= _NEARLY_AS_GOOD * matches[0].cover)
    return tuple(dict.fromkeys(match.view.move.index for match in close))
