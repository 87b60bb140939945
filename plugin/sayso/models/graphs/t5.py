"""T5 as two graphs. One reads a prompt, and the other takes the next steps of the answer."""

from pathlib import Path

import numpy as np

from sayso.models.graphs.builder import Builder
from sayso.models.t5 import DECODER, ENCODER, OUTPUT, T5, sublayers


def write_encoder(model: T5, path: Path) -> None:
    """From `embeddings` and `bias` to the keys and values that each layer of the decoder attends to."""
    graph = _T5Builder(model)
    x = graph.input("embeddings", np.float32, ["n", model.width])
    bias = graph.input("bias", np.float32, [model.heads, "n", "n"])
    for layer in range(model.layers):
        (norm, body), feed_forward = sublayers(ENCODER, layer)
        query, key, value = graph.by_head(graph.scaled(x, norm), body, "qkv")
        x = graph.fed_forward(
            graph.after(x, body, graph.node("Add", graph.similarities(query, key), bias), value),
            *feed_forward,
        )
    x = graph.scaled(x, f"{ENCODER}.final_layer_norm")
    bodies = [sublayers(DECODER, layer)[1][1] for layer in range(model.layers)]
    graph.save(path, *(part for body in bodies for part in graph.by_head(x, body, "kv")))


def write_decoder(model: T5, path: Path) -> None:
    """From new tokens' `embeddings` to the logits after each, and to the next call's `pastN`.

    Each `memoryN` is an output of the encoder.
    """
    graph = _T5Builder(model)
    x = graph.input("embeddings", np.float32, ["n", model.width])
    bias = graph.input("bias", np.float32, [model.heads, "n", "all"])
    memory, past = (
        [graph.input(f"{name}{i}", np.float32, [model.heads, name, "size"]) for i in range(2 * model.layers)]
        for name in ("memory", "past")
    )
    present: list[str] = []
    for layer in range(model.layers):
        (norm, body), (memory_norm, memory_body), feed_forward = sublayers(DECODER, layer)
        query, *new = graph.by_head(graph.scaled(x, norm), body, "qkv")
        key, value = (graph.node("Concat", past[2 * layer + i], part, axis=1) for i, part in enumerate(new))
        present += key, value
        x = graph.after(x, body, graph.node("Add", graph.similarities(query, key), bias), value)
        (query,) = graph.by_head(graph.scaled(x, memory_norm), memory_body, "q")
        x = graph.after(x, memory_body, graph.similarities(query, memory[2 * layer]), memory[2 * layer + 1])
        x = graph.fed_forward(x, *feed_forward)
    graph.save(path, graph.projected(graph.scaled(x, f"{DECODER}.final_layer_norm"), OUTPUT), *present)


class _T5Builder(Builder):
    def __init__(self, model: T5) -> None:
        super().__init__(model)
        self._t5 = model

    def scaled(self, x: str, norm: str) -> str:
        return self.node("SimplifiedLayerNormalization", x, self._t5.matrix(norm), epsilon=self._t5.epsilon)

    def projected(self, x: str, *names: str) -> str:
        """By several matrices side by side. T5 has huge outliers everywhere."""
        weight = np.concatenate([self._t5.matrix(name) for name in names])
        return self.by_block(x, (weight, np.zeros(len(weight), np.float32)))

    def by_head(self, x: str, attention: str, parts: str) -> list[str]:
        heads = self._t5.heads
        joint = self.projected(x, *(f"{attention}.{part}" for part in parts))
        split = self.node(
            "Transpose", self.node("Reshape", joint, [0, len(parts) * heads, -1]), perm=[1, 0, 2]
        )
        return [self.node("Slice", split, [i * heads], [(i + 1) * heads], [0]) for i in range(len(parts))]

    def after(self, x: str, attention: str, scores: str, value: str) -> str:
        return self.node("Add", x, self.projected(self.attended(scores, value), f"{attention}.o"))

    def fed_forward(self, x: str, norm: str, body: str) -> str:
        normed = self.scaled(x, norm)
        gate = self.node("Gelu", self.projected(normed, f"{body}.wi_0"), approximate="tanh")
        inner = self.node("Mul", gate, self.projected(normed, f"{body}.wi_1"))
        return self.node("Add", x, self.projected(inner, f"{body}.wo"))
