"""The writer's recipe. It goes on from the shipped adapter."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from sayso.evaluation.claim_cases import ClaimCase
from sayso.models.checkpoint import adapter_file, find_adapter
from sayso.models.downloads import WRITER
from sayso.models.t5 import MOST_READ, MOST_WRITTEN, T5, encode
from sayso.profiles.lines import answer_of, prompt_of
from sayso.training.adapters import batches_of, remove_checkpoints, tune
from sayso.training.sources import labelled_claims, own_claims
from sayso.training.writer.network import TunableWriter

_RATE = 1.2e-3
_LABELLED_SHARE = 0.5  # Of each pass. The adapter's start has learned them all.


class Pair(NamedTuple):
    prompt: list[int]
    answer: list[int]


def train_writer(data: Path, output: Path, passes: int) -> None:
    own, labelled = _pairs(own_claims()), _pairs(labelled_claims(data))
    dice, batches = random.Random(0), []
    for _ in range(passes):
        pairs = [*own, *dice.sample(labelled, round(len(labelled) * _LABELLED_SHARE))]
        batches += batches_of(pairs, lambda pair: len(pair.prompt) + len(pair.answer))
    torch.manual_seed(0)
    network = TunableWriter(T5(WRITER, find_adapter(WRITER)))
    tune(
        network,
        batches,
        lambda batch: network.losses(*zip(*batch, strict=True)),
        _RATE,
        output / adapter_file(WRITER),
    )
    remove_checkpoints(output)


def _pairs(cases: Sequence[ClaimCase]) -> list[Pair]:
    pairs = (
        Pair(encode(prompt_of(exchange))[-MOST_READ:], encode(answer_of(lines)))
        for case in cases
        for exchange, lines in case.exchanges()
    )
    return [pair for pair in pairs if len(pair.answer) <= MOST_WRITTEN]
