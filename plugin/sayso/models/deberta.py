"""A DeBERTa-v3 classifier's weights as arrays, in the form that both serving and training compute with."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sayso.models.arrays import Floats, product
from sayso.models.checkpoint import MAX_TOKENS, Affine, Checkpoint
from sayso.models.downloads import BASE
from sayso.models.loading import load_once
from sayso.models.unigram import Unigram

WORD_EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
_BUCKETS = 256  # On each side of offset zero.
_START, SEPARATOR = 1, 2
HOLE = 128000  # The mask token, which stands for a variable. No text spells it.
OUTSIDE, BEGIN, INSIDE = range(3)  # A token's place in a value.


class Deberta(Checkpoint):
    def classifier(self) -> Affine:
        """With its rows in the order of `Label`."""
        rows = [self.config["label2id"][label] for label in ("entailment", "neutral", "contradiction")]
        weight, bias = self.affine("classifier")
        return weight[rows], bias[rows]

    def tagger(self) -> Affine:
        """One that tags nothing, unless the adapter has it."""
        if "tagger.weight" in self.changes:
            return self.changes["tagger.weight"], self.changes["tagger.bias"]
        return np.zeros((3, self.width), np.float32), np.array([3, 0, 0], np.float32)

    def attention(self, layer: int) -> tuple[Floats, Floats, Floats, Floats]:
        """One weight and bias for query, key and value, then the offsets' keys and queries, by offset.

        The offsets' projections do not depend on the input, so they are made once. The attention's
        scale is folded into the queries.
        """
        query, key, value = (self.affine(layer_part(layer, part)) for part in ("query", "key", "value"))
        scale = np.float32((3 * self.width / self.heads) ** -0.5)
        query = query[0] * scale, query[1] * scale
        keys, queries = (
            (product(self.offsets, weight.T) + bias).reshape(2 * _BUCKETS, self.heads, -1)
            for weight, bias in (key, query)
        )
        weight, bias = (np.concatenate(parts) for parts in zip(query, key, value, strict=True))
        return weight, bias, keys, queries

    @cached_property
    def offsets(self) -> Floats:
        table = self.raw("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        weight, bias = self.affine("deberta.encoder.LayerNorm")
        centred = table - table.mean(-1, keepdims=True)
        return np.asarray(centred / np.sqrt(table.var(-1, keepdims=True) + self.epsilon) * weight + bias)


def layer_name(layer: int) -> str:
    return f"deberta.encoder.layer.{layer}"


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
    return f"{layer_name(layer)}.{names[part]}"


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
def _tokenizer() -> Unigram:
    """All three sizes share a vocabulary."""
    return Unigram(BASE.texts() / "tokenizer.json")


def tokens_of(text: str) -> list[int]:
    return _tokenizer().tokens(text)


def offsets_of(text: str) -> list[tuple[int, int]]:
    """Where each of `tokens_of` stands in the text."""
    return _tokenizer().offsets(text)


def encode_pair(premise: str, hypothesis: str, after_hole: str | None = None) -> list[int]:
    """With `after_hole`, the hypothesis has a hole between its two parts."""
    rest = [] if after_hole is None else [HOLE, *tokens_of(after_hole.strip())]
    return [_START, *tokens_of(premise), SEPARATOR, *tokens_of(hypothesis.strip()), *rest, SEPARATOR]
