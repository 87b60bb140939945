"""Sentence vectors from MiniLM."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from sayso.models.arrays import Floats
from sayso.models.checkpoint import MAX_TOKENS, Checkpoint
from sayso.models.downloads import EMBEDDER
from sayso.models.encoder import Encoder
from sayso.models.loading import load_once
from sayso.parallel import side_by_side

WIDTH = 384


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    tokenizer, encoder = _load()
    rows = side_by_side(lambda text: encoder(tokenizer.encode(text).ids)[0], texts)
    vectors = np.array(rows, np.float32).reshape(-1, WIDTH)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


@load_once
def _load() -> tuple[Any, Encoder]:
    tokenizer = Tokenizer.from_file(str(EMBEDDER.texts() / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)  # Its file says 128, which is less than a piece can hold.
    return tokenizer, Encoder(Checkpoint(EMBEDDER), "embeddings.word_embeddings.weight", _write_graph)


def _write_graph(model: Checkpoint, path: Path) -> None:
    from sayso.models.graphs.minilm import write_graph

    write_graph(model, path)
