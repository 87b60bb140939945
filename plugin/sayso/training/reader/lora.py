"""DeBERTa in torch with low-rank adapters, lean enough to tune on two CPU cores."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from sayso.models.deberta import WORD_EMBEDDINGS, Deberta, layer_part, offsets_in_use
from sayso.training.adapters import DEVICE, DTYPE, Adapted, padded, tensors

_MATRICES = ("query", "key", "value", "mix", "expand", "contract")


class Tunable(Adapted):
    """The tagger and the adapters of the `top` layers learn."""

    def __init__(self, checkpoint: Deberta, top: int) -> None:
        layers = range(checkpoint.layers - top, checkpoint.layers)
        names = [layer_part(layer, part) for layer in layers for part in _MATRICES]
        tuned = {name: [checkpoint.raw(f"{name}.{part}") for part in ("weight", "bias")] for name in names}
        super().__init__(checkpoint, tuned)
        self._checkpoint = checkpoint
        self._embeddings = torch.from_numpy(checkpoint.raw(WORD_EMBEDDINGS)).to(DEVICE)
        self._offsets = torch.from_numpy(checkpoint.offsets).to(DEVICE, DTYPE)
        self.frozen["classifier"] = tensors(checkpoint.classifier(), DTYPE)
        for name, start in zip(("tagger.weight", "tagger.bias"), checkpoint.tagger(), strict=True):
            self.learn(name, start)

    def logits(self, batch: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """Of each sequence's verdict, and of each token's tag."""
        tokens = padded(batch)
        padding = ((tokens == 0) * -1e4)[None, :, None, :].to(DTYPE)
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
        x = x.to(DTYPE)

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
        if name not in self.frozen:
            self.frozen[name] = tensors(self._checkpoint.affine(name), DTYPE)
        return self.project(x, name)

    def _norm(self, x: Tensor, name: str) -> Tensor:
        if name not in self.frozen:
            self.frozen[name] = tensors(self._checkpoint.affine(name))
        return functional.layer_norm(x, x.shape[-1:], *self.frozen[name], eps=self._checkpoint.epsilon)
