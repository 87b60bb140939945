"""DeBERTa in torch with low-rank adapters, lean enough to tune on two CPU cores."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from sayso.models.checkpoint import read_adapter, write_adapter
from sayso.models.deberta import WORD_EMBEDDINGS, Deberta, layer_part, offsets_in_use
from sayso.training.precision import HAS_BFLOAT16

RANK = 32  # Of a matrix that has no adapter yet.
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_DTYPE = torch.bfloat16 if DEVICE.type == "cuda" or HAS_BFLOAT16 else torch.float32
_MATRICES = ("query", "key", "value", "mix", "expand", "contract")


class Tunable:
    """Goes on from `checkpoint` and its adapter. The tagger and the adapters of its `top` layers learn."""

    def __init__(self, checkpoint: Deberta, top: int) -> None:
        self._checkpoint = checkpoint
        self._embeddings = torch.from_numpy(checkpoint.raw(WORD_EMBEDDINGS)).to(DEVICE)
        self._offsets = torch.from_numpy(checkpoint.offsets).to(DEVICE, _DTYPE)
        self._frozen = {"classifier": _tensors(checkpoint.classifier(), _DTYPE)}
        start = dict(zip(("tagger.weight", "tagger.bias"), _tensors(checkpoint.tagger()), strict=True))
        for layer in range(checkpoint.layers - top, checkpoint.layers):
            for name in (layer_part(layer, part) for part in _MATRICES):
                weight, bias = (checkpoint.raw(f"{name}.{part}") for part in ("weight", "bias"))
                self._frozen[name] = _tensors((weight, bias), _DTYPE)
                start[f"{name}.down"], start[f"{name}.up"] = self._pair(name, *weight.shape)
        self.adapter = {name: nn.Parameter(values) for name, values in start.items()}

    def _pair(self, name: str, outputs: int, inputs: int) -> Sequence[Tensor]:
        if f"{name}.up" in self._checkpoint.changes:
            return _tensors([self._checkpoint.changes[f"{name}.{side}"] for side in ("down", "up")])
        return torch.randn(RANK, inputs, device=DEVICE) * inputs**-0.5, torch.zeros(
            outputs, RANK, device=DEVICE
        )

    def save(self, path: Path) -> None:
        kept = read_adapter(self._checkpoint.adapter) if self._checkpoint.adapter else {}
        learned = {name: value.detach().cpu().numpy() for name, value in self.adapter.items()}
        write_adapter(path, kept | learned)

    def logits(self, batch: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """Of each sequence's verdict, and of each token's tag."""
        tokens = nn.utils.rnn.pad_sequence([torch.tensor(row) for row in batch], batch_first=True).to(DEVICE)
        padding = ((tokens == 0) * -1e4)[None, :, None, :].to(_DTYPE)
        x = self._norm(self._embeddings[tokens].float(), "deberta.embeddings.LayerNorm")
        for layer in range(self._checkpoint.layers):
            mixed = self._project(self._attend(x, padding, layer), layer_part(layer, "mix"))
            x = self._norm(x + mixed, layer_part(layer, "mix_norm"))
            expanded = functional.gelu(self._project(x, layer_part(layer, "expand")))
            x = x + self._project(expanded, layer_part(layer, "contract"))
            x = self._norm(x, layer_part(layer, "contract_norm"))
        verdicts = self._project(functional.gelu(self._project(x[:, 0], "pooler.dense")), "classifier")
        return verdicts.float(), functional.linear(
            x, self.adapter["tagger.weight"], self.adapter["tagger.bias"]
        )

    def _attend(self, x: Tensor, padding: Tensor, layer: int) -> Tensor:
        size, length, _ = x.shape
        heads = self._checkpoint.heads
        start, stop, offsets = offsets_in_use(length)
        places = torch.from_numpy(offsets).to(DEVICE).expand(heads, size, -1, -1)
        x = x.to(_DTYPE)

        def by_head(rows: Tensor, part: str) -> Tensor:
            projected = self._project(rows, layer_part(layer, part))
            return projected.unflatten(-1, (heads, -1)).movedim(-2, 0).contiguous()

        def against(content: Tensor, part: str) -> Tensor:
            table = by_head(self._offsets[start:stop], part)
            return (content.flatten(1, 2) @ table.mT).unflatten(1, (size, length))

        query, key, value = (by_head(x, part) for part in _MATRICES[:3])
        scores = query @ key.mT + against(query, "key").gather(-1, places)
        scores = scores + against(key, "query").gather(-1, places.mT).mT
        scaled = torch.add(padding, scores, alpha=(3 * self._checkpoint.width / heads) ** -0.5)
        return (scaled.softmax(-1) @ value).permute(1, 2, 0, 3).flatten(2)

    def _project(self, x: Tensor, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = _tensors(self._checkpoint.affine(name), _DTYPE)
        x = x.to(_DTYPE)
        output = functional.linear(x, *self._frozen[name])
        if f"{name}.up" not in self.adapter:
            return output
        down, up = (self.adapter[f"{name}.{side}"].to(_DTYPE) for side in ("down", "up"))
        return output + x @ down.T @ up.T

    def _norm(self, x: Tensor, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = _tensors(self._checkpoint.affine(name))
        return functional.layer_norm(x, x.shape[-1:], *self._frozen[name], eps=self._checkpoint.epsilon)


def _tensors(arrays: Sequence[object], dtype: torch.dtype = torch.float32) -> tuple[Tensor, ...]:
    return tuple(torch.tensor(array, dtype=dtype, device=DEVICE) for array in arrays)
