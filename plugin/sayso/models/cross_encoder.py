"""A natural-language-inference model that can also tag a value in its premise."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sayso.errors import SaysoError
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import MAX_TOKENS
from sayso.models.deberta import HOLE, SEPARATOR, WORD_EMBEDDINGS, Deberta, encode_pair, offsets_in_use
from sayso.models.downloads import HubModel
from sayso.models.encoder import Encoder
from sayso.recall import recalled

_GRAPH_FORMAT = 6


class Logits(NamedTuple):
    verdict: Floats  # In the order of `Label`.
    tags: Floats  # A row for each token of the premise, if the hypothesis has a hole.


class CrossEncoder:
    def __init__(self, model: HubModel, adapter: Path | None = None) -> None:
        self._model = Deberta(model, adapter)
        self._encoder = Encoder(self._model, WORD_EMBEDDINGS, _write_graph, _GRAPH_FORMAT)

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

    def _run(self, tokens: Sequence[int]) -> Logits:
        verdict, tags, _ = self._outputs(tokens)
        return Logits(verdict.ravel(), tags[1:])

    def _outputs(self, tokens: Sequence[int]) -> list[Floats]:
        if len(tokens) > MAX_TOKENS:
            raise SaysoError(f"{len(tokens)} tokens are too many for the model. It reads {MAX_TOKENS}.")
        start, stop, places = offsets_in_use(len(tokens))
        bounds = np.array([[start], [stop], [tokens.index(SEPARATOR) if HOLE in tokens else 1]], np.int64)
        by_head = np.tile(places.astype(np.int32), (self._model.heads, 1, 1))
        return self._encoder(tokens, start=bounds[0], stop=bounds[1], rows=bounds[2], places=by_head)

    def probabilities(self, premise: str, hypothesis: str) -> Floats:
        return softmax(self.read(encode_pair(premise, hypothesis)).verdict)


def _write_graph(model: Deberta, path: Path) -> None:
    from sayso.models.graphs.deberta import write_graph

    write_graph(model, path)
