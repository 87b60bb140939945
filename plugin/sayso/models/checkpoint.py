"""A pretrained transformer's weights as arrays."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from sayso.models.arrays import Floats, product, quantised
from sayso.models.cache import cached
from sayso.models.downloads import HubModel
from sayso.models.shipped import WEIGHTS, check_format, reading

MAX_TOKENS = 512
# Format 1 holds low-rank pairs, NAME.up and NAME.down. Format 2 may also hold a tagger, and changes to add to
# whole tensors, under their own names. Any of its arrays may be levels, to be multiplied by NAME.scale.
ADAPTER_FORMAT = "2"
_ADAPTER_SUFFIXES = (".npz", ".safetensors")  # The first is the one that is written.
_ADAPTER_LEVELS = 31  # On each side of zero. That errs less than the graphs' own rounding, and packs well.

Affine = tuple[Floats, Floats]  # A weight and a bias.
Model = TypeVar("Model", bound="Checkpoint")


@dataclass(frozen=True)
class Checkpoint:
    """A pretrained model, with the changes in `adapter` added to it."""

    model: HubModel
    adapter: Path | None = None
    source: Path | None = None  # The folder of the pretrained weights, if it is not `model.folder()`.

    @cached_property
    def config(self) -> Any:
        return json.loads((self.model.texts() / "config.json").read_text(encoding="utf-8"))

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
        stored = read_adapter(self.adapter) if self.adapter else {}
        return {
            name: values.astype(np.float32) * stored.get(f"{name}.scale", 1)
            for name, values in stored.items()
            if not name.endswith(".scale")
        }

    def graphs(self: Model, format: int, build: Callable[[Model, Path], None]) -> Path:
        """The cached folder that `build` fills. It gets a copy, so the adapter does not stay in memory."""

        def make(folder: Path) -> None:
            self.model.texts()
            with self.model.weights() as source:
                build(replace(self, source=source), folder)

        tuning = hashlib.sha256(self.adapter.read_bytes()).hexdigest()[:12] if self.adapter else "plain"
        return cached(f"{self.model.entry}-{tuning}-graph{format}", make)

    def raw(self, name: str) -> NDArray[Any]:
        with safe_open((self.source or self.model.folder()) / "model.safetensors", "numpy") as tensors:
            tensor = np.asarray(tensors.get_tensor(name))
        return tensor + self.changes[name] if name in self.changes else tensor

    def affine(self, name: str) -> Affine:
        """Of a projection or a layer norm."""
        weight, bias = (self.raw(f"{name}.{part}").astype(np.float32) for part in ("weight", "bias"))
        if f"{name}.up" in self.changes:
            weight += product(self.changes[f"{name}.up"], self.changes[f"{name}.down"])
        return weight, bias


def adapter_file(model: HubModel) -> str:
    """The name to write a model's adapter under."""
    return f"adapter-{model.name}{_ADAPTER_SUFFIXES[0]}"


def find_adapter(model: HubModel, models: Path | None = None) -> Path:
    """The one in the user's folder, or else the shipped one."""
    paths = [folder / adapter_file(model) for folder in (models or WEIGHTS, WEIGHTS)]
    forms = (path.with_suffix(suffix) for path in paths for suffix in _ADAPTER_SUFFIXES)
    return next(filter(Path.is_file, forms), paths[-1])


def read_adapter(path: Path) -> dict[str, NDArray[Any]]:
    """Its arrays as they are stored."""
    with _opened(path) as arrays:
        return {name: arrays[name] for name in arrays if name != "format"}


def write_adapter(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Write a compressed `.npz`, with the low-rank matrices rounded to levels unless they are already."""
    stored: dict[str, Any] = {**arrays, "format": ADAPTER_FORMAT}
    for name, values in arrays.items():
        if name.endswith((".up", ".down")) and values.dtype != np.int8:
            longer = int(np.argmax(values.shape))  # So that each rank has a scale.
            stored[name], stored[f"{name}.scale"] = quantised(
                values.astype(np.float32), longer, _ADAPTER_LEVELS
            )
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez_compressed(file, **stored)
    partial.replace(path)


def has_tagger(path: Path) -> bool:
    with _opened(path) as arrays:
        return "tagger.weight" in list(arrays)


@contextmanager
def _opened(path: Path) -> Iterator[Mapping[str, NDArray[Any]]]:
    with reading(path):
        if path.suffix == ".npz":
            with np.load(path) as arrays:
                check_format(path, arrays["format"].item(), ADAPTER_FORMAT)
                yield arrays
        else:
            with safe_open(path, "numpy") as tensors:
                if (found := (tensors.metadata() or {}).get("format")) != "1":
                    check_format(path, found, ADAPTER_FORMAT)
                yield {name: tensors.get_tensor(name) for name in tensors.keys()}  # noqa: SIM118 (It is no dict.)
