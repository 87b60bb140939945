"""Train all the models of the alignment reasoner."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from sayso.evaluation.cases import Case, Part
from sayso.evaluation.replay import selections
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.features import features_of, word_features_of
from sayso.inference.reasoners.alignment.graph import PremiseGraph
from sayso.inference.reasoners.alignment.model import FILE, ClauseModels, VerdictHead, write_models
from sayso.training.alignment.factors import AlignmentCase, fit_clause_models
from sayso.training.alignment.head import fit_head
from sayso.training.alignment.variants import variants
from sayso.training.derived import unanswered
from sayso.training.sources import corpus_cases, own_cases

Item = TypeVar("Item")

_OWN_DIALOGUES = 800  # Reading them is most of the training time, and the learning curve is nearly flat.
_CIRCA_CASES = 1000
_VARIANTS = 4  # For each dialogue.
_UNANSWERED = 100
_ALIGNMENT_CASES = 4000  # The alignment and clause models are small.


def train_alignment(data: Path, out: Path) -> Path:
    corpora = examples_of(corpus_sample(data))
    own = examples_of(own_sample())
    questions = examples_of(unanswered(own_sample(), _UNANSWERED))
    write_models(out / FILE, *fit_models([*own, *variants(own, _VARIANTS), *questions, *corpora]))
    return out / FILE


def own_sample() -> list[Case]:
    cases = own_cases(Part.ADAPTER)
    families = set(_sample(sorted({case.family for case in cases}), _OWN_DIALOGUES))
    return [case for case in cases if case.family in families]


def corpus_sample(data: Path) -> list[Case]:
    circa, convent, rte3 = (corpus_cases(data, name, Part.ADAPTER) for name in ("circa", "convent", "rte3"))
    return [*_sample(circa, _CIRCA_CASES), *convent, *rte3]


def examples_of(cases: Iterable[Case]) -> list[AlignmentCase]:
    """Each case with the evidence that serving would choose. Without evidence, no reasoner is asked."""
    return [
        AlignmentCase(case, chosen.premise, wording.hypothesis) for case, chosen, wording in selections(cases)
    ]


def fit_models(examples: Sequence[AlignmentCase]) -> tuple[ClauseModels, VerdictHead]:
    examples = [example for example in examples if example.premise.moves]
    models = fit_clause_models(_sample(examples, _ALIGNMENT_CASES))
    analyses = (
        Analysis.of(PremiseGraph.of(premise), hypothesis, models) for _, premise, hypothesis in examples
    )
    features = [features_of(analysis) | word_features_of(analysis) for analysis in analyses]
    return models, fit_head(features, [example.case.label for example in examples])


def _sample(items: Sequence[Item], count: int) -> list[Item]:
    return random.Random(0).sample(items, min(count, len(items)))
