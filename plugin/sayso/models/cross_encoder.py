"""A natural-language-inference model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sayso.errors import SaysoError
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import MAX_TOKENS
from sayso.models.deberta import WORD_EMBEDDINGS, Deberta, encode_pair, offsets_in_use
from sayso.models.downloads import HubModel
from sayso.models.encoder import Encoder


class CrossEncoder:
    def __init__(self, model: HubModel, adapter: Path | None = None) -> None:
        self._model = Deberta(model, adapter)
        self._encoder = Encoder(self._model, WORD_EMBEDDINGS, self._write_graph)

    def _write_graph(self, path: Path) -> None:
        from sayso.models.graphs.deberta import write_graph

        write_graph(self._model, path)

    def logits(self, tokens: Sequence[int]) -> Floats:
        """In the order of `Label`."""
        if len(tokens) > MAX_TOKENS:
            raise SaysoError(f"{len(tokens)} tokens are too many for the model. It reads {MAX_TOKENS}.")
        start, stop, places = offsets_in_use(len(tokens))
        bounds = np.array([[start], [stop]], np.int64)
        by_head = np.tile(places, (self._model.heads, 1, 1))
        return self._encoder(tokens, start=bounds[0], stop=bounds[1], places=by_head).ravel()

    def probabilities(self, premise: str, hypothesis: str) -> Floats:
        return softmax(self.logits(encode_pair(premise, hypothesis)))
