"""A natural-language-inference model, served from a graph that is built once and cached."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sayso.errors import SaysoError
from sayso.models.cache import cached
from sayso.models.deberta import MAX_TOKENS, Checkpoint, Floats, encode_pair, offsets_in_use
from sayso.models.downloads import HubModel
from sayso.models.runtime import run

_GRAPH_FORMAT = 1


class CrossEncoder:
    def __init__(self, model: HubModel, adapter: Path | None = None) -> None:
        self._checkpoint = Checkpoint(model, adapter)
        tuning = hashlib.sha256(adapter.read_bytes()).hexdigest()[:12] if adapter else "plain"
        folder = cached(f"{model.name}-{model.revision[:8]}-{tuning}-graph{_GRAPH_FORMAT}", self._build)
        self._graph = folder / "model.onnx"
        # Mapped, so that only the rows of words in use take memory.
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")

    def _build(self, folder: Path) -> None:
        from sayso.models.deberta_graph import write_graph

        write_graph(self._checkpoint, folder / "model.onnx")
        np.save(folder / "embeddings.npy", self._checkpoint.raw("deberta.embeddings.word_embeddings.weight"))

    def logits(self, tokens: Sequence[int]) -> Floats:
        """In the order of `Label`. Pairs run one by one, because padding would shift the rounding."""
        if len(tokens) > MAX_TOKENS:
            raise SaysoError(f"{len(tokens)} tokens are too many for the model. It reads {MAX_TOKENS}.")
        start, stop, places = offsets_in_use(len(tokens))
        heads = self._checkpoint.heads
        inputs = {
            "embeddings": self._embeddings[list(tokens)].astype(np.float32),
            "start": np.array([start], np.int64),
            "stop": np.array([stop], np.int64),
            "by_query": np.tile(places, (heads, 1, 1)),
            "by_key": np.tile(places.T, (heads, 1, 1)),
        }
        return np.asarray(run(self._graph, inputs)[0][0])

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """A row for each premise and hypothesis."""
        return softmax(np.array([self.logits(encode_pair(*pair)) for pair in pairs]).reshape(-1, 3))


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))
