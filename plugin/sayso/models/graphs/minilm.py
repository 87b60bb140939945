"""MiniLM: one sequence's word `embeddings` to the mean of its last layer.

It also gives each token's state two thirds of the way up. Later layers keep little but the topic.
"""

from pathlib import Path

import numpy as np

from sayso.models.checkpoint import Checkpoint
from sayso.models.graphs.builder import Builder


def write_graph(model: Checkpoint, path: Path) -> None:
    graph = Builder(model)
    x = graph.input("embeddings", np.float32, ["n", model.width])
    places, types = (model.raw(f"embeddings.{name}_embeddings.weight") for name in ("position", "token_type"))
    in_use = graph.node("Slice", places + types[0], [0], graph.node("Shape", x, end=1))
    x = graph.norm(graph.node("Add", x, in_use), model.affine("embeddings.LayerNorm"))
    by_layer = []
    for layer in (f"encoder.layer.{number}" for number in range(model.layers)):
        by_layer.append(x)
        parts = [model.affine(f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        weight, bias = map(np.concatenate, zip(*parts, strict=True))
        query, key, value = graph.heads(graph.project(x, (weight, bias)))
        scores = graph.similarities(query, key, scale=(model.width / model.heads) ** -0.5)
        x = graph.after_attention(x, graph.attended(scores, value), layer)
    graph.save(path, graph.node("ReduceMean", x, [0], keepdims=0), by_layer[model.layers * 2 // 3])
