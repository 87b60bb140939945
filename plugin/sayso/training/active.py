"""Active learning: ask for the labels of the fragments that the classifier is least sure of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

from sayso.evaluation.fragments import LabelledFragment
from sayso.language.fragments.classifier import CLASSES, FragmentModel, fragment_model, may_be_fragment
from sayso.language.taxonomy import Nsu
from sayso.training.fragments import (
    OWN_WEIGHT,
    FragmentExample,
    base_examples,
    features_at,
    fitted,
    own_examples,
    utterances_of,
)
from sayso.transcripts import Transcript

ROUND = 10  # Labels between one training and the next.
_CONTEXT = 4  # Utterances kept before a fragment.


class Unlabelled(NamedTuple):
    turns: tuple[tuple[str, str], ...]
    features: list[str]


def candidates_in(transcripts: Iterable[Transcript], models: Path | None) -> Iterator[Unlabelled]:
    """Every utterance that is short enough to be a fragment and has something before it."""
    for transcript in transcripts:
        utterances = utterances_of(((turn.speaker, turn.text) for turn in transcript.turns), models)
        for i in range(1, len(utterances)):
            if may_be_fragment(utterances[i]):
                turns = tuple((u.turn.speaker, u.text) for u in utterances[max(0, i - _CONTEXT) : i + 1])
                yield Unlabelled(turns, features_at(utterances, i))


def margin(model: FragmentModel, features: Sequence[str]) -> float:
    """How far the likeliest class leads the next. The smaller it is, the more a label teaches."""
    second, first = np.sort(model.probabilities(features))[-2:]
    return float(first - second)


class Labelling:
    """One sitting. It offers the least certain fragment, and trains again after each round of labels."""

    def __init__(
        self, pool: Iterable[Unlabelled], earlier: Sequence[LabelledFragment], models: Path | None
    ) -> None:
        done = {_exchange(fragment.turns) for fragment in earlier}
        self._pool = list({_exchange(c.turns): c for c in pool if _exchange(c.turns) not in done}.values())
        self._earlier = earlier
        self._new: list[FragmentExample] = []
        self._base: list[FragmentExample] = []
        self._model = fragment_model(models)
        if earlier and self._pool:
            self._train()
        self._rank()

    def __iter__(self) -> Iterator[Unlabelled]:
        while self._pool:
            yield self._pool.pop()

    def guess(self, candidate: Unlabelled) -> tuple[Nsu | None, float]:
        probabilities = self._model.probabilities(candidate.features)
        return CLASSES[int(probabilities.argmax())], float(probabilities.max())

    def learn(self, candidate: Unlabelled, nsu: Nsu | None) -> None:
        self._new.append(FragmentExample(candidate.features, nsu, OWN_WEIGHT))

    def end_round(self) -> None:
        self._train()
        self._rank()

    def _train(self) -> None:
        self._base = self._base or [*base_examples(None), *own_examples(self._earlier)]
        self._model = fitted([*self._base, *self._new])

    def _rank(self) -> None:
        self._pool.sort(key=lambda candidate: -margin(self._model, candidate.features))


def _exchange(turns: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    """A bot asks the same thing a thousand times. One label for each reply to it is enough."""
    return tuple(text.casefold() for _, text in turns[-2:])


def simulate(
    pool: Sequence[FragmentExample], test: Sequence[FragmentExample], sizes: Sequence[int], runs: int
) -> dict[str, dict[int, float]]:
    """Mean accuracy at each number of labels, when they are chosen by margin and when at random."""
    choosers: dict[str, Callable[[FragmentModel, FragmentExample], float]] = {
        "least_certain": lambda model, example: margin(model, example.features),
        "random": lambda model, example: 0.0,
    }
    curves = {
        name: [_curve(pool, test, sizes, rank, Random(run)) for run in range(runs)]
        for name, rank in choosers.items()
    }
    return {
        name: {size: mean(curve[size] for curve in found) for size in sizes} for name, found in curves.items()
    }


def _curve(
    pool: Sequence[FragmentExample],
    test: Sequence[FragmentExample],
    sizes: Sequence[int],
    rank: Callable[[FragmentModel, FragmentExample], float],
    random: Random,
) -> dict[int, float]:
    rest = random.sample(list(pool), len(pool))
    curve = {}
    for count in range(2 * ROUND, max(sizes) + 1, ROUND):
        model = fitted(rest[:count])
        if count in sizes:
            curve[count] = mean(CLASSES[int(model.probabilities(e.features).argmax())] == e.nsu for e in test)
        rest[count:] = sorted(rest[count:], key=lambda example: rank(model, example))
    return curve
