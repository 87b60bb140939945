"""Train the ranker of readings: a log-linear model that gives the right proposals the most probability."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction.text import CountVectorizer

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.ranking.ranker import FILE, FORMAT, Candidate, Ranker, Signs
from sayso.evaluation.readings import (
    NO_READING,
    ReadingCase,
    Resolution,
    read_resolved,
    resolution_in,
    up_to_last_turn,
)
from sayso.language.segment import Segment
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH
from sayso.training.typed import CASES

_PENALTY = 0.15  # On the squares of the weights, by cross-validation.
_VECTOR_SCALE = 5.0  # The entries of a unit vector are small beside a feature's 1.
_REMARK_WEIGHT = 0.4  # The cases hold far more remarks and non-answers than real dialogues do.
_SMALLEST = 0.01  # Lighter weights are not kept.
_NO_REMARKS = np.zeros((WIDTH + 1, WIDTH + 1), np.float32)
_ROUNDS = 2  # A case may correct an earlier fragment, which only a trained ranker can read.


class Choice(NamedTuple):
    """The features of each proposal for one fragment, which are right, and which give no reading."""

    features: list[list[str]]
    right: list[bool]
    remarks: list[bool]
    signs: Signs


@dataclass(frozen=True)
class _Recorder(Ranker):
    """It notes what is proposed, and takes the words literally."""

    seen: list[tuple[Sequence[Candidate], Signs]] = field(default_factory=list)

    def choose(self, proposals: Sequence[Candidate], signs: Signs) -> tuple[Candidate, float]:
        self.seen.append((proposals, signs))
        return proposals[0], 1.0


def own_reading_cases() -> list[ReadingCase]:
    return read_resolved(CASES / "readings")


def train_ranker(cases: Sequence[ReadingCase]) -> Ranker:
    analysed = [(case, case.utterances()) for case in cases]
    ranker = Ranker({}, _NO_REMARKS)
    for _ in range(_ROUNDS):
        ranker = fitted([choice for case, said in analysed if (choice := choice_in(case, said, ranker))])
    return ranker


def choice_in(case: ReadingCase, utterances: Sequence[Segment], ranker: Ranker) -> Choice | None:
    """The last choice of the last turn. There is none if the rules propose nothing, or nothing right."""
    turn, dialogue = utterances[-1].turn, Dialogue()
    dialogue.ranker = ranker
    last = up_to_last_turn(dialogue, utterances)
    dialogue.ranker = recorder = _Recorder({}, _NO_REMARKS)
    literal = resolution_in(list(map(dialogue.add, last)))
    if not recorder.seen:
        return None
    proposals, signs = recorder.seen[-1]
    outcomes = (proposal.outcome() for proposal in proposals[1:])
    found = [
        literal,
        *(
            Resolution(turn.cast.with_names([*each.readings, NO_READING][0]), bool(each.ends))
            for each in outcomes
        ),
    ]
    scores = [case.agreement(each) for each in found]
    best = max(scores)
    right = [score == best for score in scores]
    features = [[*each.features, *signs.features * each.is_remark] for each in proposals]
    return Choice(features, right, [each.is_remark for each in proposals], signs) if best else None


def fitted(choices: Sequence[Choice]) -> Ranker:
    vectoriser = CountVectorizer(analyzer=list, dtype=np.float64)
    table = vectoriser.fit_transform([features for choice in choices for features in choice.features])
    right = np.concatenate([choice.right for choice in choices])
    owners = np.repeat(np.arange(len(choices)), [len(choice.right) for choice in choices])
    remarks = np.concatenate([choice.remarks for choice in choices])
    said = np.array([choice.signs.said for choice in choices])
    followed = np.array([choice.signs.followed for choice in choices])

    names = vectoriser.get_feature_names_out()
    importance = np.where(np.bincount(owners, right & remarks), _REMARK_WEIGHT, 1.0)

    def as_matrix(weights: Any) -> Floats:
        return _VECTOR_SCALE * np.array(weights[len(names) :], np.float32).reshape(_NO_REMARKS.shape)

    def loss(weights: Any) -> tuple[float, Any]:
        as_remark = (said @ as_matrix(weights) * followed).sum(axis=1)
        odds = np.exp(table @ weights[: len(names)] + remarks * as_remark[owners])
        everything, good = np.bincount(owners, odds), np.bincount(owners, odds * right)
        slopes = importance[owners] * (odds / everything[owners] - odds * right / good[owners])
        of_matrix = (
            _VECTOR_SCALE * (said.T * np.bincount(owners, slopes * remarks).astype(np.float32)) @ followed
        )
        value = importance @ np.log(everything / good) + _PENALTY * weights @ weights
        return value, np.append(table.T @ slopes, of_matrix) + 2 * _PENALTY * weights

    start = np.zeros(len(names) + _NO_REMARKS.size)
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-6}).x
    named = zip(names, found[: len(names)].tolist(), strict=True)
    return Ranker({name: weight for name, weight in named if abs(weight) >= _SMALLEST}, as_matrix(found))


def save(ranker: Ranker, out: Path) -> Path:
    path = out / FILE
    weights = np.array(list(ranker.weights.values()), np.float16)
    np.savez_compressed(path, weights=weights, remark=ranker.remark.astype(np.float16))
    description = {"format": FORMAT, "features": list(ranker.weights)}
    path.with_suffix(".json").write_text(json.dumps(description, separators=(",", ":")), encoding="utf-8")
    return path
