"""Sentence vectors from MiniLM."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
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
_GRAPH_FORMAT = 7
_RECENT = 512  # Texts. That covers the replay of a few hundred short turns.


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    rows = side_by_side(lambda text: (_kept(_digest(text)) or read(text))[0], texts)
    vectors = np.array(rows, np.float32).reshape(-1, WIDTH)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def read(text: str) -> list[Floats]:
    """The text's vector, not yet of unit length, and a row for each of its tokens."""
    tokenizer, encoder = _load()
    outputs = encoder(tokenizer.encode(text).ids)
    _kept(_digest(text))[:] = outputs[:1]
    return outputs


@lru_cache(_RECENT)
def _kept(digest: bytes) -> list[Floats]:
    """A place for a text's vector. The act tagger reads an utterance, and then the index wants its vector."""
    return []


def _digest(text: str) -> bytes:
    """So that the cache holds nobody's words."""
    return hashlib.sha256(text.strip().encode()).digest()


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
