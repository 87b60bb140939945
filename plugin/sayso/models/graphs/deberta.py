"""DeBERTa: a sequence's `embeddings` and `offsets_in_use`, to a verdict and tags for its first `rows`.

It also gives each token's state three quarters of the way up. Later layers keep little but the verdict.
"""

from pathlib import Path

import numpy as np
from onnx import TensorProto

from sayso.models.arrays import Floats, quantised
from sayso.models.deberta import Deberta, layer_name, layer_part
from sayso.models.graphs.builder import Builder


def write_graph(model: Deberta, path: Path) -> None:
    graph = Builder(model)
    x = graph.input("embeddings", np.float32, ["n", model.width])
    start, stop, rows = (graph.input(name, np.int64, [1]) for name in ("start", "stop", "rows"))
    places = graph.input("places", np.int32, [model.heads, "n", "n"])

    def in_use(table: Floats) -> str:
        levels, scales = quantised(table, axis=0)
        used = graph.node("Cast", graph.node("Slice", levels, start, stop, [0]), to=TensorProto.FLOAT)
        return graph.node("Mul", used, scales)

    norm = model.affine("deberta.embeddings.LayerNorm")
    x = graph.norm(x, norm)
    by_layer = []
    for layer in range(model.layers):
        by_layer.append(x)
        weight, bias, offset_keys, offset_queries = model.attention(layer)
        query, key, value = graph.heads(graph.after_norm(x, (weight, bias), norm))
        to_offsets = graph.similarities(query, in_use(offset_keys), transBatchB=1)
        from_offsets = graph.similarities(in_use(offset_queries), key, transBatchA=1)
        scores = graph.node(
            "Sum",
            graph.similarities(query, key),
            graph.node("GatherElements", to_offsets, places, axis=2),
            graph.node("GatherElements", from_offsets, places, axis=1),
        )
        context = graph.attended(scores, value)
        if layer == model.layers - 1:  # A verdict needs only the first token.
            x, context = (graph.node("Slice", states, [0], rows, [0]) for states in (x, context))
        x = graph.after_attention(x, context, layer_name(layer))
        norm = model.affine(layer_part(layer, "contract_norm"))
    first = graph.node("Slice", x, [0], [1], [0])
    pooled = graph.node("Gelu", graph.node("Gemm", first, *model.affine("pooler.dense"), transB=1))
    verdict = graph.node("Gemm", pooled, *model.classifier(), transB=1)
    tags = graph.node("Gemm", x, *model.tagger(), transB=1)
    graph.save(path, verdict, tags, by_layer[model.layers * 3 // 4])
