"""Fit the skim. On barely relevant evidence, it learns what the reader's small size would go on to say."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sayso.conversation.query import Query
from sayso.evaluation.cases import Case, Part, statements_and_patterns
from sayso.evaluation.replay import records
from sayso.inference.skim import SKIM_FILE, SKIM_FORMAT, SKIMMED_BELOW, skim_inputs
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import find_adapter
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.models.downloads import SMALL
from sayso.training.derived import UNRELATED
from sayso.training.relevance import gate_cases

_HIDDEN = 64
_EPOCHS = 6
_BATCH = 128
_RATE = 1e-3
_DROPOUT = 0.1
_TRIES = 3
_RECALL = 0.997  # The share of true leads that it must let through.

logger = logging.getLogger(__name__)


class Lead(NamedTuple):
    inputs: Floats
    relevance: float
    decides: float  # The small size's probability of another label than `unknown`.
    is_unrelated: bool


def train_skim(data: Path, output: Path) -> None:
    small = CrossEncoder(SMALL, find_adapter(SMALL, output))

    def leads_of(part: Part) -> list[Lead]:
        cases, _ = statements_and_patterns(gate_cases(data, part, _TRIES))
        return list(leads(cases, small, output))

    fit(leads_of(Part.ADAPTER), leads_of(Part.COMBINER), small, output)


def leads(cases: Sequence[Case], small: CrossEncoder, models: Path) -> Iterator[Lead]:
    """A false lead is mostly met by itself, and a true one also with the rest of the evidence."""
    for case, record in records(cases, models):
        query, is_unrelated = Query(case.hypothesis), case.category == UNRELATED
        search, wording = query.search(record), query.wording(record)
        alone = search.faint_turns()
        for selection in dict.fromkeys(alone[:1] if is_unrelated else [*alone[:2], search.select()]):
            if 0 < selection.relevance < SKIMMED_BELOW:
                tokens = encode_pair(wording.passage(selection.pieces).text, wording.text)
                _, unknown, _ = softmax(small.read(tokens).verdict)
                inputs = skim_inputs(small.lower_vectors(tokens), tokens)
                yield Lead(inputs, selection.relevance, 1 - unknown, is_unrelated)


def fit(train: Sequence[Lead], held_out: Sequence[Lead], small: CrossEncoder, output: Path) -> None:
    torch.manual_seed(0)
    inputs, relevance, decides, _ = _columns(train)
    hidden, last = (
        (torch.randn(rows, columns) / (3 * rows) ** 0.5).requires_grad_()
        for rows, columns in ((inputs.shape[1], _HIDDEN), (_HIDDEN, 1))
    )
    weights = torch.tensor([0.7, 0.0], requires_grad=True)

    def scores(inputs: Tensor, relevance: Tensor) -> Tensor:
        return ((inputs @ hidden).relu() @ last)[:, 0] + weights[0] * relevance + weights[1]

    optimizer = torch.optim.AdamW([hidden, last, weights], weight_decay=0.1)
    batches = [rows for _ in range(_EPOCHS) for rows in torch.randperm(len(train)).split(_BATCH)]
    for step, rows in enumerate(batches):
        optimizer.param_groups[0]["lr"] = _RATE * (1 - step / len(batches))
        guesses = scores(functional.dropout(inputs[rows], _DROPOUT), relevance[rows])
        optimizer.zero_grad()
        functional.binary_cross_entropy_with_logits(guesses, decides[rows]).backward()
        optimizer.step()
    with torch.no_grad():
        inputs, relevance, decides, is_unrelated = _columns(held_out)
        guesses = scores(inputs, relevance)
        least = guesses[(decides > 0.5) & (is_unrelated == 0)].quantile(1 - _RECALL)
        false_leads = guesses[(decides < 0.1) & (is_unrelated == 1)]
        logger.info("%.0f%% of false leads are dismissed", 100 * (false_leads <= least).float().mean())
        weights[1] -= least
    arrays = {"hidden": hidden, "output": last, "weights": weights}
    np.savez(
        output / SKIM_FILE,
        format=SKIM_FORMAT,
        reader=small.fingerprint,
        **{name: values.detach().numpy() for name, values in arrays.items()},
    )


def _columns(leads: Sequence[Lead]) -> list[Tensor]:
    return [torch.from_numpy(np.array(column, np.float32)) for column in zip(*leads, strict=True)]
