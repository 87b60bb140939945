"""Fit the relevance score. No case marks its evidence, so a dialogue scores as its best piece does."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sayso.evaluation.cases import Case, Part
from sayso.evaluation.replay import records
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.inference.evidence.relevance import (
    RELEVANCE_FILE,
    RELEVANCE_FORMAT,
    hypothesis_inputs,
    piece_inputs,
    word_shares,
    words_of,
)
from sayso.inference.hypothesis import Hypothesis
from sayso.labels import Label
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH
from sayso.training.derived import UNRELATED, standing_queries, task_cases, unrelated_cases
from sayso.training.reader.real import intent_cases, labelled_cases, slot_cases
from sayso.training.sources import corpus_cases, own_cases, reader_cases, written_cases

_RANK = 48
_EPOCHS = 3
_DROPOUT = 0.2
_DECAY = 0.3
_MISS_COST = 20
_RECALL = 0.994  # The share of decided cases that the gate must let through.
_MOST_PIECES = 24
_CORPUS_SHARES = {"circa": 1200, "convent": 400, "woz": 200}
_INTENTS = 9000
_SLOTS = 800

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bags:
    """For each case: its pieces (as rows of `pieces`, -1 past the end), and its hypothesis."""

    pieces: Tensor
    rows: Tensor
    hypotheses: Tensor
    overlaps: Tensor  # Shared words, and whether a participant spoke, by case and piece.
    decided: Tensor


def train_relevance(data: Path, output: Path) -> None:
    fit(bags(gate_cases(data, Part.ADAPTER)), bags(gate_cases(data, Part.COMBINER)), output)


def gate_cases(data: Path, part: Part, tries: int = 10) -> list[Case]:
    """Decided cases, and each of their dialogues with so many hypotheses at random."""
    is_held_out = part == Part.COMBINER
    real = [*labelled_cases(data), *written_cases(), *intent_cases(data, _INTENTS), *slot_cases(data, _SLOTS)]
    cases = [*reader_cases(part), *(case for case in real if (case.part == Part.COMBINER) == is_held_out)]
    cases += own_cases(part)[:: 1 if is_held_out else 2]
    cases += [case for dialogue in task_dialogues(data, part)[::6] for case in task_cases(dialogue)]
    for corpus, share in _CORPUS_SHARES.items():
        pool = corpus_cases(data, corpus, part)
        cases += random.Random(0).sample(pool, min(share // 8 if is_held_out else share, len(pool)))
    decided = [case for case in cases if case.label in (Label.ENTAILED, Label.CONTRADICTED)]
    # Both sides draw on the same hypotheses, or the score would learn which of them tend to be decided.
    asked = [case.hypothesis for case in decided if case.hypothesis.startswith("The user")]
    dialogues = [case for case in decided if not case.turns[0][0].startswith("Speaker")]
    unrelated = unrelated_cases(dialogues, standing_queries() + ([] if is_held_out else asked), tries)
    return sorted([*decided, *unrelated], key=lambda case: case.turns)


def bags(cases: Sequence[Case]) -> Bags:
    inputs: list[Floats] = []
    analyse = cache(Hypothesis.of)
    rows = np.full((len(cases), _MOST_PIECES), -1)
    overlaps = np.zeros((len(cases), _MOST_PIECES, 2), np.float32)
    known: list[tuple[int, str, set[str]]] = []  # The row, speaker and words of each piece of the dialogue.
    hypotheses, last = [], None
    for number, (case, record) in enumerate(records(cases)):
        index = record.index()
        known = known if index is last else []
        last, new = index, index.pieces[len(known) :]
        questions = [index.question_of(piece) for piece in new]
        for piece, question, row in zip(new, questions, piece_inputs(new, questions), strict=True):
            known.append((len(inputs), piece.speaker, words_of(piece, question)))
            inputs.append(row)
        hypothesis = analyse(record.cast.in_hypothesis(case.hypothesis))
        hypotheses.append(hypothesis_inputs(hypothesis))
        shares = word_shares(hypothesis)
        for place, (row, speaker, words) in enumerate(known[-_MOST_PIECES:]):
            rows[number, place] = row
            shared = sum(share for word, share in shares.items() if word in words)
            overlaps[number, place] = (
                shared,
                speaker in hypothesis.participants or not hypothesis.participants,
            )
    decided = [case.category != UNRELATED for case in cases]
    return Bags(*(torch.from_numpy(np.array(part)) for part in (inputs, rows, hypotheses, overlaps, decided)))


def fit(train: Bags, held_out: Bags, output: Path) -> None:
    torch.manual_seed(0)
    piece_map = (torch.randn(train.pieces.shape[1], _RANK) * 0.1).requires_grad_()
    hypothesis_map = (torch.randn(WIDTH + 1, _RANK) * 0.1).requires_grad_()
    weights = torch.tensor([14.0, 5.0, 1.5, -5.0], requires_grad=True)

    def scores(bags: Bags, cases: Tensor, dropout: float = 0.0) -> Tensor:
        rows, hypotheses = bags.rows[cases], bags.hypotheses[cases]
        learned = functional.dropout(hypotheses, dropout) @ hypothesis_map @ piece_map.T
        probe = learned + weights[0] * functional.pad(hypotheses[:, :WIDTH], (0, len(piece_map) - WIDTH))
        each = (bags.pieces[rows] @ probe[:, :, None])[..., 0] + bags.overlaps[cases] @ weights[1:3]
        return (each + weights[3]).masked_fill(rows < 0, -20)

    groups = [{"params": [piece_map, hypothesis_map], "weight_decay": _DECAY}, {"params": [weights]}]
    optimizer = torch.optim.AdamW(groups, 1e-2, weight_decay=0)
    for epoch in range(_EPOCHS):
        for group in optimizer.param_groups:
            group["lr"] = 1e-2 * (1 - epoch / _EPOCHS)
        for cases in torch.randperm(len(train.rows)).split(256):
            each = scores(train, cases, _DROPOUT)
            # One piece finds a decided case, but each that passes in vain costs a model call.
            missed, wasted = functional.softplus(-each.amax(1)), functional.softplus(each).sum(1)
            loss = torch.where(train.decided[cases], _MISS_COST * missed, wasted).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
    with torch.no_grad():
        best = scores(held_out, torch.arange(len(held_out.rows))).amax(1)
        gate = best[held_out.decided].quantile(1 - _RECALL)
        logger.info("%.1f%% of unrelated pairs pass", 100 * (best[~held_out.decided] > gate).float().mean())
        # Both inputs end in a one, so a last column carries the constant that puts the gate at zero.
        pieces, hypotheses = (functional.pad(matrix, (0, 1)) for matrix in (piece_map, hypothesis_map))
        pieces[-1, -1], hypotheses[-1, -1] = 1, weights[3] - gate
        arrays = {"piece_map": pieces, "hypothesis_map": hypotheses, "weights": weights[:3].detach()}
        np.savez(
            output / RELEVANCE_FILE, format=RELEVANCE_FORMAT, **{k: v.numpy() for k, v in arrays.items()}
        )
