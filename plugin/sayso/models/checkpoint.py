"""A pretrained transformer's weights as arrays."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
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
# Format 1 holds low-rank pairs, NAME.up and NAME.down. Format 2 may also hold a tagger, and changes to add to
# whole tensors, under their own names and with an optional NAME.scale.
ADAPTER_FORMAT = "2"

Affine = tuple[Floats, Floats]  # A weight and a bias.


@dataclass(frozen=True)
class Checkpoint:
    """A pretrained model, with the changes in `adapter` added to it."""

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
    def changes(self) -> dict[str, Floats]:
        return read_adapter(self.adapter) if self.adapter else {}

    def raw(self, name: str) -> NDArray[Any]:
        with safe_open(self.model.folder() / "model.safetensors", "numpy") as tensors:
            tensor = np.asarray(tensors.get_tensor(name))
        if name not in self.changes:
            return tensor
        return np.asarray(tensor + self.changes[name] * self.changes.get(f"{name}.scale", 1))

    def affine(self, name: str) -> Affine:
        """Of a projection or a layer norm."""
        weight, bias = (self.raw(f"{name}.{part}").astype(np.float32) for part in ("weight", "bias"))
        if f"{name}.up" in self.changes:
            weight += self.changes[f"{name}.up"] @ self.changes[f"{name}.down"]
        return weight, bias


def read_adapter(path: Path) -> dict[str, Floats]:
    with _opened(path):
        return {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}


def has_tagger(path: Path) -> bool:
    with _opened(path) as tensors:
        return "tagger.weight" in tensors.keys()  # noqa: SIM118 (It is no dict.)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with reading(path), safe_open(path, "numpy") as tensors:
        if (found := (tensors.metadata() or {}).get("format")) != "1":
            check_format(path, found, ADAPTER_FORMAT)
        yield tensors
