"""A transformer, served from a graph that is built once and cached."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sayso import interruption
from sayso.models.arrays import Floats
from sayso.models.cache import cached
from sayso.models.checkpoint import Checkpoint
from sayso.models.runtime import run

_GRAPH_FORMAT = 4


class Encoder:
    """Sequences run one by one. In a batch, 8-bit rounding would make each depend on the others."""

    def __init__(self, checkpoint: Checkpoint, words: str, write_graph: Callable[[Path], None]) -> None:
        """`words` names the checkpoint's table of word embeddings, which stays out of the graph."""

        def build(folder: Path) -> None:
            write_graph(folder / "model.onnx")
            np.save(folder / "embeddings.npy", Checkpoint(model).raw(words).astype(np.float16))

        model, adapter = checkpoint.model, checkpoint.adapter
        tuning = hashlib.sha256(adapter.read_bytes()).hexdigest()[:12] if adapter else "plain"
        folder = cached(f"{model.name}-{model.revision[:8]}-{tuning}-graph{_GRAPH_FORMAT}", build)
        self._graph = folder / "model.onnx"
        # Mapped, so that only the rows of words in use take memory.
        self._embeddings = np.asarray(np.load(folder / "embeddings.npy", mmap_mode="r"))

    def __call__(self, tokens: Sequence[int], **inputs: NDArray[Any]) -> list[Floats]:
        interruption.checkpoint()
        embeddings = self._embeddings[list(tokens)].astype(np.float32)
        return run(self._graph, {"embeddings": embeddings, **inputs})
