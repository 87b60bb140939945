"""The recipe of the shipped adapters, and tuning them further on a user's own cases."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from sayso.evaluation.cases import Case, Part
from sayso.inference.cascade import adapter_file
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import Deberta
from sayso.models.downloads import BASE, LARGE, SMALL, HubModel
from sayso.models.shipped import WEIGHTS
from sayso.training.lessons import Example, everything, plain_chats, plain_corpora, served
from sayso.training.lora import Tunable
from sayso.training.sources import own_cases
from sayso.training.tuning import tune

_TOP_LAYERS = {SMALL: 12, BASE: 10, LARGE: 14}
_RATES = {SMALL: 8e-4, BASE: 4e-4, LARGE: 2.5e-4}
_LAST_PACE = 0.5
_EASY_LOSS = 0.05
_EASY_SHARE = 0.2


def train_adapters(data: Path, output: Path) -> None:
    """Quick passes over plain transcripts, then over premises exactly as they are served."""
    latest: dict[HubModel, Path] = {}

    def go_on(model: HubModel, examples: Sequence[Example], stage: str, pace: float = 1) -> list[float]:
        start, latest[model] = latest.get(model), output / f"{model.name}-{stage}.safetensors"
        return one_pass(model, examples, start, latest[model], pace)

    for stage, examples in (("corpora", plain_corpora(data)), ("chats", plain_chats())):
        for model in (BASE, LARGE):
            go_on(model, examples, stage)
    examples = everything(data, CrossEncoder(BASE, latest[BASE]))
    go_on(SMALL, examples, "served")
    difficult = hard(examples, go_on(BASE, examples, "served"))
    for model in (BASE, LARGE):
        go_on(model, difficult, "hard")
        go_on(model, examples[::4], "last", _LAST_PACE)
    for model, path in latest.items():
        path.replace(output / adapter_file(model))
        _tidy(output, f"{model.name}-*.safetensors", f"{model.name}-*.checkpoint")


def tune_adapters(cases: Sequence[Case], output: Path, passes: int) -> None:
    """Go on from the shipped adapters. As many of Sayso's own cases are mixed in, against forgetting."""
    examples = served(cases) * passes
    own = own_cases(Part.ADAPTER)
    examples += served(random.Random(0).sample(own, min(len(examples), len(own))))
    for model in _RATES:
        one_pass(model, examples, WEIGHTS / adapter_file(model), output / adapter_file(model))
    _tidy(output, "adapter-*.checkpoint")


def _tidy(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in folder.glob(pattern):
            path.unlink()


def one_pass(
    model: HubModel, examples: Sequence[Example], start: Path | None, output: Path, pace: float = 1
) -> list[float]:
    torch.manual_seed(0)
    return tune(Tunable(Deberta(model), _TOP_LAYERS[model], start), examples, _RATES[model] * pace, output)


def hard(examples: Sequence[Example], losses: Sequence[float]) -> list[Example]:
    """A further pass is spent mostly on what base got wrong or was unsure of."""
    dice = random.Random(0)
    pairs = zip(examples, losses, strict=True)
    return [example for example, loss in pairs if loss > _EASY_LOSS or dice.random() < _EASY_SHARE]
