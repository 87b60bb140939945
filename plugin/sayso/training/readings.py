"""Train the ranker of readings: a log-linear model that gives the right proposals the most probability."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import CountVectorizer

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.ranking.ranker import FILE, FORMAT, Candidate, Ranker
from sayso.evaluation.readings import NO_READING, ReadingCase, Resolution, read_resolved
from sayso.language.segment import Segment
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH
from sayso.training.typed import CASES

# On the squares of the weights, by cross-validation. A rule's own weights have the fewest cases.
_PENALTIES = {"shared": 0.15, "rule": 0.6, "vector": 0.005}
_LITERAL_WEIGHT = 0.4  # The cases hold far more remarks and non-answers than real dialogues do.
_SMALLEST = 0.01  # Lighter weights are not kept.
_NO_DIRECTION = np.zeros(WIDTH, np.float32)
_ROUNDS = 2  # A case may correct an earlier fragment, which only a trained ranker can read.


class Choice(NamedTuple):
    """The features of each proposal for one fragment, and which of the proposals are right."""

    features: list[list[str]]
    right: list[bool]
    vector: Floats


@dataclass(frozen=True)
class _Recorder(Ranker):
    """It notes what is proposed, and takes the words literally."""

    seen: list[tuple[Sequence[Candidate], Floats]] = field(default_factory=list)

    def choose(self, proposals: Sequence[Candidate], vector: Floats) -> tuple[Candidate, float]:
        self.seen.append((proposals, vector))
        return proposals[0], 1.0


def own_reading_cases() -> list[ReadingCase]:
    return read_resolved(CASES / "readings")


def train_ranker(cases: Sequence[ReadingCase]) -> Ranker:
    analysed = [(case, case.utterances()) for case in cases]
    ranker = Ranker({}, _NO_DIRECTION)
    for _ in range(_ROUNDS):
        ranker = fitted([choice for case, said in analysed if (choice := choice_in(case, said, ranker))])
    return ranker


def choice_in(case: ReadingCase, utterances: Sequence[Segment], ranker: Ranker) -> Choice | None:
    """The last choice of the last turn. There is none if the rules propose nothing, or nothing right."""
    turn, recorder = utterances[-1].turn, _Recorder({}, _NO_DIRECTION)
    dialogue, literal = Dialogue(), Resolution(NO_READING, False)
    for utterance in utterances:
        dialogue.ranker = recorder if utterance.turn is turn else ranker
        move = dialogue.add(utterance)
        if utterance.turn is turn and move.readings:
            literal = Resolution(turn.cast.with_names(move.readings[0].text), bool(move.ends))
    if not recorder.seen:
        return None
    proposals, vector = recorder.seen[-1]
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
    return Choice([each.features for each in proposals], right, vector) if best else None


def fitted(choices: Sequence[Choice]) -> Ranker:
    vectoriser = CountVectorizer(analyzer=list, dtype=np.float64)
    table = vectoriser.fit_transform([features for choice in choices for features in choice.features])
    right = np.concatenate([choice.right for choice in choices])
    owners = np.repeat(np.arange(len(choices)), [len(choice.right) for choice in choices])
    firsts = np.searchsorted(owners, range(len(choices)))
    vectors = np.zeros((len(owners), WIDTH), np.float32)
    vectors[firsts] = [choice.vector for choice in choices]
    table = hstack([table, csr_matrix(vectors)], format="csr")

    names = vectoriser.get_feature_names_out()
    penalties = np.array([_PENALTIES[family] for family in (*map(_family, names), *["vector"] * WIDTH)])
    importance = np.where([choice.right[0] for choice in choices], _LITERAL_WEIGHT, 1.0)

    def loss(weights: Any) -> tuple[float, Any]:
        odds = np.exp(table @ weights)
        everything, good = np.bincount(owners, odds), np.bincount(owners, odds * right)
        slopes = importance[owners] * (odds / everything[owners] - odds * right / good[owners])
        value = importance @ np.log(everything / good) + penalties @ weights**2
        return value, table.T @ slopes + 2 * penalties * weights

    found = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    named = zip(names, found[:-WIDTH].tolist(), strict=True)
    return Ranker({name: weight for name, weight in named if abs(weight) >= _SMALLEST}, found[-WIDTH:])


def _family(feature: str) -> str:
    return "rule" if ":" in feature.removeprefix("literal:") else "shared"


def save(ranker: Ranker, out: Path) -> Path:
    path = out / FILE
    weights = np.array(list(ranker.weights.values()), np.float16)
    np.savez_compressed(path, weights=weights, remark=ranker.remark.astype(np.float16))
    description = {"format": FORMAT, "features": list(ranker.weights)}
    path.with_suffix(".json").write_text(json.dumps(description, separators=(",", ":")), encoding="utf-8")
    return path
