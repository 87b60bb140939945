"""Low-rank adapters in torch, and the loop that tunes them. It resumes from its last checkpoint."""

import logging
import random
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from sayso.models.arrays import Floats
from sayso.models.checkpoint import Checkpoint, read_adapter, write_adapter
from sayso.training.precision import HAS_BFLOAT16

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
DTYPE = torch.bfloat16 if DEVICE.type == "cuda" or HAS_BFLOAT16 else torch.float32
_RANK = 32  # Of a matrix that has no adapter yet.
_BATCH_TOKENS = 8192 if DEVICE.type == "cuda" else 1280
_LEAST_STEPS = 40  # Or a handful of a user's cases would hardly move the weights.
_CHECKPOINT_STEPS = 50
_WARM_UP_SHARE = 0.05

Item = TypeVar("Item")
logger = logging.getLogger(__name__)


class Adapted:
    """Goes on from a checkpoint's adapter. `tuned` has the weight and any bias of each layer that learns."""

    def __init__(self, checkpoint: Checkpoint, tuned: Mapping[str, Sequence[Floats]]) -> None:
        self._start = checkpoint.adapter
        self.frozen = {name: tensors(arrays, DTYPE) for name, arrays in tuned.items()}
        self.adapter: dict[str, Tensor] = {}
        for name, (weight, *_) in tuned.items():
            outputs, inputs = weight.shape
            fresh = {"down": torch.randn(_RANK, inputs) * inputs**-0.5, "up": torch.zeros(outputs, _RANK)}
            for side, values in fresh.items():
                self.learn(f"{name}.{side}", checkpoint.changes.get(f"{name}.{side}", values.numpy()))

    def learn(self, name: str, start: Floats) -> None:
        self.adapter[name] = nn.Parameter(*tensors([start]))

    def project(self, x: Tensor, name: str) -> Tensor:
        x = x.to(DTYPE)
        output = functional.linear(x, *self.frozen[name])
        if f"{name}.up" not in self.adapter:
            return output
        down, up = (self.adapter[f"{name}.{side}"].to(DTYPE) for side in ("down", "up"))
        return output + x @ down.T @ up.T

    def save(self, path: Path) -> None:
        kept = read_adapter(self._start) if self._start else {}
        write_adapter(
            path, kept | {name: value.detach().cpu().numpy() for name, value in self.adapter.items()}
        )


def tensors(arrays: Sequence[Floats], dtype: torch.dtype = torch.float32) -> tuple[Tensor, ...]:
    return tuple(torch.tensor(array, dtype=dtype, device=DEVICE) for array in arrays)


def padded(rows: Sequence[Sequence[int]]) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(DEVICE)


def batches_of(items: Sequence[Item], size: Callable[[Item], int]) -> list[list[Item]]:
    """Items of like `size` go together, so that little is padding."""
    dice = random.Random(0)
    budget = min(_BATCH_TOKENS, sum(map(size, items)) / _LEAST_STEPS)
    batches: list[list[Item]] = []
    for item in sorted(items, key=lambda item: (size(item), dice.random())):
        if not batches or size(item) * (len(batches[-1]) + 1) > budget:
            batches.append([])
        batches[-1].append(item)
    dice.shuffle(batches)
    return batches


def tune(
    model: Adapted,
    batches: Sequence[list[Item]],
    losses_of: Callable[[list[Item]], Tensor],
    rate: float,
    output: Path,
) -> None:
    """One step for each batch. `losses_of` gives one for each item, so long and short weigh the same."""
    optimizer = torch.optim.AdamW(model.adapter.values(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True)
    # Named after the batches, so that a run never resumes another's. The last one stays, so that a
    # recipe that is run again skips the passes that it has finished.
    checkpoint = output.with_suffix(f".{zlib.crc32(repr(batches).encode()):x}.checkpoint")
    done, recent, typical_size = 0, [], sum(map(len, batches)) / len(batches)
    if checkpoint.exists():
        done, adapter, state = torch.load(checkpoint, map_location=DEVICE, weights_only=True)
        for name, values in adapter.items():
            model.adapter[name].data.copy_(values)
        optimizer.load_state_dict(state)
    for step, batch in enumerate(batches[done:], done + 1):
        progress = step / (len(batches) + 1)
        optimizer.param_groups[0]["lr"] = rate * min(progress / _WARM_UP_SHARE, 1 - progress)
        losses = losses_of(batch)
        (losses.sum() / typical_size).backward()
        nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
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


def remove_checkpoints(folder: Path) -> None:
    for path in folder.glob("adapter-*.checkpoint"):
        path.unlink()
