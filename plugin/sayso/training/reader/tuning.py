"""What the reader's adapters learn from: labels, tags and a teacher's verdicts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from sayso.evaluation.cases import accepts
from sayso.labels import Label
from sayso.training import adapters
from sayso.training.reader.examples import Example
from sayso.training.reader.lora import Tunable

_TAG_WEIGHT = 0.5
_TEMPERATURE = 2.0  # It softens the teacher's verdict, so that its doubts are learned too.


def tune(model: Tunable, examples: Sequence[Example], rate: float, output: Path) -> None:
    """One pass over the examples."""
    adapters.tune(model, _batches(examples), partial(_losses, model), rate, output)


def taught(teacher: Tunable, examples: Sequence[Example]) -> list[Example]:
    """The examples with the teacher's verdicts, in another order."""
    with torch.no_grad():
        return [
            replace(example, taught=tuple(verdict))
            for batch in _batches(examples)
            for example, verdict in zip(
                batch, teacher.logits([e.tokens for e in batch])[0].tolist(), strict=True
            )
        ]


def _losses(model: Tunable, batch: Sequence[Example]) -> Tensor:
    verdicts, tags = model.logits([example.tokens for example in batch])
    rows = zip(batch, verdicts, tags.log_softmax(-1), strict=True)
    return torch.stack([_verdict_loss(one, verdict) + _tag_loss(one, tags) for one, verdict, tags in rows])


def _verdict_loss(example: Example, logits: Tensor) -> Tensor:
    """The distance from the teacher, or else cross-entropy between the accepted labels and the rest."""
    if example.taught:
        ours, theirs = (
            (row / _TEMPERATURE).log_softmax(-1) for row in (logits, logits.new_tensor(example.taught))
        )
        return (theirs.exp() * (theirs - ours)).sum() * _TEMPERATURE**2
    accepted = logits.new_tensor([accepts(example.label, label) for label in Label], dtype=torch.bool)
    scores = logits.log_softmax(-1)
    return -torch.lerp(scores[accepted].logsumexp(-1), scores[~accepted].logsumexp(-1), example.doubt)


def _tag_loss(example: Example, scores: Tensor) -> Tensor:
    places = range(1, len(example.tags) + 1)
    return -_TAG_WEIGHT * scores[list(places), list(example.tags)].sum()


def _batches(examples: Sequence[Example]) -> list[list[Example]]:
    return adapters.batches_of(examples, lambda example: len(example.tokens))
