"""Sentence vectors from MiniLM."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from sayso.digests import DigestCache
from sayso.models.arrays import Floats
from sayso.models.checkpoint import MAX_TOKENS, Checkpoint
from sayso.models.downloads import EMBEDDER
from sayso.models.encoder import Encoder
from sayso.models.loading import load_once
from sayso.parallel import side_by_side

WIDTH = 384
_GRAPH_FORMAT = 7
# The act tagger reads an utterance, and then the index wants its vector. This covers a few hundred turns.
_recent = DigestCache(512)


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    rows = side_by_side(lambda text: _recent.get(text.strip(), lambda: read(text)[0]), texts)
    vectors = np.array(rows, np.float32).reshape(-1, WIDTH)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def read(text: str) -> list[Floats]:
    """The text's vector, not yet of unit length, and a row for each of its tokens."""
    tokenizer, encoder = _load()
    outputs = encoder(tokenizer.encode(text).ids)
    _recent.get(text.strip(), lambda: outputs[0])
    return outputs


@load_once
def _load() -> tuple[Any, Encoder]:
    tokenizer = Tokenizer.from_file(str(EMBEDDER.texts() / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)  # Its file says 128, which is less than a piece can hold.
    words = "embeddings.word_embeddings.weight"
    return tokenizer, Encoder(Checkpoint(EMBEDDER), words, _write_graph, _GRAPH_FORMAT)


def _write_graph(model: Checkpoint, path: Path) -> None:
    from sayso.models.graphs.minilm import write_graph

    write_graph(model, path)
