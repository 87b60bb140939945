"""How many of a watch's errors on real messages its examples remove."""

import random
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np

from sayso.conversation.record import Entry, Record
from sayso.conversation.spec import Example, WatchSpec
from sayso.conversation.watch_query import WatchQuery
from sayso.errors import SaysoError, SaysoWarning
from sayso.evaluation.labelled_messages import messages, words_of
from sayso.inference.engine import DEFAULT, Decision, Engine, check_reasoner
from sayso.inference.evidence.rendering import Wording
from sayso.inference.evidence.search import Selection
from sayso.inference.patterns import load_patterns
from sayso.labels import Label
from sayso.package_data import read_data

GROUPS: dict[str, dict[str, dict[str, Any]]] = read_data("sayso.evaluation", "taught_watches.yml")
Size = tuple[int, int]  # How many `yes` and `no` examples.
UNTAUGHT = (0, 0)
SIZES = (UNTAUGHT, *((count, count) for count in (2, 4, 8, 16, 32, 64)), (8, 0), (0, 8))
_POOL = 80  # Messages with each answer.
_FOLDS = 5
_UNRELATED = ("weather", "recipe", "play_music", "spelling", "timer", "greeting", "thank_you", "payday")
_UNRELATED_COUNT = 40
_RESAMPLES = 2_000


class _Remembering(Engine):
    """Each message is judged under many sets of examples, and the models need to read it only once."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._decisions: dict[tuple[str, str], Decision] = {}

    def decide(self, selection: Selection, wording: Wording) -> Decision:
        key = wording.passage(selection.pieces).text, wording.text
        if key not in self._decisions:
            self._decisions[key] = super().decide(selection, wording)
        return replace(self._decisions[key], selection=selection, wording=wording)


class Trial:
    """Each message is judged by a watch that was taught with others."""

    def __init__(self, reasoner: str = DEFAULT, models: Path | None = None) -> None:
        check_reasoner(reasoner)
        patterns = load_patterns(None)
        self._engine, self._blank = _Remembering(reasoner, patterns, models), Record(patterns, models)
        self._records: dict[Example, Record] = {}

    def errors(
        self,
        hypothesis: str,
        yes: Sequence[Example],
        no: Sequence[Example],
        unrelated: Sequence[Example],
        size: Size,
    ) -> tuple[list[bool], list[bool]]:
        """Whether the watch is wrong on each of `yes` and `no`, and on each unrelated message."""
        wrong, alarms = [], []
        for fold in range(_FOLDS):
            examples = {"yes": _drawn(yes, fold, size[0]), "no": _drawn(no, fold, size[1])}
            spec = WatchSpec(hypothesis, examples=examples)
            wrong += [not self._fires(spec, message) for message in yes[fold::_FOLDS]]
            wrong += [self._fires(spec, message) for message in no[fold::_FOLDS]]
            alarms += [self._fires(spec, message) for message in unrelated[fold::_FOLDS]]
        return wrong, alarms

    def _fires(self, spec: WatchSpec, message: Example) -> bool:
        if message not in self._records:
            turns = (("user", message),) if isinstance(message, str) else message
            self._records[message] = self._blank.of([])
            self._records[message].extend([Entry(*turn) for turn in turns])
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", SaysoWarning)  # A few of the corpora's messages are not English.
            return WatchQuery(spec).verdict(self._records[message], self._engine).label == Label.ENTAILED


def _drawn(pool: Sequence[Example], fold: int, count: int) -> list[Example]:
    """From outside the fold."""
    others = [message for place, message in enumerate(pool) if place % _FOLDS != fold]
    return random.Random(fold).sample(others, len(others))[:count]


def score_teaching(data: Path, trial: Trial) -> dict[str, Any]:
    unrelated = messages(data, "clinc150", _UNRELATED)[:_UNRELATED_COUNT]
    wrong: dict[str, dict[Size, list[bool]]] = defaultdict(lambda: defaultdict(list))
    alarms: dict[Size, list[bool]] = defaultdict(list)
    for group, hypothesis, (yes, no) in _watches(data):
        for size in SIZES:
            errors, false = trial.errors(hypothesis, yes, no, unrelated, size)
            alarms[size] += false
            for name in ("all", group, hypothesis):
                wrong[name][size] += errors
    curves = {name: _curve(by_size) for name, by_size in wrong.items()}
    return {
        "groups": {name: curves[name] for name in ("all", *GROUPS)},
        "watches": {hypothesis: curves[hypothesis] for watches in GROUPS.values() for hypothesis in watches},
        "unrelated": [{"yes": yes, "no": no, "errors": mean(alarms[yes, no])} for yes, no in SIZES],
    }


def _watches(data: Path) -> Iterator[tuple[str, str, list[list[Example]]]]:
    for group, watches in GROUPS.items():
        for hypothesis, source in watches.items():
            yes, no = (messages(data, source["corpus"], source[answer]) for answer in ("yes", "no"))
            both = set(map(words_of, yes)) & set(
                map(words_of, no)
            )  # Such as "right", which needs more context.
            pools = [[each for each in side if words_of(each) not in both][:_POOL] for side in (yes, no)]
            if min(map(len, pools)) < _POOL:
                raise SaysoError(f"{source['corpus']} in {data} has too few messages. Give the whole corpus.")
            yield group, hypothesis, pools


def _curve(wrong: dict[Size, list[bool]]) -> list[dict[str, Any]]:
    return [
        {"yes": yes, "no": no, "messages": len(errors), "errors": mean(errors)}
        | _saving(wrong[UNTAUGHT], errors)
        for (yes, no), errors in wrong.items()
    ]


def _saving(untaught: list[bool], taught: list[bool]) -> dict[str, Any]:
    """The share of errors that went, with its 95% interval from resampling the messages."""
    pairs = np.array([untaught, taught])
    rows = np.random.default_rng(0).integers(len(taught), size=(_RESAMPLES, len(taught)))
    before, after = pairs[:, rows].sum(-1)
    interval = np.percentile((before - after) / np.maximum(before, 1), [2.5, 97.5]).tolist()
    return {"fewer": (sum(untaught) - sum(taught)) / max(sum(untaught), 1), "interval": interval}
