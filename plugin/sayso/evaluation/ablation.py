"""What each stage adds to the tuned cross-encoder."""

from collections import defaultdict
from statistics import mean

from sayso.evaluation.cases import Case
from sayso.evaluation.replay import selections
from sayso.inference.cascade import Cascade
from sayso.inference.engine import DEFAULT, Engine
from sayso.inference.evidence.rendering import plain_transcript, render
from sayso.inference.patterns import load_patterns
from sayso.labels import Label


def ablation(cases: list[Case]) -> dict[str, float]:
    cascade, engine = Cascade(None), Engine(DEFAULT, load_patterns(None), None)
    right = defaultdict(list)
    for case, selection, hypothesis in selections(cases):
        labels = {"plain transcript": cascade.judge(*plain_transcript(case.turns, case.hypothesis)).label}
        for stage, glosses in (("with retrieval", False), ("with readings", True)):
            premise = render(selection.pieces, glosses=glosses)
            labels[stage] = cascade.judge(premise, hypothesis.text).label if premise else Label.UNKNOWN
        labels["with the reasoners"] = engine.decide(selection, hypothesis).label
        for stage, label in labels.items():
            right[stage].append(case.accepts(label))
    return {stage: mean(outcomes) for stage, outcomes in right.items()}
