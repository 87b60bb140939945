"""A transformer, served from a graph that is built once and cached."""

import mmap
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sayso import interruption
from sayso.models.arrays import Floats, quantised
from sayso.models.checkpoint import Model
from sayso.models.runtime import run


class Encoder:
    """Sequences run one by one. In a batch, 8-bit rounding would make each depend on the others."""

    def __init__(
        self, checkpoint: Model, words: str, write_graph: Callable[[Model, Path], None], graph_format: int
    ) -> None:
        """`words` names the checkpoint's table of word embeddings, which stays out of the graph."""

        def build(model: Model, folder: Path) -> None:
            write_graph(model, folder / "model.onnx")
            _Embeddings.write(replace(model, adapter=None).raw(words), folder / "embeddings")

        folder = checkpoint.graphs(graph_format, build)
        self.graph = folder / "model.onnx"
        self._embeddings = _Embeddings(folder / "embeddings", checkpoint.width)

    def __call__(self, tokens: Sequence[int], **inputs: NDArray[Any]) -> list[Floats]:
        interruption.checkpoint()
        return run(self.graph, {"embeddings": self._embeddings(tokens), **inputs})


class _Embeddings:
    """A mapped file with a record for each word: a scale and 8-bit levels."""

    def __init__(self, path: Path, width: int) -> None:
        with path.open("rb") as file:
            self._mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._records = np.frombuffer(self._mapped, self._record(width))

    def __call__(self, tokens: Sequence[int]) -> Floats:
        records = self._records.take(tokens)
        # The system maps many pages around each word, so the process would soon hold the whole table.
        if hasattr(mmap, "MADV_DONTNEED"):
            self._mapped.madvise(mmap.MADV_DONTNEED)
        return np.asarray(records["levels"] * records["scale"])

    @classmethod
    def write(cls, table: NDArray[Any], path: Path) -> None:
        with path.open("wb") as file:
            for rows in np.array_split(table, 32):  # All at once would take gigabytes.
                records = np.empty(len(rows), cls._record(table.shape[1]))
                records["levels"], records["scale"] = quantised(rows.astype(np.float32))
                file.write(records.tobytes())

    @staticmethod
    def _record(width: int) -> np.dtype[np.void]:
        return np.dtype([("scale", "<f4", (1,)), ("levels", "i1", (width,))])
