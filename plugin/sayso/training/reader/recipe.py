"""The reader's recipe, and tuning it on a user's own cases. Both go on from the shipped adapters."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from sayso.evaluation.cases import Case, Part, accepts
from sayso.labels import Label
from sayso.models.arrays import softmax
from sayso.models.checkpoint import adapter_file, find_adapter
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import Deberta
from sayso.models.downloads import BASE, LARGE, SMALL, HubModel
from sayso.training.adapters import DEVICE, remove_checkpoints
from sayso.training.reader import mix
from sayso.training.reader.examples import Example, checks, served
from sayso.training.reader.lora import Tunable
from sayso.training.reader.tuning import taught, tune
from sayso.training.reader.variations import confirmations
from sayso.training.sources import judged_claims, own_cases, written_cases

_LAYERS_ON_A_CPU = {SMALL: 12, BASE: 9, LARGE: 12}
_RATES = {SMALL: 4e-4, BASE: 2e-4, LARGE: 1.5e-4}
_EASY_LOSS = 0.05
_EASY_SHARE = 0.25


def train_reader(data: Path, output: Path, scale: float = 1) -> None:
    """Large learns from labelled cases, then labels more. Base and small learn from both."""
    labelled = served(mix.labelled(data, scale), output)
    plain = served([*mix.plain(data, scale), *mix.over_time(data, scale)], output)
    teacher = one_pass(LARGE, [*hard(labelled), *plain], output)
    examples = [*labelled, *plain, *taught(teacher, served(mix.unlabelled(data, scale), output))]
    one_pass(BASE, [*examples, *checks(mix.claims(data, scale))], output)
    one_pass(SMALL, examples, output)
    remove_checkpoints(output)


def tune_reader(cases: Sequence[Case], output: Path, passes: int) -> None:
    """As many of Sayso's own cases are mixed in, against forgetting."""
    examples = served([*cases, *confirmations(cases)]) * passes
    own = [*own_cases(Part.ADAPTER), *written_cases()]
    examples += served(random.Random(0).sample(own, min(len(examples), len(own))))
    examples += checks(mix.sample(judged_claims(), len(examples) / 10))
    for model in _RATES:
        one_pass(model, examples, output)
    remove_checkpoints(output)


def one_pass(model: HubModel, examples: Sequence[Example], output: Path) -> Tunable:
    torch.manual_seed(0)
    start = Deberta(model, find_adapter(model))
    network = Tunable(start, _LAYERS_ON_A_CPU[model] if DEVICE.type == "cpu" else start.layers)
    tune(network, examples, _RATES[model], output / adapter_file(model))
    return network


def hard(examples: Sequence[Example]) -> list[Example]:
    """What the small model gets wrong or is unsure of, and a sample of the rest."""
    dice, small = random.Random(0), CrossEncoder(SMALL, find_adapter(SMALL))

    def is_hard(example: Example) -> bool:
        verdict, tags = map(softmax, small.read(example.tokens))
        right = sum(
            share for label, share in zip(Label, verdict, strict=True) if accepts(example.label, label)
        )
        least = min([right, *(row[tag] for row, tag in zip(tags, example.tags, strict=True))])
        return bool(least < 1 - _EASY_LOSS)

    return [example for example in examples if is_hard(example) or dice.random() < _EASY_SHARE]
