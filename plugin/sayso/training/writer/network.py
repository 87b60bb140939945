"""Flan-T5 in torch with low-rank adapters."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from sayso.models.t5 import DECODER, ENCODER, MOST_READ, OUTPUT, START, T5, WORDS, sublayers
from sayso.training.adapters import DEVICE, DTYPE, Adapted, padded

_ATTENTION, _FEED_FORWARD = ("q", "k", "v", "o"), ("wi_0", "wi_1", "wo")


class Packed(NamedTuple):
    """A batch with a row for each real token. Projecting its padding too would take half as long again."""

    rows: Tensor
    places: Tensor  # Which places of the padded batch they fill.


class TunableWriter(Adapted):
    def __init__(self, checkpoint: T5) -> None:
        stacks = [
            sublayers(stack, layer) for stack in (ENCODER, DECODER) for layer in range(checkpoint.layers)
        ]
        names = [
            f"{body}.{part}"
            for *attentions, feed_forward in stacks
            for (_, body), parts in (
                *((one, _ATTENTION) for one in attentions),
                (feed_forward, _FEED_FORWARD),
            )
            for part in parts
        ]
        super().__init__(checkpoint, {name: [checkpoint.raw(f"{name}.weight")] for name in names})
        self._t5 = checkpoint
        self._words = torch.from_numpy(checkpoint.raw(WORDS)).to(DEVICE)
        self._output = torch.from_numpy(checkpoint.matrix(OUTPUT)).to(DEVICE, DTYPE)
        self._biases = {
            stack: torch.from_numpy(checkpoint.position_bias(stack, MOST_READ)).to(DEVICE, DTYPE)
            for stack in (ENCODER, DECODER)
        }
        norms = [norm for layer in stacks for norm, _ in layer] + [
            f"{s}.final_layer_norm" for s in self._biases
        ]
        self._gains = {norm: torch.from_numpy(checkpoint.matrix(norm)).to(DEVICE) for norm in norms}

    def losses(self, prompts: Sequence[Sequence[int]], answers: Sequence[Sequence[int]]) -> Tensor:
        """Of each answer, summed over its tokens."""
        read, written = padded(prompts), padded(answers)
        before = functional.pad(written[:, :-1], (1, 0), value=START)
        memory = self._stack(ENCODER, read, read > 0, None)
        states = self._stack(DECODER, before, written > 0, memory)
        logits = functional.linear(states.rows, self._output)
        losses = functional.cross_entropy(logits.float(), written[states.places], reduction="none")
        return torch.stack([row.sum() for row in losses.split(list(map(len, answers)))])

    def _stack(self, stack: str, tokens: Tensor, places: Tensor, memory: Packed | None) -> Packed:
        x, length = self._words[tokens[places]], tokens.shape[1]
        bias = self._biases[stack][:, :length, :length]
        for layer in range(self._t5.layers):
            *attentions, (norm, body) = sublayers(stack, layer)
            for (before, name), seen, added in zip(attentions, (None, memory), (bias, 0), strict=False):
                normed = Packed(self._norm(x, before), places)
                x = x + self._attend(normed, seen or normed, added, name)
            rows = self._norm(x, norm)
            gate = functional.gelu(self.project(rows, f"{body}.wi_0"), approximate="tanh")
            x = x + self.project(gate * self.project(rows, f"{body}.wi_1"), f"{body}.wo")
        return Packed(self._norm(x, f"{stack}.final_layer_norm"), places)

    def _attend(self, x: Packed, seen: Packed, bias: Tensor | int, name: str) -> Tensor:
        query, key, value = (
            self._by_head(Packed(self.project(rows, f"{name}.{part}"), places))
            for (rows, places), part in zip((x, seen, seen), _ATTENTION, strict=False)
        )
        scores = (query @ key.mT + bias).masked_fill(~seen.places[:, None, None, :], -1e4)
        mixed = (scores.softmax(-1) @ value).transpose(1, 2)
        return self.project(mixed[x.places].flatten(1), f"{name}.o")

    def _by_head(self, x: Packed) -> Tensor:
        spread = x.rows.new_zeros(*x.places.shape, x.rows.shape[1]).index_put((x.places,), x.rows)
        return spread.unflatten(-1, (self._t5.heads, -1)).transpose(1, 2)

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.rms_norm(x, x.shape[-1:], self._gains[name], self._t5.epsilon).to(DTYPE)
