"""Build an 8-bit ONNX graph from a DeBERTa checkpoint, with no need for torch."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from sayso.models.deberta import EPSILON, Checkpoint, Floats, layer_part

# Weights and activations get a scale for each block. One scale a tensor, the usual dynamic
# quantisation, changes a quarter of the labels, because a few activations are huge.
_BLOCK = 128
_MICROSOFT = "com.microsoft"


def write_graph(checkpoint: Checkpoint, path: Path) -> None:
    """The graph maps one sequence's `embeddings`, and its `offsets_in_use`, to `logits`."""
    builder = _Builder(checkpoint)
    hidden = builder.norm("embeddings", "deberta.embeddings.LayerNorm")
    for layer in range(checkpoint.layers):
        hidden = builder.layer(hidden, layer)
    pooled = builder.node("Gelu", builder.exact(hidden, "pooler.dense"))
    logits = builder.exact(pooled, "classifier")
    inputs = [
        helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, ["n", checkpoint.width]),
        helper.make_tensor_value_info("start", TensorProto.INT64, [1]),
        helper.make_tensor_value_info("stop", TensorProto.INT64, [1]),
        helper.make_tensor_value_info("by_query", TensorProto.INT64, [checkpoint.heads, "n", "n"]),
        helper.make_tensor_value_info("by_key", TensorProto.INT64, [checkpoint.heads, "n", "n"]),
    ]
    output = helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, 3])
    graph = helper.make_graph(builder.nodes, "deberta", inputs, [output], builder.constants)
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_MICROSOFT, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
    # Weights in a file of their own are mapped, not copied, when the graph loads.
    onnx.save(model, path, save_as_external_data=True, location=f"{path.name}.data")


class _Builder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def node(self, operator: str, *inputs: str | NDArray[Any] | list[int], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: NDArray[Any] | list[int]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else np.ascontiguousarray(value)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)

    def norm(self, x: str, name: str) -> str:
        return self.node("LayerNormalization", x, *self.checkpoint.affine(name), epsilon=EPSILON)

    def exact(self, x: str, name: str) -> str:
        return self.node("Gemm", x, *self.checkpoint.affine(name), transB=1)

    def quantised(self, x: str, weight: Floats, bias: Floats) -> str:
        outputs, inputs = weight.shape
        blocks = weight.reshape(outputs, -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(-1, keepdims=True), 1e-12) / 127
        levels = (np.rint(blocks / scales) + 128).astype(np.uint8)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        return self.node(
            "MatMulNBits",
            x,
            levels,
            scales.astype(np.float32).ravel(),
            "",
            "",
            bias,
            domain=_MICROSOFT,
            **shape,
        )

    def layer(self, x: str, layer: int) -> str:
        def project(value: str, part: str) -> str:
            return self.quantised(value, *self.checkpoint.affine(layer_part(layer, part)))

        context = self._attend(x, layer)
        if layer == self.checkpoint.layers - 1:  # Only the first token is classified.
            x, context = (self.node("Slice", value, [0], [1], [0]) for value in (x, context))
        x = self.norm(self.node("Add", x, project(context, "mix")), layer_part(layer, "mix_norm"))
        expanded = self.node("Gelu", project(x, "expand"))
        x = self.node("Add", x, project(expanded, "contract"))
        return self.norm(x, layer_part(layer, "contract_norm"))

    def _attend(self, x: str, layer: int) -> str:
        weight, bias, offset_keys, offset_queries = self.checkpoint.attention(layer)
        heads = self.checkpoint.heads
        split = self.node("Reshape", self.quantised(x, weight, bias), [0, 3 * heads, -1])
        by_head = self.node("Transpose", split, perm=[1, 0, 2])
        query, key, value = (
            self.node("Slice", by_head, [i * heads], [(i + 1) * heads], [0]) for i in range(3)
        )

        def against_offsets(content: str, table: Floats, places: str) -> str:
            scores = self.node("MatMul", content, self.node("Slice", table, "start", "stop", [2]))
            return self.node("GatherElements", scores, places, axis=2)

        scores = self.node(
            "Sum",
            self.node("FusedMatMul", query, key, transB=1, domain=_MICROSOFT),
            against_offsets(query, offset_keys, "by_query"),
            self.node("Transpose", against_offsets(key, offset_queries, "by_key"), perm=[0, 2, 1]),
        )
        mixed = self.node("MatMul", self.node("Softmax", scores, axis=-1), value)
        return self.node("Reshape", self.node("Transpose", mixed, perm=[1, 0, 2]), [0, -1])
