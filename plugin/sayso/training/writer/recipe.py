"""The writer's recipe. It starts from the pretrained model."""

import random
import re
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import torch

from sayso.evaluation.claim_cases import ClaimCase
from sayso.models.checkpoint import adapter_file
from sayso.models.downloads import WRITER
from sayso.models.t5 import MOST_READ, MOST_WRITTEN, T5, encode
from sayso.profiles.lines import Exchange, answer_of, prompt_of
from sayso.training.adapters import batches_of, remove_checkpoints, tune
from sayso.training.sources import labelled_claims, own_claims
from sayso.training.writer.corpora import corpus_claims
from sayso.training.writer.network import TunableWriter

_RATE = 1e-3
_HABITS: list[Callable[[str], str]] = [
    lambda text: re.sub("['’]", "", text),
    lambda text: re.sub(r"[,.](?= |$)", "", text),
    lambda text: re.sub(r"\b[A-Z][a-z]*\b", lambda word: word[0].lower(), text),
    lambda text: re.sub(r"(?:^|[.!?] )[a-z]|\bi\b", lambda letter: letter[0].upper(), text),
]
_HABIT_SHARE = 0.3


class Pair(NamedTuple):
    prompt: list[int]
    answer: list[int]


def train_writer(data: Path, output: Path, passes: int) -> None:
    # Sayso's own cases count twice: only they show secrets, dates and requests to forget.
    cases = [*own_claims() * 2, *labelled_claims(data), *corpus_claims(data)]
    dice, batches = random.Random(0), []
    for _ in range(passes):
        batches += batches_of(_pairs(cases, dice), lambda pair: len(pair.prompt) + len(pair.answer))
    torch.manual_seed(0)
    network = TunableWriter(T5(WRITER))
    tune(
        network,
        batches,
        lambda batch: network.losses(*zip(*batch, strict=True)),
        _RATE,
        output / adapter_file(WRITER),
    )
    remove_checkpoints(output)


def _pairs(cases: Sequence[ClaimCase], dice: random.Random) -> list[Pair]:
    pairs = (
        Pair(encode(prompt_of(_careless(exchange, dice)))[-MOST_READ:], encode(answer_of(lines)))
        for case in cases
        for exchange, lines in case.exchanges()
    )
    return [pair for pair in pairs if len(pair.answer) <= MOST_WRITTEN]


def _careless(exchange: Exchange, dice: random.Random) -> Exchange:
    """With other habits of typing in each pass, so that the writer leans on none."""
    habits = [habit for habit in _HABITS if dice.random() < _HABIT_SHARE]
    return [(speaker, reduce(lambda typed, habit: habit(typed), habits, text)) for speaker, text in exchange]
