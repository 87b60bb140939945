"""Flan-T5 in torch with low-rank adapters."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from sayso.models.t5 import DECODER, ENCODER, MOST_READ, OUTPUT, START, T5, WORDS, sublayers
from sayso.training.adapters import DEVICE, DTYPE, Adapted, padded

_ATTENTION, _FEED_FORWARD = ("q", "k", "v", "o"), ("wi_0", "wi_1", "wo")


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
        padding = ((read == 0) * -1e4)[:, None, None, :].to(DTYPE)
        memory = self._stack(ENCODER, read, padding, None)
        states = self._stack(DECODER, functional.pad(written[:, :-1], (1, 0), value=START), padding, memory)
        logits = functional.linear(states[written > 0], self._output)
        losses = functional.cross_entropy(logits.float(), written[written > 0], reduction="none")
        return torch.stack([row.sum() for row in losses.split(list(map(len, answers)))])

    def _stack(self, stack: str, tokens: Tensor, padding: Tensor, memory: Tensor | None) -> Tensor:
        x, length = self._words[tokens], tokens.shape[1]
        bias = self._biases[stack][:, :length, :length] + (padding if memory is None else 0)
        for layer in range(self._t5.layers):
            *attentions, (norm, body) = sublayers(stack, layer)
            for (before, name), seen, added in zip(attentions, (None, memory), (bias, padding), strict=False):
                normed = self._norm(x, before)
                x = x + self._attend(normed, normed if seen is None else seen, added, name)
            normed = self._norm(x, norm)
            gate = functional.gelu(self.project(normed, f"{body}.wi_0"), approximate="tanh")
            x = x + self.project(gate * self.project(normed, f"{body}.wi_1"), f"{body}.wo")
        return self._norm(x, f"{stack}.final_layer_norm")

    def _attend(self, x: Tensor, seen: Tensor, bias: Tensor, name: str) -> Tensor:
        query, key, value = (
            self.project(rows, f"{name}.{part}").unflatten(-1, (self._t5.heads, -1)).transpose(1, 2)
            for rows, part in zip((x, seen, seen), _ATTENTION, strict=False)
        )
        mixed = (query @ key.mT + bias).softmax(-1) @ value
        return self.project(mixed.transpose(1, 2).flatten(2), f"{name}.o")

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.rms_norm(x, x.shape[-1:], self._gains[name], self._t5.epsilon).to(DTYPE)
