"""The parts of a transformer encoder as ONNX nodes. A graph reads one sequence at a time."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from sayso.models.arrays import Floats
from sayso.models.checkpoint import Affine, Checkpoint

_MICROSOFT = "com.microsoft"
_OUTLIERS = 8


class Builder:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def save(self, path: Path, *names: str) -> None:
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        # Weights in a file of their own are mapped, not copied, when the graph loads.
        weights = path.with_suffix(".data")
        onnx.save(model, path, save_as_external_data=True, location=weights.name)
        shutil.copymode(
            path, weights
        )  # onnx makes it private, but one account may fill the cache for another.

    def input(self, name: str, kind: type[np.generic], shape: list[int | str]) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._inputs.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any] | list[int], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: NDArray[Any] | list[int]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else np.ascontiguousarray(value)
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)

    def norm(self, x: str, affine: Affine) -> str:
        return self.node("LayerNormalization", x, *affine, epsilon=self._checkpoint.epsilon)

    def by_tensor(self, x: str, affine: Affine) -> str:
        """A projection with one scale for all of `x`. It is the fastest, but outliers swamp the rest."""
        weight, bias = affine
        levels, scales = _quantised(weight)
        # Without VNNI, signed weights overflow. ONNX Runtime makes them unsigned there, but only if they
        # come with a zero point.
        signed, zeros = levels.T.astype(np.int8), np.zeros(len(scales), np.int8)
        return self.node("DynamicQuantizeMatMul", x, signed, scales, zeros, bias, domain=_MICROSOFT)

    def by_block(self, x: str, affine: Affine) -> str:
        """A projection with a scale for each block of each row, for an `x` with huge outliers."""
        weight, bias = affine
        outputs, inputs = weight.shape
        block = 128 if inputs % 256 else 256
        levels, scales = _quantised(weight.reshape(outputs, -1, block))
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": block, "accuracy_level": 4}
        unsigned = (levels + 128).astype(np.uint8)
        return self.node("MatMulNBits", x, unsigned, scales, "", "", bias, domain=_MICROSOFT, **shape)

    def _after_norm(self, x: str, affine: Affine, norm: Affine) -> str:
        """A projection of a norm's output, whose gain tells how wide each channel is.

        The widest few are computed exactly, and the rest are evened out so that one scale fits them.
        """
        (weight, bias), (gain, shift) = affine, norm
        spread = 3 * np.abs(gain) + np.abs(shift)
        widest = np.argsort(-spread)[:_OUTLIERS]
        rest = np.isin(np.arange(len(spread)), widest, invert=True)
        rounded = self.by_tensor(self.node("Mul", x, rest / spread), (weight * rest * spread, bias))
        return self.node("Gemm", self.node("Gather", x, widest, axis=1), weight[:, widest], rounded, transB=1)

    def heads(self, projected: str) -> list[str]:
        """Query, key and value by head, from their joint projection."""
        heads = self._checkpoint.heads
        by_head = self.node("Transpose", self.node("Reshape", projected, [0, 3 * heads, -1]), perm=[1, 0, 2])
        return [self.node("Slice", by_head, [i * heads], [(i + 1) * heads], [0]) for i in range(3)]

    def similarities(self, rows: str, columns: str, scale: float = 1.0) -> str:
        return self.node("FusedMatMul", rows, columns, transB=1, alpha=scale, domain=_MICROSOFT)

    def attended(self, scores: str, value: str) -> str:
        mixed = self.node("MatMul", self.node("Softmax", scores, axis=-1), value)
        return self.node("Reshape", self.node("Transpose", mixed, perm=[1, 0, 2]), [0, -1])

    def after_attention(self, x: str, context: str, layer: str) -> str:
        """The rest of the layer whose weights' names begin with `layer`."""

        def part(name: str) -> Affine:
            return self._checkpoint.affine(f"{layer}.{name}")

        norm = part("attention.output.LayerNorm")
        x = self.norm(self.node("Add", x, self.by_tensor(context, part("attention.output.dense"))), norm)
        expanded = self._after_norm(x, part("intermediate.dense"), norm)
        contracted = self.by_block(self.node("Gelu", expanded), part("output.dense"))
        return self.norm(self.node("Add", x, contracted), part("output.LayerNorm"))


def _quantised(weight: Floats) -> tuple[Floats, Floats]:
    """Levels from -127 to 127, and a scale for each stretch of the last axis."""
    scales = np.maximum(np.abs(weight).max(-1, keepdims=True), 1e-12) / 127
    return np.rint(weight / scales), scales.astype(np.float32).ravel()
