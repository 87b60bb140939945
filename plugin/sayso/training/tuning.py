"""The training loop of an adapter. It resumes from its last checkpoint."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from sayso.evaluation.cases import NOT_ENTAILED
from sayso.labels import Label
from sayso.training.lora import Tunable

_BATCH_TOKENS = 768
_CHECKPOINT_STEPS = 50
_WARM_UP_SHARE = 0.05

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Example:
    tokens: Sequence[int]
    label: str


def tune(model: Tunable, examples: Sequence[Example], rate: float, output: Path) -> None:
    """One pass over the examples."""
    batches = _batches(examples)
    optimizer = torch.optim.AdamW(model.adapter.values(), rate, weight_decay=0.01)
    checkpoint = output.with_suffix(".checkpoint")
    done = _resume(checkpoint, model, optimizer) if checkpoint.exists() else 0
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        progress = step / (len(batches) + 1)
        optimizer.param_groups[0]["lr"] = rate * min(progress / _WARM_UP_SHARE, 1 - progress)
        loss = _loss(model, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % _CHECKPOINT_STEPS == 0:
            partial = checkpoint.with_suffix(".partial")
            torch.save((step, model.adapter, optimizer.state_dict()), partial)
            partial.replace(checkpoint)
            logger.info(
                "%s: step %d of %d, loss %.3f", output.name, step, len(batches), sum(losses) / len(losses)
            )
            losses.clear()
    model.save(output)
    checkpoint.unlink(missing_ok=True)


def _resume(checkpoint: Path, model: Tunable, optimizer: torch.optim.Optimizer) -> int:
    step, adapter, state = torch.load(checkpoint, weights_only=True)
    for name, values in adapter.items():
        model.adapter[name].data.copy_(values)
    optimizer.load_state_dict(state)
    return int(step)


def _loss(model: Tunable, batch: Sequence[Example]) -> torch.Tensor:
    """Minus the log of the probability of the labels that the example accepts."""
    rejected = torch.tensor(
        [
            [
                label == Label.ENTAILED if example.label == NOT_ENTAILED else label != example.label
                for label in Label
            ]
            for example in batch
        ]
    )
    scores = model.logits([example.tokens for example in batch]).log_softmax(-1)
    return -scores.masked_fill(rejected, -1e4).logsumexp(-1).mean()


def _batches(examples: Sequence[Example]) -> list[list[Example]]:
    """Examples of like length go together, so that little is padding."""
    dice = random.Random(0)
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: (len(example.tokens), dice.random())):
        if len(batches[-1]) >= 8 and len(example.tokens) * (len(batches[-1]) + 1) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    dice.shuffle(batches)
    return batches
