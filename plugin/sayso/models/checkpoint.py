"""A pretrained transformer's weights as arrays."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from sayso.models.arrays import Floats
from sayso.models.downloads import HubModel
from sayso.models.shipped import check_format, reading

MAX_TOKENS = 512
ADAPTER_FORMAT = "1"

Affine = tuple[Floats, Floats]  # A weight and a bias.


@dataclass(frozen=True)
class Checkpoint:
    """A pretrained model, with the low-rank `adapter` added to each matrix that it covers."""

    model: HubModel
    adapter: Path | None = None

    @cached_property
    def config(self) -> Any:
        return json.loads((self.model.folder() / "config.json").read_text(encoding="utf-8"))

    @property
    def layers(self) -> int:
        return int(self.config["num_hidden_layers"])

    @property
    def heads(self) -> int:
        return int(self.config["num_attention_heads"])

    @property
    def width(self) -> int:
        return int(self.config["hidden_size"])

    @property
    def epsilon(self) -> float:
        return float(self.config["layer_norm_eps"])

    @cached_property
    def _adapter(self) -> dict[str, Floats]:
        return read_adapter(self.adapter) if self.adapter else {}

    def raw(self, name: str) -> NDArray[Any]:
        with safe_open(self.model.folder() / "model.safetensors", "numpy") as tensors:
            return np.asarray(tensors.get_tensor(name))

    def affine(self, name: str) -> Affine:
        """Of a projection or a layer norm."""
        weight, bias = (self.raw(f"{name}.{part}").astype(np.float32) for part in ("weight", "bias"))
        if f"{name}.up" in self._adapter:
            weight += self._adapter[f"{name}.up"] @ self._adapter[f"{name}.down"]
        return weight, bias


def read_adapter(path: Path) -> dict[str, Floats]:
    with reading(path), safe_open(path, "numpy") as tensors:
        check_format(path, (tensors.metadata() or {}).get("format"), ADAPTER_FORMAT)
    return {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}
