"""A DeBERTa-v3 classifier's weights as arrays, in the form that both serving and training compute with."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from sayso.errors import SaysoError
from sayso.models.downloads import BASE, HubModel
from sayso.models.loading import load_once
from sayso.models.shipped import check_format

Floats = NDArray[np.float32]

MAX_TOKENS = 512
EPSILON = 1e-7
ADAPTER_FORMAT = "1"
_BUCKETS = 256  # On each side of offset zero.
_CLS, _SEP = 1, 2


@dataclass(frozen=True)
class Checkpoint:
    """A pretrained model, with the low-rank `adapter` added to each matrix that it covers."""

    model: HubModel
    adapter: Path | None = None

    @cached_property
    def _config(self) -> Any:
        return json.loads((self.model.folder() / "config.json").read_text(encoding="utf-8"))

    @property
    def layers(self) -> int:
        return int(self._config["num_hidden_layers"])

    @property
    def heads(self) -> int:
        return int(self._config["num_attention_heads"])

    @property
    def width(self) -> int:
        return int(self._config["hidden_size"])

    @cached_property
    def _adapter(self) -> dict[str, Floats]:
        return read_adapter(self.adapter) if self.adapter else {}

    def raw(self, name: str) -> NDArray[Any]:
        with safe_open(self.model.folder() / "model.safetensors", "numpy") as tensors:
            return np.asarray(tensors.get_tensor(name))

    def affine(self, name: str) -> tuple[Floats, Floats]:
        """The weight and bias of a projection or a layer norm."""
        weight, bias = (self.raw(f"{name}.{part}").astype(np.float32) for part in ("weight", "bias"))
        if f"{name}.up" in self._adapter:
            weight += self._adapter[f"{name}.up"] @ self._adapter[f"{name}.down"]
        return weight, bias

    def attention(self, layer: int) -> tuple[Floats, Floats, Floats, Floats]:
        """One weight and bias for query, key and value, then the offsets' keys and queries by head.

        The offsets' projections do not depend on the input, so they are made once. The attention's
        scale is folded into the queries.
        """
        query, key, value = (self.affine(layer_part(layer, part)) for part in ("query", "key", "value"))
        scale = np.float32((3 * self.width / self.heads) ** -0.5)
        query = query[0] * scale, query[1] * scale
        keys, queries = (
            (self._offsets @ weight.T + bias).reshape(2 * _BUCKETS, self.heads, -1).transpose(1, 2, 0)
            for weight, bias in (key, query)
        )
        weight, bias = (np.concatenate(parts) for parts in zip(query, key, value, strict=True))
        return weight, bias, keys, queries

    @cached_property
    def _offsets(self) -> Floats:
        table = self.raw("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        weight, bias = self.affine("deberta.encoder.LayerNorm")
        centred = table - table.mean(-1, keepdims=True)
        return np.asarray(centred / np.sqrt(table.var(-1, keepdims=True) + EPSILON) * weight + bias)


def layer_part(layer: int, part: str) -> str:
    names = {
        "query": "attention.self.query_proj",
        "key": "attention.self.key_proj",
        "value": "attention.self.value_proj",
        "mix": "attention.output.dense",
        "mix_norm": "attention.output.LayerNorm",
        "expand": "intermediate.dense",
        "contract": "output.dense",
        "contract_norm": "output.LayerNorm",
    }
    return f"deberta.encoder.layer.{layer}.{names[part]}"


def read_adapter(path: Path) -> dict[str, Floats]:
    try:
        with safe_open(path, "numpy") as tensors:
            check_format(path, (tensors.metadata() or {}).get("format"), ADAPTER_FORMAT)
    except SafetensorError as error:
        raise SaysoError(f"{path} is not an adapter ({error}). Train it again, or remove it.") from error
    return {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}


def _bucket(offsets: NDArray[np.int64]) -> NDArray[np.int64]:
    """Near offsets have a bucket each; far ones share buckets on a logarithmic scale."""
    near = _BUCKETS // 2
    distance = np.maximum(np.abs(offsets), near)
    far = np.ceil(np.log(distance / near) / np.log((MAX_TOKENS - 1) / near) * (near - 1)) + near
    return np.asarray(np.where(np.abs(offsets) <= near, offsets, np.sign(offsets) * far), np.int64)


_BUCKET_OF = _bucket(np.arange(1 - MAX_TOKENS, MAX_TOKENS))


def offsets_in_use(length: int) -> tuple[int, int, NDArray[np.int64]]:
    """The slice of the offset tables that `length` tokens need, and each token pair's place in it."""
    reach = int(_BUCKET_OF[MAX_TOKENS - 2 + length])
    positions = np.arange(length)
    places = _BUCKET_OF[positions[:, None] - positions + MAX_TOKENS - 1] + reach
    return _BUCKETS - reach, _BUCKETS + reach + 1, places


@load_once
def _tokenizer() -> Any:
    """Base and large share a vocabulary."""
    spec = json.loads((BASE.folder() / "tokenizer.json").read_text(encoding="utf-8"))
    # Without their entries, "[SEP]" and its kin in a user's text are spelled out like any other word.
    spec["added_tokens"] = []
    for entry in spec["model"]["vocab"][:4]:
        entry[0] = entry[0].replace("[", " ")
    spec.update(post_processor=None, truncation=None, padding=None)
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.model._resize_cache(0)  # The cache would hold users' words.
    return tokenizer


def tokens_of(text: str) -> list[int]:
    return list(_tokenizer().encode(text).ids)


def encode_pair(premise: str, hypothesis: str) -> list[int]:
    return [_CLS, *tokens_of(premise), _SEP, *tokens_of(hypothesis), _SEP]
