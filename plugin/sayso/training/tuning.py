"""The training loop of an adapter. It resumes from its last checkpoint."""

import logging
import random
import zlib
from collections.abc import Sequence
from pathlib import Path

import torch

from sayso.evaluation.cases import accepts
from sayso.labels import Label
from sayso.training.lessons import Example
from sayso.training.lora import Tunable

_BATCH_TOKENS = 768
_LEAST_BATCH = 8
_CHECKPOINT_STEPS = 50
_WARM_UP_SHARE = 0.05

logger = logging.getLogger(__name__)


def tune(model: Tunable, examples: Sequence[Example], rate: float, output: Path) -> list[float]:
    """One pass over the examples. Returns the loss of each, from just before it was learned."""
    batches = _batches(examples)
    optimizer = torch.optim.AdamW(model.adapter.values(), rate, weight_decay=0.01)
    # Named after the examples, so that a run never resumes another's. The last one stays, so that a
    # recipe that is run again skips the passes that it has finished.
    checkpoint = output.with_suffix(f".{zlib.crc32(repr(examples).encode()):x}.checkpoint")
    done, losses = 0, torch.zeros(len(examples))
    if checkpoint.exists():
        done, losses, adapter, state = torch.load(checkpoint, weights_only=True)
        for name, values in adapter.items():
            model.adapter[name].data.copy_(values)
        optimizer.load_state_dict(state)
    for step, batch in enumerate(batches[done:], done + 1):
        progress = step / (len(batches) + 1)
        optimizer.param_groups[0]["lr"] = rate * min(progress / _WARM_UP_SHARE, 1 - progress)
        loss = _losses(model, [examples[row] for row in batch])
        loss.mean().backward()
        torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses[batch] = loss.detach()
        if step % _CHECKPOINT_STEPS == 0 or step == len(batches):
            partial = checkpoint.with_suffix(".partial")
            torch.save((step, losses, model.adapter, optimizer.state_dict()), partial)
            partial.replace(checkpoint)
            recent = [row for batch in batches[:step][-_CHECKPOINT_STEPS:] for row in batch]
            logger.info(
                "%s: step %d of %d, loss %.3f", output.name, step, len(batches), losses[recent].mean()
            )
    model.save(output)
    return list(losses.tolist())


def _losses(model: Tunable, batch: Sequence[Example]) -> torch.Tensor:
    """Cross-entropy between the labels that each example accepts and the rest."""
    accepted = torch.tensor([[accepts(example.label, label) for label in Label] for example in batch])
    scores = model.logits([example.tokens for example in batch]).log_softmax(-1)
    right, wrong = (scores.masked_fill(others, -1e4).logsumexp(-1) for others in (~accepted, accepted))
    return -torch.lerp(right, wrong, torch.tensor([example.doubt for example in batch]))


def _batches(examples: Sequence[Example]) -> list[list[int]]:
    """Examples of like length go together, so that little is padding."""
    dice = random.Random(0)
    batches: list[list[int]] = [[]]
    for row in sorted(range(len(examples)), key=lambda row: (len(examples[row].tokens), dice.random())):
        size = len(batches[-1])
        if size >= _LEAST_BATCH and len(examples[row].tokens) * (size + 1) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(row)
    dice.shuffle(batches)
    return batches
