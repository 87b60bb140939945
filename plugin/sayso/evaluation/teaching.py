"""How many of a watch's errors on real messages its examples remove."""

import random
import warnings
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import numpy as np

from sayso.conversation.record import Entry, Record
from sayso.conversation.spec import Example, WatchSpec
from sayso.conversation.watch_query import WatchQuery
from sayso.errors import SaysoError, SaysoWarning
from sayso.evaluation.labelled_messages import messages, words_of
from sayso.inference.engine import DEFAULT, Decision, Engine, check_reasoner
from sayso.inference.evidence.rendering import Wording
from sayso.inference.evidence.search import Selection
from sayso.inference.reasoners.patterns import load_patterns
from sayso.labels import Label
from sayso.models.arrays import Floats
from sayso.package_data import read_data

Size = tuple[int, int]  # How many `yes` and `no` examples.
UNTAUGHT = (0, 0)
_ONE_SIDED = ((1, 0), (2, 0), (8, 0), (0, 2), (0, 8))
SIZES = (UNTAUGHT, *((count, count) for count in (1, 2, 4, 8, 16, 32, 64)), *_ONE_SIDED)
_FOLDS = 5
_UNRELATED = ("weather", "recipe", "play_music", "spelling", "timer", "greeting", "thank_you", "payday")
_UNRELATED_COUNT = 40
_RESAMPLES = 2_000


class Watches(NamedTuple):
    file: str
    pool: int  # Messages with each answer.


REPORTED, TUNING = Watches("taught_watches.yml", 80), Watches("tuning_watches.yml", 40)


class _Remembering(Engine):
    """Each message is judged under many sets of examples, and the models need to read it only once."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._decisions: dict[tuple[str, str], Decision] = {}
        self._impression = cache(super().impression)

    def impression(self, premise: str, ending: str, hypothesis: str) -> tuple[Floats, Floats]:
        return self._impression(premise, ending, hypothesis)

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
        self._record = cache(self._new_record)

    def errors(
        self,
        hypothesis: str,
        yes: Sequence[Example],
        no: Sequence[Example],
        unrelated: Sequence[Example],
        size: Size,
    ) -> tuple[list[list[bool]], list[bool]]:
        """Whether the watch is wrong on each of `yes` and `no`, by fold, and on each unrelated message."""
        wrong, alarms = [], []
        for fold in range(_FOLDS):
            examples = {"yes": _drawn(yes, fold, size[0]), "no": _drawn(no, fold, size[1])}
            spec = WatchSpec(hypothesis, examples=examples)
            misses = [not self._fires(spec, message) for message in yes[fold::_FOLDS]]
            wrong.append(misses + [self._fires(spec, message) for message in no[fold::_FOLDS]])
            alarms += [self._fires(spec, message) for message in unrelated[fold::_FOLDS]]
        return wrong, alarms

    def _new_record(self, message: Example) -> Record:
        turns = (("user", message),) if isinstance(message, str) else message
        record = self._blank.of([])
        record.extend([Entry(*turn) for turn in turns])
        return record

    def _fires(self, spec: WatchSpec, message: Example) -> bool:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", SaysoWarning)  # A few of the corpora's messages are not English.
            return WatchQuery(spec).verdict(self._record(message), self._engine).label == Label.ENTAILED


def _drawn(pool: Sequence[Example], fold: int, count: int) -> list[Example]:
    """From outside the fold."""
    others = [message for place, message in enumerate(pool) if place % _FOLDS != fold]
    return random.Random(fold).sample(others, len(others))[:count]


def score_teaching(data: Path, trial: Trial, watches: Watches = REPORTED) -> dict[str, Any]:
    unrelated = messages(data, "clinc150", _UNRELATED)[:_UNRELATED_COUNT]
    groups = read_data("sayso.evaluation", watches.file)
    sizes = [size for size in SIZES if max(size) < watches.pool]
    wrong: dict[str, dict[Size, list[list[bool]]]] = defaultdict(lambda: defaultdict(list))
    alarms: dict[Size, list[bool]] = defaultdict(list)
    for group, sources in groups.items():
        for hypothesis, source in sources.items():
            yes, no = _pools(data, source, watches.pool)
            for size in sizes:
                errors, false = trial.errors(hypothesis, yes, no, unrelated, size)
                alarms[size] += false
                for name in ("all", group, hypothesis):
                    wrong[name][size] += errors
    curves = {name: curve_of(by_size) for name, by_size in wrong.items()}
    return {
        "groups": {name: curves[name] for name in ("all", *groups)},
        "watches": {hypothesis: curves[hypothesis] for sources in groups.values() for hypothesis in sources},
        "unrelated": [{"yes": yes, "no": no, "errors": mean(alarms[yes, no])} for yes, no in sizes],
    }


def _pools(data: Path, source: dict[str, Any], count: int) -> list[list[Example]]:
    yes, no = (messages(data, source["corpus"], source[answer]) for answer in ("yes", "no"))
    both = set(map(words_of, yes)) & set(map(words_of, no))  # Such as "right", which needs more context.
    pools = [[each for each in side if words_of(each) not in both][:count] for side in (yes, no)]
    if min(map(len, pools)) < count:
        raise SaysoError(f"{source['corpus']} in {data} has too few messages. Give the whole corpus.")
    return pools


def curve_of(wrong: dict[Size, list[list[bool]]]) -> list[dict[str, Any]]:
    """From a row of errors for each draw of examples. `worse` and `better` are shares of the draws."""
    untaught, points = np.array(wrong[UNTAUGHT]), []
    for (yes, no), rows in wrong.items():
        taught = np.array(rows)
        added = taught.sum(axis=1) - untaught.sum(axis=1)
        shares = {"errors": taught, "worse": added > 0, "better": added < 0}
        points.append(
            {"yes": yes, "no": no, "messages": taught.size}
            | {name: float(each.mean()) for name, each in shares.items()}
            | _saving(untaught.ravel().tolist(), taught.ravel().tolist())
        )
    return points


def _saving(untaught: list[bool], taught: list[bool]) -> dict[str, Any]:
    """The share of errors that went, with its 95% interval from resampling the messages."""
    pairs = np.array([untaught, taught])
    rows = np.random.default_rng(0).integers(len(taught), size=(_RESAMPLES, len(taught)))
    before, after = pairs[:, rows].sum(-1)
    interval = np.percentile((before - after) / np.maximum(before, 1), [2.5, 97.5]).tolist()
    return {"fewer": (sum(untaught) - sum(taught)) / max(sum(untaught), 1), "interval": interval}
