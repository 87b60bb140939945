"""A natural-language-inference model that can also tag a value in its premise."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sayso.digests import DigestCache
from sayso.errors import SaysoError
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import MAX_TOKENS
from sayso.models.deberta import HOLE, SEPARATOR, WORD_EMBEDDINGS, Deberta, encode_pair, offsets_in_use
from sayso.models.downloads import BASE, LARGE, SMALL, HubModel
from sayso.models.encoder import Encoder
from sayso.models.runtime import run
from sayso.recall import recalled

_GRAPH_FORMATS = {SMALL: 7, BASE: 6, LARGE: 6}
_UPPER_GRAPH = "upper.onnx"
_RECENT = 16  # Sequences. The whole reading of one follows soon after a look at its lower vectors.


class Logits(NamedTuple):
    verdict: Floats  # In the order of `Label`.
    tags: Floats  # A row for each token of the premise, if the hypothesis has a hole.


class CrossEncoder:
    def __init__(self, model: HubModel, adapter: Path | None = None) -> None:
        self._model = Deberta(model, adapter)
        self._encoder = Encoder(self._model, WORD_EMBEDDINGS, _write_graphs, _GRAPH_FORMATS[model])
        self._lower = DigestCache(_RECENT)

    @cached_property
    def fingerprint(self) -> str:
        """Of its weights."""
        tuning = self._model.adapter.read_bytes() if self._model.adapter else b""
        return self._model.model.revision + hashlib.sha256(tuning).hexdigest()

    def read(self, tokens: Sequence[int]) -> Logits:
        if HOLE in tokens:
            return self._run(tokens)
        verdict = recalled(lambda: (self.fingerprint, tokens), lambda: self._run(tokens).verdict)
        return Logits(verdict, np.empty((0, 3), np.float32))

    def vectors(self, tokens: Sequence[int]) -> Floats:
        """A row for each token. They tell much of its words, so no host is given them to keep."""
        return self._outputs(tokens)[2]

    def lower_vectors(self, tokens: Sequence[int]) -> Floats:
        """A row for each token, at a third of the cost. Only the small size has them."""
        return self._lower.get(tokens, lambda: self._encoder(tokens, **self._offsets(len(tokens)))[0])

    def _run(self, tokens: Sequence[int]) -> Logits:
        verdict, tags, _ = self._outputs(tokens)
        return Logits(verdict.ravel(), tags[1:])

    def _outputs(self, tokens: Sequence[int]) -> list[Floats]:
        rows = np.array([tokens.index(SEPARATOR) if HOLE in tokens else 1], np.int64)
        inputs = {"rows": rows, **self._offsets(len(tokens))}
        if self._model.model != SMALL:
            return self._encoder(tokens, **inputs)
        upper = self._encoder.graph.with_name(_UPPER_GRAPH)
        return run(upper, {"embeddings": self.lower_vectors(tokens), **inputs})

    def _offsets(self, length: int) -> dict[str, NDArray[Any]]:
        if length > MAX_TOKENS:
            raise SaysoError(f"{length} tokens are too many for the model. It reads {MAX_TOKENS}.")
        *bounds, places = offsets_in_use(length)
        start, stop = np.array(bounds, np.int64)[:, None]
        by_head = np.tile(places.astype(np.int32), (self._model.heads, 1, 1))
        return {"start": start, "stop": stop, "places": by_head}

    def probabilities(self, premise: str, hypothesis: str) -> Floats:
        return softmax(self.read(encode_pair(premise, hypothesis)).verdict)


def _write_graphs(model: Deberta, path: Path) -> None:
    from sayso.models.graphs.deberta import write_graph, write_in_two

    if model.model == SMALL:
        write_in_two(model, path, path.with_name(_UPPER_GRAPH))
    else:
        write_graph(model, path)
