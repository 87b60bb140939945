"""The cross-encoder as a reasoner: the base model, and the large one where base is unsure."""

from pathlib import Path

import numpy as np

from sayso.inference.reasoner import Judgement
from sayso.models.arrays import softmax
from sayso.models.checkpoint import MAX_TOKENS
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.models.downloads import BASE, LARGE, HubModel
from sayso.models.shipped import weight_file

CROSS_ENCODER = "cross_encoder"
_SURE = 0.95
_LARGE_SHARE = 0.7


def adapter_file(model: HubModel) -> str:
    return f"adapter-{model.name}.safetensors"


class Cascade:
    def __init__(self, models: Path | None) -> None:
        self._base, self._large = (
            CrossEncoder(model, weight_file(adapter_file(model), models)) for model in (BASE, LARGE)
        )

    def warm_up(self) -> None:
        for model in (self._base, self._large):
            model.logits(encode_pair("", ""))

    def judge(self, premise: str, hypothesis: str) -> Judgement:
        tokens = encode_pair(premise, hypothesis)
        if len(tokens) > MAX_TOKENS:  # Within the limits, only strings of symbols come to this.
            return Judgement(steps=("The text has too many symbols for the model to read.",))
        logits = self._base.logits(tokens)
        is_sure = softmax(logits).max() >= _SURE
        if not is_sure:
            logits = (1 - _LARGE_SHARE) * logits + _LARGE_SHARE * self._large.logits(tokens)
        entailed, unknown, contradicted = np.asarray(softmax(logits), float)
        step = (
            f"The {'base' if is_sure else 'large'} model gives entailed {entailed:.2f}, "
            f"contradicted {contradicted:.2f}, unknown {unknown:.2f}."
        )
        return Judgement(entailed, contradicted, (step,))
