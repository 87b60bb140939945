"""The reader, in three sizes. Each decides what it is sure of, and leaves the rest to the next."""

from math import inf
from pathlib import Path

import numpy as np

from sayso.inference.reasoners.interface import Judgement
from sayso.inference.skim import Skim
from sayso.models.arrays import Floats, softmax
from sayso.models.checkpoint import MAX_TOKENS, find_adapter, has_tagger
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import BEGIN, OUTSIDE, SEPARATOR, encode_pair, tokens_of
from sayso.models.downloads import BASE, LARGE, SMALL, HubModel
from sayso.recall import recalled

CROSS_ENCODER = "cross_encoder"
_SMALL_IS_SURE = np.array([0.98, 0.95, 0.98])  # In the order of `Label`.
_SURE = 0.9
_SMALL_SURE_TAG, _SURE_TAG = 0.9, 0.8
_SURELY_OUTSIDE = 0.99
_SMALL_WEIGHT, _BASE_WEIGHT = 0.45, 0.75  # Together over 1, since two that agree are surer than either.
_LARGE_SHARE = 0.7
_IMPRESSION_TOKENS = 160  # Of the premise. A turn may be of any length.


class Cascade:
    def __init__(self, models: Path | None) -> None:
        adapters = {model: find_adapter(model, models) for model in (SMALL, BASE, LARGE)}
        self._small, self._base, self._large = (CrossEncoder(*pair) for pair in adapters.items())
        # A small model that was not tuned along with base would hide what base has learned, and one of
        # format 1 is sure too often.
        self._small_decides = adapters[SMALL].parent == adapters[BASE].parent and has_tagger(adapters[SMALL])
        self._skim = Skim(self._small, models)
        # Adapters of format 1 cannot tag, so the shipped ones do it for them.
        self._taggers = [
            encoder if has_tagger(adapters[model]) else CrossEncoder(model, find_adapter(model))
            for model, encoder in ((BASE, self._base), (LARGE, self._large))
        ]

    def warm_up(self) -> None:
        for model in (self._small, self._base, self._large):
            model.read(encode_pair("", ""))

    def glance(self, premise: str, hypothesis: str) -> Judgement:
        """The small model's view."""
        return _view(SMALL, self._small, encode_pair(premise, hypothesis))

    def check(self, premise: str, hypothesis: str) -> Judgement:
        """The base model's view."""
        return _view(BASE, self._base, encode_pair(premise, hypothesis))

    def judge(self, premise: str, hypothesis: str, relevance: float = inf) -> Judgement:
        tokens = encode_pair(premise, hypothesis)
        if not _fits(tokens):
            return _UNREAD
        if not self._small_decides:
            logits = base = self._base.read(tokens).verdict
        elif self._skim.dismisses(tokens, relevance):
            return _DISMISSED
        else:
            logits = self._small.read(tokens).verdict
            if any(softmax(logits) >= _SMALL_IS_SURE):
                return _judgement(SMALL, logits)
            base = self._base.read(tokens).verdict
            logits = _SMALL_WEIGHT * logits + _BASE_WEIGHT * base
        if softmax(logits).max() >= _SURE:
            return _judgement(BASE, logits)
        return _judgement(LARGE, _blend(base, self._large.read(tokens).verdict))

    def impression(self, premise: str, ending: str, hypothesis: str) -> tuple[Floats, Floats]:
        """The base model's mean vectors for the end of the premise, and for the hypothesis beside it."""
        first, *rest = encode_pair(premise, hypothesis)
        tokens = [first, *rest[max(rest.index(SEPARATOR) - _IMPRESSION_TOKENS, 0) :]][:MAX_TOKENS]
        vectors, middle = self._base.vectors(tokens), tokens.index(SEPARATOR)
        return vectors[1:middle][-len(tokens_of(ending)) :].mean(0), vectors[middle + 1 :].mean(0)

    def tag(self, premise: str, before: str, after: str) -> Floats:
        """Tag probabilities for each token of the premise, for the value that belongs between two texts."""
        tokens = encode_pair(premise, before, after)
        if not _fits(tokens):
            return np.empty((0, 3), np.float32)
        marked = recalled(
            lambda: ([tagger.fingerprint for tagger in (self._small, *self._taggers)], tokens),
            lambda: _marked(self._tags(tokens)),
        ).reshape(-1, 4)
        shares = np.eye(3, dtype=np.float32)[[OUTSIDE] * (tokens.index(SEPARATOR) - 1)]
        shares[marked[:, 0].astype(int)] = marked[:, 1:]
        return shares

    def _tags(self, tokens: list[int]) -> Floats:
        """The small model is trusted with a value that it sees, but it overlooks too many."""
        if self._small_decides:
            shares = softmax(self._small.read(tokens).tags)
            if shares.max(-1).min(initial=1) >= _SMALL_SURE_TAG and BEGIN in shares.argmax(-1):
                return shares
        base, large = self._taggers
        logits = base.read(tokens).tags
        is_sure = softmax(logits).max(-1).min(initial=1) >= _SURE_TAG
        return softmax(logits if is_sure else _blend(logits, large.read(tokens).tags))


_UNREAD = Judgement(steps=("The text has too many symbols for the model to read.",))
_DISMISSED = Judgement(steps=("The small model skims it, and finds it beside the point.",))


def _fits(tokens: list[int]) -> bool:
    """Within the limits, only strings of symbols do not."""
    return len(tokens) <= MAX_TOKENS


def _view(model: HubModel, encoder: CrossEncoder, tokens: list[int]) -> Judgement:
    return _judgement(model, encoder.read(tokens).verdict) if _fits(tokens) else _UNREAD


def _marked(shares: Floats) -> Floats:
    """The place and the tag probabilities of each token that may be in a value, which few are."""
    places = np.flatnonzero(shares[:, OUTSIDE] < _SURELY_OUTSIDE)
    return np.column_stack([places, shares[places]]).ravel()


def _blend(base: Floats, large: Floats) -> Floats:
    return (1 - _LARGE_SHARE) * base + _LARGE_SHARE * large


def _judgement(model: HubModel, logits: Floats) -> Judgement:
    entailed, unknown, contradicted = np.asarray(softmax(logits), float)
    step = (
        f"The {model.name} model gives entailed {entailed:.2f}, "
        f"contradicted {contradicted:.2f}, unknown {unknown:.2f}."
    )
    return Judgement(entailed, contradicted, (step,))
