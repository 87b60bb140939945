"""Sentence vectors from MiniLM."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from sayso.models.deberta import MAX_TOKENS, Floats
from sayso.models.downloads import EMBEDDER
from sayso.models.loading import load_once
from sayso.models.runtime import run

WIDTH = 384
_BATCH = 16


@load_once
def _load() -> tuple[Any, Any]:
    folder = EMBEDDER.folder()
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)  # Its file says 128, which is less than a piece can hold.
    return tokenizer, folder / "model.onnx"


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    tokenizer, graph = _load()
    encoded = [tokenizer.encode(text).ids for text in texts]
    by_length = sorted(range(len(texts)), key=lambda row: len(encoded[row]))
    vectors = np.empty((len(texts), WIDTH), np.float32)
    for start in range(0, len(texts), _BATCH):
        rows = by_length[start : start + _BATCH]
        tokens = np.zeros((len(rows), len(encoded[rows[-1]])), np.int64)
        for place, row in enumerate(rows):
            tokens[place, : len(encoded[row])] = encoded[row]
        mask = np.sign(tokens)
        inputs = {"input_ids": tokens, "attention_mask": mask, "token_type_ids": np.zeros_like(tokens)}
        vectors[rows] = np.einsum("btw,bt->bw", run(graph, inputs)[0], mask.astype(np.float32))
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
