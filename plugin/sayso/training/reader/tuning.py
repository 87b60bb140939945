"""The training loop of an adapter. It resumes from its last checkpoint."""

import logging
import random
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from sayso.evaluation.cases import accepts
from sayso.labels import Label
from sayso.training.reader.examples import Example
from sayso.training.reader.lora import DEVICE, Tunable

_BATCH_TOKENS = 8192 if DEVICE.type == "cuda" else 1280
_LEAST_STEPS = 40  # Or a handful of a user's cases would hardly move the weights.
_CHECKPOINT_STEPS = 50
_WARM_UP_SHARE = 0.05
_TAG_WEIGHT = 0.5
_TEMPERATURE = 2.0  # It softens the teacher's verdict, so that its doubts are learned too.

logger = logging.getLogger(__name__)


def tune(model: Tunable, examples: Sequence[Example], rate: float, output: Path) -> None:
    """One pass over the examples."""
    batches = _batches(examples)
    optimizer = torch.optim.AdamW(model.adapter.values(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True)
    # Named after the examples, so that a run never resumes another's. The last one stays, so that a
    # recipe that is run again skips the passes that it has finished.
    checkpoint = output.with_suffix(f".{zlib.crc32(repr(examples).encode()):x}.checkpoint")
    done, recent = 0, []
    if checkpoint.exists():
        done, adapter, state = torch.load(checkpoint, map_location=DEVICE, weights_only=True)
        for name, values in adapter.items():
            model.adapter[name].data.copy_(values)
        optimizer.load_state_dict(state)
    for step, batch in enumerate(batches[done:], done + 1):
        progress = step / (len(batches) + 1)
        optimizer.param_groups[0]["lr"] = rate * min(progress / _WARM_UP_SHARE, 1 - progress)
        losses = _losses(model, batch)
        (losses.sum() * len(batches) / len(examples)).backward()  # Long and short examples weigh the same.
        torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent += losses.tolist()
        if step % _CHECKPOINT_STEPS == 0 or step == len(batches):
            partial = checkpoint.with_suffix(".partial")
            torch.save((step, model.adapter, optimizer.state_dict()), partial)
            partial.replace(checkpoint)
            loss, recent = sum(recent) / len(recent), []
            logger.info("%s: step %d of %d, loss %.3f", output.name, step, len(batches), loss)
    model.save(output)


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
    """Examples of like length go together, so that little is padding."""
    dice = random.Random(0)
    budget = min(_BATCH_TOKENS, sum(len(example.tokens) for example in examples) / _LEAST_STEPS)
    batches: list[list[Example]] = []
    for example in sorted(examples, key=lambda example: (len(example.tokens), dice.random())):
        if not batches or len(example.tokens) * (len(batches[-1]) + 1) > budget:
            batches.append([])
        batches[-1].append(example)
    dice.shuffle(batches)
    return batches
