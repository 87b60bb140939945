"""The parts of a transformer encoder as ONNX nodes. A graph reads one sequence at a time.

Rounding to 8 bits turns a difference in a float's last digit into one that can change a label. So, but for
`by_block`, these use only operators whose AVX2 and AVX-512 kernels agree in every bit.
"""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from sayso.models.arrays import product, quantised
from sayso.models.checkpoint import Affine, Checkpoint
from sayso.models.graphs.rounding import ROTATION, without_overflow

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
        # onnx makes it private, but one account may fill the cache for another.
        shutil.copymode(path, weights)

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
        levels, scales = without_overflow(weight)
        return self.node("DynamicQuantizeMatMul", x, levels.T, scales, "", bias, domain=_MICROSOFT)

    def by_row(self, x: str, affine: Affine) -> str:
        """A projection with a scale for each row of `x`, where some tokens are far wider than others."""
        weight, bias = affine
        least = np.array([1e-3], np.float32)
        widest = self.node("Max", self.node("ReduceMax", self.node("Abs", x), [1]), least)
        projected = self.by_tensor(self.node("Div", x, widest), (weight, np.zeros_like(bias)))
        return self.node("Add", self.node("Mul", projected, widest), bias)

    def by_block(self, x: str, affine: Affine) -> str:
        """A projection with a scale for each block of each row. It bears any `x`, at half the speed."""
        weight, bias = affine
        outputs, inputs = weight.shape
        block = 128 if inputs % 256 else 256
        levels, scales = quantised(weight.reshape(outputs, -1, block))
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": block, "accuracy_level": 4}
        unsigned = levels.view(np.uint8) ^ 128
        return self.node("MatMulNBits", x, unsigned, scales.ravel(), "", "", bias, domain=_MICROSOFT, **shape)

    def project(self, x: str, affine: Affine, *, by_row: bool = False) -> str:
        """A projection that rotates `x` and the weights alike, which leaves neither with outliers."""
        weight, bias = affine
        spread = self.node("MatMul", self.node("Reshape", x, [-1, len(ROTATION)]), ROTATION)
        rotated = product(weight.reshape(-1, len(ROTATION)), ROTATION).reshape(weight.shape)
        multiply = self.by_row if by_row else self.by_tensor
        return multiply(self.node("Reshape", spread, [-1, weight.shape[1]]), (rotated, bias))

    def after_norm(self, x: str, affine: Affine, norm: Affine) -> str:
        """A projection of a norm's output, whose gain tells how wide each channel is.

        The widest few are computed exactly. The rest are evened out, and the weights take half of that.
        """
        (weight, bias), (gain, shift) = affine, norm
        spread = 3 * np.abs(gain) + np.abs(shift)
        widest = np.argsort(-spread, kind="stable")[:_OUTLIERS]
        rest = np.isin(np.arange(len(spread)), widest, invert=True)
        evening = np.sqrt(spread / np.linalg.norm(weight, axis=0))
        rounded = self.project(self.node("Mul", x, rest / evening), (weight * rest * evening, bias))
        return self.node("Gemm", self.node("Gather", x, widest, axis=1), weight[:, widest], rounded, transB=1)

    def heads(self, projected: str) -> list[str]:
        """Query, key and value by head, from their joint projection."""
        heads = self._checkpoint.heads
        by_head = self.node("Transpose", self.node("Reshape", projected, [0, 3 * heads, -1]), perm=[1, 0, 2])
        return [self.node("Slice", by_head, [i * heads], [(i + 1) * heads], [0]) for i in range(3)]

    def similarities(self, rows: str, columns: str, scale: float = 1.0, **layout: int) -> str:
        """By head. With `transBatchA=1` the rows have the head second, with `transBatchB=1` the columns."""
        return self.node("FusedMatMul", rows, columns, transB=1, alpha=scale, domain=_MICROSOFT, **layout)

    def attended(self, scores: str, value: str) -> str:
        """The softmax is spelled out, since that operator's sums depend on the CPU."""
        shares = self.node("Exp", self.node("Sub", scores, self.node("ReduceMax", scores, [-1])))
        mixed = self.node("Div", self.node("MatMul", shares, value), self.node("ReduceSum", shares, [-1]))
        return self.node("Reshape", self.node("Transpose", mixed, perm=[1, 0, 2]), [0, -1])

    def after_attention(self, x: str, context: str, layer: str) -> str:
        """The rest of the layer whose weights' names begin with `layer`."""

        def part(name: str) -> Affine:
            return self._checkpoint.affine(f"{layer}.{name}")

        norm = part("attention.output.LayerNorm")
        x = self.norm(self.node("Add", x, self.project(context, part("attention.output.dense"))), norm)
        expanded = self.after_norm(x, part("intermediate.dense"), norm)
        activated = self.node("Gelu", expanded, approximate="tanh")  # Faster than the exact one.
        contracted = self.project(activated, part("output.dense"), by_row=True)
        return self.norm(self.node("Add", x, contracted), part("output.LayerNorm"))
