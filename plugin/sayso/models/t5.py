"""Flan-T5's weights as arrays, in the form that both serving and training compute with."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sayso.models.arrays import Floats
from sayso.models.checkpoint import Checkpoint
from sayso.models.downloads import WRITER
from sayso.models.loading import load_once

START, END, UNKNOWN = 0, 1, 2
MOST_READ, MOST_WRITTEN = 256, 112  # Tokens.
ENCODER, DECODER = "encoder", "decoder"
WORDS, OUTPUT = "shared.weight", "lm_head"
_BUCKETS, _FARTHEST = 32, 128


class T5(Checkpoint):
    @property
    def layers(self) -> int:
        return int(self.config["num_layers"])

    @property
    def heads(self) -> int:
        return int(self.config["num_heads"])

    @property
    def width(self) -> int:
        return int(self.config["d_model"])

    @property
    def epsilon(self) -> float:
        return float(self.config["layer_norm_epsilon"])

    def matrix(self, name: str) -> Floats:
        """Of a projection or a norm. Neither has a bias."""
        weight = self.raw(f"{name}.weight").astype(np.float32)
        if f"{name}.up" in self.changes:
            weight += self.changes[f"{name}.up"] @ self.changes[f"{name}.down"]
        return weight

    def position_bias(self, stack: str, length: int) -> Floats:
        """What attention adds for each head, query and key. The decoder does not see ahead."""
        table = self.matrix(f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias")
        ahead = np.arange(length) - np.arange(length)[:, None]
        if stack == ENCODER:
            bias = table[_bucket(np.abs(ahead), _BUCKETS // 2) + (ahead > 0) * (_BUCKETS // 2)]
        else:
            bias = np.where(ahead[..., None] > 0, -1e4, table[_bucket(np.abs(ahead), _BUCKETS)])
        return np.ascontiguousarray(bias.transpose(2, 0, 1), np.float32)


def sublayers(stack: str, layer: int) -> list[tuple[str, str]]:
    """Each sublayer's norm and body, by name: attention, attention to the encoder if any, feed-forward."""
    bodies = ["SelfAttention", *["EncDecAttention"] * (stack == DECODER), "DenseReluDense"]
    prefixes = (f"{stack}.block.{layer}.layer.{place}" for place in range(len(bodies)))
    return [
        (f"{prefix}.layer_norm", f"{prefix}.{body}") for prefix, body in zip(prefixes, bodies, strict=True)
    ]


def _bucket(distances: NDArray[np.int64], buckets: int) -> NDArray[np.int64]:
    """Near distances have a bucket each; far ones share buckets on a logarithmic scale."""
    near = buckets // 2
    far = near + np.log(np.maximum(distances, near) / near) / np.log(_FARTHEST / near) * (buckets - near)
    return np.where(distances < near, distances, np.minimum(far.astype(np.int64), buckets - 1))


@load_once
def _tokenizer() -> Any:
    spec = json.loads((WRITER.texts() / "tokenizer.json").read_text(encoding="utf-8"))
    spec.update(added_tokens=[], post_processor=None, truncation=None, padding=None)
    for entry in spec["model"]["vocab"][:3]:  # So that "</s>" in a user's text ends nothing.
        entry[0] = entry[0].replace("<", " ")
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.model._resize_cache(0)  # The cache would hold users' words.
    return tokenizer


def encode(text: str) -> list[int]:
    return [*_tokenizer().encode(text).ids, END]


def decode(tokens: list[int]) -> str:
    return str(_tokenizer().decode([token for token in tokens if token > UNKNOWN]))
