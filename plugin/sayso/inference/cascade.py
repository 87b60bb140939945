"""The cross-encoder as a reasoner: small dismisses false leads, base judges, and large helps if needed."""

from pathlib import Path

import numpy as np

from sayso.inference.reasoner import Judgement
from sayso.labels import Label
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import MAX_TOKENS
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.models.downloads import BASE, LARGE, SMALL, HubModel
from sayso.models.shipped import weight_file

CROSS_ENCODER = "cross_encoder"
_SURELY_UNKNOWN = 0.98
_SURE = 0.93
_LARGE_SHARE = 0.7


def adapter_file(model: HubModel) -> str:
    return f"adapter-{model.name}.safetensors"


class Cascade:
    def __init__(self, models: Path | None) -> None:
        adapters = {model: weight_file(adapter_file(model), models) for model in (SMALL, BASE, LARGE)}
        self._small, self._base, self._large = (CrossEncoder(*pair) for pair in adapters.items())
        # A small model that was not tuned along with base would hide what base has learned.
        self._may_dismiss = adapters[SMALL].parent == adapters[BASE].parent

    def warm_up(self) -> None:
        for model in (self._small, self._base, self._large):
            model.logits(encode_pair("", ""))

    def dismiss(self, premise: str, hypothesis: str) -> Judgement | None:
        """A judgement, if it is plain even to the small model that the premise decides nothing."""
        tokens = encode_pair(premise, hypothesis)
        if not self._may_dismiss or len(tokens) > MAX_TOKENS:
            return None
        logits = self._small.logits(tokens)
        is_plain = softmax(logits)[list(Label).index(Label.UNKNOWN)] >= _SURELY_UNKNOWN
        return _judgement(SMALL, logits) if is_plain else None

    def judge(self, premise: str, hypothesis: str) -> Judgement:
        tokens = encode_pair(premise, hypothesis)
        if len(tokens) > MAX_TOKENS:  # Within the limits, only strings of symbols come to this.
            return Judgement(steps=("The text has too many symbols for the model to read.",))
        logits = self._base.logits(tokens)
        if softmax(logits).max() >= _SURE:
            return _judgement(BASE, logits)
        return _judgement(LARGE, (1 - _LARGE_SHARE) * logits + _LARGE_SHARE * self._large.logits(tokens))


def _judgement(model: HubModel, logits: Floats) -> Judgement:
    entailed, unknown, contradicted = np.asarray(softmax(logits), float)
    step = (
        f"The {model.name} model gives entailed {entailed:.2f}, "
        f"contradicted {contradicted:.2f}, unknown {unknown:.2f}."
    )
    return Judgement(entailed, contradicted, (step,))
