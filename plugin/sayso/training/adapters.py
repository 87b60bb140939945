"""The recipe of the shipped adapters, and tuning them further on a user's own cases."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch

from sayso.evaluation.cases import Case, Part
from sayso.evaluation.replay import selections
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.inference.cascade import adapter_file
from sayso.inference.evidence.rendering import plain_transcript, render
from sayso.models.arrays import softmax
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import Deberta, encode_pair
from sayso.models.downloads import BASE, LARGE, HubModel
from sayso.models.shipped import WEIGHTS
from sayso.training.derived import (
    evasions,
    hedges,
    interruptions,
    prefixes,
    standing_queries,
    task_cases,
    unrelated_cases,
)
from sayso.training.lora import Tunable
from sayso.training.sources import corpus_cases, own_cases, plain_cases
from sayso.training.tuning import Example, tune

_TOP_LAYERS = {BASE: 10, LARGE: 14}
_RATES = {BASE: 4e-4, LARGE: 2.5e-4}
_PLAIN_CORPORA = {"circa": 5000, "med": 5000, "convent": 5000, "rte3": 5000, "woz": 300}
_SERVED_CORPORA = {"circa": 4000, "med": 5000, "convent": 5000, "rte3": 5000, "woz": 900}
_TASK_CASES = 500
_EVASIONS = 900
_FINISHING_PACE = 0.3
_EASY_LOSS = 0.05
_EASY_SHARE = 0.2
_SURELY_ENTAILED = 0.9


def train_adapters(data: Path, output: Path) -> None:
    """Two quick passes over plain transcripts, then premises exactly as they are served."""
    corpora = plain(_sample(data, _PLAIN_CORPORA, seed=0), longest=200)
    chats = plain(own_cases(Part.ADAPTER), longest=100)
    starts = {model: output / f"{model.name}-2.safetensors" for model in (BASE, LARGE)}
    for model, second in starts.items():
        first = second.with_name(f"{model.name}-1.safetensors")
        for examples, start, result in ((corpora, None, first), (chats, first, second)):
            if not result.exists():
                one_pass(model, examples, start, result)
    examples = served(labelled_cases(data)) + unrelated(data, CrossEncoder(BASE, starts[BASE]))
    third = output / f"{BASE.name}-3.safetensors"
    examples = hard(examples, one_pass(BASE, examples, starts[BASE], third)) + evasive(data)
    last = finishing(examples)
    for model, start in ((BASE, third), (LARGE, starts[LARGE])):
        fourth = output / f"{model.name}-4.safetensors"
        one_pass(model, examples, start, fourth)
        one_pass(model, last, fourth, output / adapter_file(model), _FINISHING_PACE)


def tune_adapters(cases: Sequence[Case], output: Path, passes: int) -> None:
    """Go on from the shipped adapters. As many of Sayso's own cases are mixed in, against forgetting."""
    examples = served(cases) * passes
    own = own_cases(Part.ADAPTER)
    examples += served(random.Random(0).sample(own, min(len(examples), len(own))))
    for model in (BASE, LARGE):
        one_pass(model, examples, WEIGHTS / adapter_file(model), output / adapter_file(model))


def one_pass(
    model: HubModel, examples: Sequence[Example], start: Path | None, output: Path, pace: float = 1
) -> list[float]:
    torch.manual_seed(0)
    return tune(Tunable(Deberta(model), _TOP_LAYERS[model], start), examples, _RATES[model] * pace, output)


def plain(cases: Iterable[Case], longest: int) -> list[Example]:
    examples = (Example(encode_pair(*plain_transcript(c.turns, c.hypothesis)), c.label) for c in cases)
    return [example for example in examples if len(example.tokens) <= longest]


def served(cases: Iterable[Case]) -> list[Example]:
    """A case with no evidence never reaches the model, so it teaches nothing."""
    return [
        Example(encode_pair(render(selection.pieces), hypothesis.text), case.label)
        for case, selection, hypothesis in selections(cases)
        if selection.pieces
    ]


def labelled_cases(data: Path) -> list[Case]:
    tasks = [case for dialogue in task_dialogues(data, Part.ADAPTER)[::3] for case in task_cases(dialogue)]
    tasks = sorted(random.Random(0).sample(tasks, _TASK_CASES), key=lambda case: case.turns)
    return own_cases(Part.ADAPTER) + tasks + _sample(data, _SERVED_CORPORA, seed=1)


def unrelated(data: Path, teacher: CrossEncoder) -> list[Example]:
    """Random watches that pass the gate, less the few that the dialogue really does entail."""
    streams = [case for dialogue in task_dialogues(data, Part.ADAPTER)[::3] for case in prefixes(dialogue, 4)]
    cases = [
        *unrelated_cases(streams, standing_queries(), 4),
        *unrelated_cases(own_cases(Part.ADAPTER), standing_queries(), 1),
    ]
    return [e for e in served(cases) if softmax(teacher.logits(e.tokens))[0] < _SURELY_ENTAILED]


def evasive(data: Path) -> list[Example]:
    return served(evasions(own_cases(Part.ADAPTER) + _sample(data, {"circa": 1000}, seed=2), _EVASIONS))


def finishing(earlier: Sequence[Example]) -> list[Example]:
    """Hard cases alone teach a model to doubt plain ones. A short, gentle pass restores the balance."""
    own = own_cases(Part.ADAPTER)
    plain_talk = [*interruptions(plain_cases(), own, 300), *hedges(own + plain_cases(), 170)]
    return served(plain_talk) + random.Random(0).sample([e for e in earlier if len(e.tokens) < 90], 600)


def hard(examples: Sequence[Example], losses: Sequence[float]) -> list[Example]:
    """A further pass is spent mostly on what base got wrong or was unsure of."""
    dice = random.Random(0)
    pairs = zip(examples, losses, strict=True)
    return [example for example, loss in pairs if loss > _EASY_LOSS or dice.random() < _EASY_SHARE]


def _sample(data: Path, sizes: dict[str, int], seed: int) -> list[Case]:
    cases = []
    for corpus, size in sizes.items():
        pool = corpus_cases(data, corpus, Part.ADAPTER)
        random.Random(seed).shuffle(pool)
        cases += pool[:size]
    return cases
