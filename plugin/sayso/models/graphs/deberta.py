"""DeBERTa's graphs. Each reads one sequence's `embeddings` and its `offsets_in_use`."""

from pathlib import Path

import numpy as np
from onnx import TensorProto

from sayso.models.arrays import Floats, quantised
from sayso.models.deberta import Deberta, layer_name, layer_part
from sayso.models.graphs.builder import Builder


def write_graph(model: Deberta, path: Path, first_layer: int = 0) -> None:
    """To a verdict, and tags for the first `rows`.

    It also gives each token's state three quarters of the way up. Later layers keep little but the verdict.
    """
    graph = Builder(model)
    rows = graph.input("rows", np.int64, [1])
    *by_layer, x = _states(graph, model, range(first_layer, model.layers), rows)
    first = graph.node("Slice", x, [0], [1], [0])
    pooled = graph.node("Gelu", graph.node("Gemm", first, *model.affine("pooler.dense"), transB=1))
    verdict = graph.node("Gemm", pooled, *model.classifier(), transB=1)
    tags = graph.node("Gemm", x, *model.tagger(), transB=1)
    graph.save(path, verdict, tags, by_layer[-(model.layers // 4)])


def write_in_two(model: Deberta, lower: Path, upper: Path) -> None:
    """The lower graph stops a third of the way up. Its states are the upper one's `embeddings`."""
    graph, layers = Builder(model), model.layers // 3
    graph.save(lower, _states(graph, model, range(layers))[-1])
    write_graph(model, upper, layers)


def _states(graph: Builder, model: Deberta, layers: range, rows: str = "") -> list[str]:
    """Before the first of the layers, and after each. The model's top layer gives only its first `rows`."""
    x = graph.input("embeddings", np.float32, ["n", model.width])
    start, stop = (graph.input(name, np.int64, [1]) for name in ("start", "stop"))
    places = graph.input("places", np.int32, [model.heads, "n", "n"])

    def in_use(table: Floats) -> str:
        levels, scales = quantised(table, axis=0)
        used = graph.node("Cast", graph.node("Slice", levels, start, stop, [0]), to=TensorProto.FLOAT)
        return graph.node("Mul", used, scales)

    if layers.start:
        norm = model.affine(layer_part(layers.start - 1, "contract_norm"))
    else:
        norm = model.affine("deberta.embeddings.LayerNorm")
        x = graph.norm(x, norm)
    by_layer = []
    for layer in layers:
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
    return [*by_layer, x]
