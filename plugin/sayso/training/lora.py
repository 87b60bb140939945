"""DeBERTa in torch with low-rank adapters, lean enough to tune on two CPU cores."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

from sayso.models.arrays import Floats
from sayso.models.checkpoint import ADAPTER_FORMAT, read_adapter
from sayso.models.deberta import WORD_EMBEDDINGS, Deberta, layer_part, offsets_in_use
from sayso.training.precision import HAS_BFLOAT16

RANK = 16
# Queries and keys stay frozen, so that the offsets' projections remain constants.
_ADAPTED = ("value", "mix", "expand", "contract")


class Tunable:
    """`checkpoint` with adapters on its `top` layers, which begin as `start` or as no change."""

    def __init__(self, checkpoint: Deberta, top: int, start: Path | None = None) -> None:
        self._dtype = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
        self._checkpoint = checkpoint
        self._embeddings = torch.from_numpy(checkpoint.raw(WORD_EMBEDDINGS))
        self._frozen = {"classifier": self._cast(checkpoint.classifier())}
        self._attention = [self._cast(checkpoint.attention(layer)) for layer in range(checkpoint.layers)]
        self.adapter: dict[str, Tensor] = {}
        for layer in range(checkpoint.layers - top, checkpoint.layers):
            for part in _ADAPTED:
                name = layer_part(layer, part)
                outputs, inputs = checkpoint.raw(f"{name}.weight").shape
                self.adapter[f"{name}.down"] = nn.Parameter(torch.randn(RANK, inputs) * inputs**-0.5)
                self.adapter[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, RANK))
        for name, values in (read_adapter(start) if start else {}).items():
            self.adapter[name] = nn.Parameter(torch.from_numpy(values))

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        tensors = {name: value.detach().half() for name, value in self.adapter.items()}
        save_file(tensors, partial, metadata={"format": ADAPTER_FORMAT})
        partial.replace(path)

    def logits(self, batch: Sequence[Sequence[int]]) -> Tensor:
        tokens = nn.utils.rnn.pad_sequence([torch.tensor(row) for row in batch], batch_first=True)
        padding = ((tokens == 0) * -1e4)[:, None, None, :].to(self._dtype)
        x = self._norm(self._embeddings[tokens].float(), "deberta.embeddings.LayerNorm")
        for layer in range(self._checkpoint.layers):
            context = self._attend(x, padding, layer)
            if layer == self._checkpoint.layers - 1:
                x, context = x[:, :1], context[:, :1]
            x = self._norm(
                x + self._project(context, layer_part(layer, "mix")), layer_part(layer, "mix_norm")
            )
            expanded = functional.gelu(self._project(x, layer_part(layer, "expand")))
            x = x + self._project(expanded, layer_part(layer, "contract"))
            x = self._norm(x, layer_part(layer, "contract_norm"))
        return self._project(functional.gelu(self._project(x[:, 0], "pooler.dense")), "classifier").float()

    def _attend(self, x: Tensor, padding: Tensor, layer: int) -> Tensor:
        weight, bias, offset_keys, offset_queries = self._attention[layer]
        size, length, _ = x.shape
        x = x.to(self._dtype)
        query, key, value = functional.linear(x, weight, bias).chunk(3, -1)
        value = self._adapt(value, x, layer_part(layer, "value"))
        query, key, value = (
            part.reshape(size, length, self._checkpoint.heads, -1).permute(2, 0, 1, 3).contiguous()
            for part in (query, key, value)
        )
        start, stop, offsets = offsets_in_use(length)
        places = torch.from_numpy(offsets).expand(*query.shape[:2], -1, -1)

        def against(content: Tensor, table: Tensor) -> Tensor:
            return (content.flatten(1, 2) @ table[..., start:stop]).unflatten(1, (size, length))

        scores = query @ key.mT + padding.transpose(0, 1)
        scores = scores + against(query, offset_keys).gather(-1, places)
        scores = scores + against(key, offset_queries).gather(-1, places.mT).mT
        return (scores.softmax(-1) @ value).permute(1, 2, 0, 3).flatten(2)

    def _project(self, x: Tensor, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = self._cast(self._checkpoint.affine(name))
        x = x.to(self._dtype)
        return self._adapt(functional.linear(x, *self._frozen[name]), x, name)

    def _adapt(self, output: Tensor, x: Tensor, name: str) -> Tensor:
        if f"{name}.up" not in self.adapter:
            return output
        down, up = (self.adapter[f"{name}.{side}"].to(self._dtype) for side in ("down", "up"))
        return output + x @ down.T @ up.T

    def _norm(self, x: Tensor, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = tuple(torch.from_numpy(part) for part in self._checkpoint.affine(name))
        return functional.layer_norm(x, x.shape[-1:], *self._frozen[name], eps=self._checkpoint.epsilon)

    def _cast(self, arrays: Sequence[Floats]) -> tuple[Tensor, ...]:
        return tuple(torch.from_numpy(array).to(self._dtype).contiguous() for array in arrays)
