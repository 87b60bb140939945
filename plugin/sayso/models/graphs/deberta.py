"""DeBERTa: a sequence's `embeddings` and `offsets_in_use`, to a verdict and tags for its first `rows`."""

from pathlib import Path

import numpy as np

from sayso.models.arrays import Floats
from sayso.models.deberta import Deberta, layer_name
from sayso.models.graphs.builder import Builder


def write_graph(model: Deberta, path: Path) -> None:
    graph = Builder(model)
    x = graph.input("embeddings", np.float32, ["n", model.width])
    start, stop, rows = (graph.input(name, np.int64, [1]) for name in ("start", "stop", "rows"))
    places = graph.input("places", np.int64, [model.heads, "n", "n"])

    def in_use(table: Floats) -> str:
        return graph.node("Slice", table.transpose(0, 2, 1), start, stop, [1])

    x = graph.norm(x, model.affine("deberta.embeddings.LayerNorm"))
    for layer in range(model.layers):
        weight, bias, offset_keys, offset_queries = model.attention(layer)
        query, key, value = graph.heads(graph.by_block(x, (weight, bias)))
        scores = graph.node(
            "Sum",
            graph.similarities(query, key),
            graph.node("GatherElements", graph.similarities(query, in_use(offset_keys)), places, axis=2),
            graph.node("GatherElements", graph.similarities(in_use(offset_queries), key), places, axis=1),
        )
        context = graph.attended(scores, value)
        if layer == model.layers - 1:  # A verdict needs only the first token.
            x, context = (graph.node("Slice", states, [0], rows, [0]) for states in (x, context))
        x = graph.after_attention(x, context, layer_name(layer))
    first = graph.node("Slice", x, [0], [1], [0])
    pooled = graph.node("Gelu", graph.node("Gemm", first, *model.affine("pooler.dense"), transB=1))
    verdict = graph.node("Gemm", pooled, *model.classifier(), transB=1)
    graph.save(path, verdict, graph.node("Gemm", x, *model.tagger(), transB=1))
