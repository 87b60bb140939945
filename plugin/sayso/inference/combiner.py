"""Calibrated probabilities from what the reader, or the symbolic reasoners, report."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from sayso.inference.reasoners.interface import Judgement
from sayso.models.arrays import Floats, softmax
from sayso.models.shipped import check_format, reading

COMBINER_FORMAT = 1
_FLOOR = 1e-3


def combiner_file(reasoner: str) -> str:
    return f"combiner-{reasoner}.json"


def features_of(judgements: Mapping[str, Judgement]) -> dict[str, float]:
    """Each reasoner's two shares, their log-odds against `unknown` and its own features, under its name."""
    features = {}
    for name, judgement in judgements.items():
        unknown = max(1 - judgement.entailed - judgement.contradicted, 0) + _FLOOR
        for label, share in (("entailed", judgement.entailed), ("contradicted", judgement.contradicted)):
            features[f"{name}.{label}"] = share
            features[f"{name}.{label}_odds"] = float(np.log((share + _FLOOR) / unknown))
        features |= {f"{name}.{key}": value for key, value in judgement.features.items()}
    return features


@dataclass(frozen=True)
class Combiner:
    """A fitted model from named features to the labels' probabilities. A missing feature counts as 0."""

    features: list[str]
    layers: list[tuple[Floats, Floats]]  # One layer is a logistic regression; ReLU joins more.
    silence: Floats  # How often each label is right when there is no evidence.

    @cached_property
    def reasoners(self) -> list[str]:
        """Those whose reports it weighs."""
        return list(dict.fromkeys(feature.partition(".")[0] for feature in self.features))

    @classmethod
    def read(cls, path: Path) -> "Combiner":
        with reading(path):
            stored = json.loads(path.read_text(encoding="utf-8"))
            check_format(path, stored["format"], COMBINER_FORMAT)
            layers = [(np.array(weight), np.array(bias)) for weight, bias in stored["layers"]]
            return cls(stored["features"], layers, np.array(stored["silence"]))

    def write(self, path: Path) -> None:
        layers = [[part.round(5).tolist() for part in layer] for layer in self.layers]
        stored = {"features": self.features, "layers": layers, "silence": self.silence.tolist()}
        path.write_text(json.dumps({"format": COMBINER_FORMAT, **stored}) + "\n", encoding="utf-8")

    def probabilities(self, features: Mapping[str, float]) -> Floats:
        """In the order of `Label`."""
        values = np.array([features.get(name, 0.0) for name in self.features])
        for depth, (weight, bias) in enumerate(self.layers):
            values = (np.maximum(values, 0) if depth else values) @ weight + bias
        return softmax(values)
