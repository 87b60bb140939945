"""Calibrate the reader on cases that nothing else learned from, and fit the symbolic combiner on more."""

import random
import warnings
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from sayso.evaluation.cases import NOT_ENTAILED, Case, Part, statements_and_patterns
from sayso.evaluation.replay import selections
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.inference.cascade import CROSS_ENCODER
from sayso.inference.combiner import Combiner, combiner_file, features_of
from sayso.inference.engine import DEFAULT, SYMBOLIC, SYMBOLIC_REASONERS, Engine
from sayso.inference.reasoners.interface import Judgement
from sayso.inference.reasoners.patterns import load_patterns
from sayso.labels import Label
from sayso.models.arrays import Floats, softmax
from sayso.training.alignment.train import own_sample
from sayso.training.derived import prefixes, standing_queries, unanswered, unrelated_cases
from sayso.training.reader.variations import confirmations
from sayso.training.sources import CORPORA, corpus_cases, own_cases, plain_cases, reader_cases

_MOST_OF_A_CORPUS = 250
_MORE_OF_A_CORPUS = {"convent": 600, "med": 600, "rte3": 600}  # For the symbolic combiner.
_LABELS = list(Label)

_CAUTION = 0.4  # In the reader's log-odds, against `entailed`, since a false alarm costs the most.
_LEAST_SPREAD = 0.4  # Scaled up further, a feature that is seldom set would get a chance weight.
_MEMBERS = 5
_PLAIN_WEIGHT = 4  # The other chat cases are mostly traps, which teach it to distrust a plain match.
# In a chat, a wrong `entailed` costs the most and a wrong `unknown` the least.
_CHAT_WEIGHTS = {Label.ENTAILED: 0.3, Label.CONTRADICTED: 0.7, Label.UNKNOWN: 1.0}
_PATTERN_ROWS = 600
_UNANSWERED = 200  # Nearly every question in the other cases gets its answer.

Layers = list[tuple[Floats, Floats]]


@dataclass(frozen=True)
class JudgedCase:
    case: Case
    features: dict[str, float]  # Empty if the case had no evidence.

    @property
    def target(self) -> int:
        """Where a corpus says only `not_entailed`, natural logic tells which of the two it is."""
        if self.case.label != NOT_ENTAILED:
            return _LABELS.index(Label(self.case.label))
        is_contradicted = self.features.get("natural_logic.contradicted_odds", 0) > 0
        return _LABELS.index(Label.CONTRADICTED if is_contradicted else Label.UNKNOWN)


def train_combiners(data: Path, output: Path) -> None:
    train_symbolic_combiner(data, output)
    train_default_combiner(data, output)


def train_default_combiner(data: Path, output: Path) -> None:
    verdicts, patterns = statements_and_patterns(reader_cases(Part.COMBINER))
    cases = [*combiner_cases(data), *verdicts, *confirmations(patterns)]
    fit_default(rows_of(cases, output)).write(output / combiner_file(DEFAULT))


def train_symbolic_combiner(data: Path, output: Path) -> None:
    """It runs no cross-encoder."""
    fit_symbolic(rows_of(symbolic_cases(data), output, SYMBOLIC)).write(output / combiner_file(SYMBOLIC))


def combiner_cases(data: Path) -> list[Case]:
    cases = own_cases(Part.COMBINER)
    streams = [case for dialogue in task_dialogues(data, Part.COMBINER) for case in prefixes(dialogue, 4)]
    cases += unrelated_cases(streams, standing_queries(), 3)
    for corpus in CORPORA:
        cases += _sample(corpus_cases(data, corpus, Part.COMBINER), _MOST_OF_A_CORPUS)
    return cases


def symbolic_cases(data: Path) -> list[Case]:
    """The adapters' cases are new to it too. Half of the chat cases that alignment did not see are enough."""
    seen = {case.family for case in own_sample()}
    unseen = [case for case in own_cases(Part.ADAPTER) if case.family not in seen]
    cases = [*combiner_cases(data), *plain_cases(), *unanswered(plain_cases(), _UNANSWERED)]
    cases += [case for case in unseen if zlib.adler32(case.family.encode()) % 2]
    for corpus, count in _MORE_OF_A_CORPUS.items():
        cases += _sample(corpus_cases(data, corpus, Part.ADAPTER), count)
    return cases


def _sample(cases: Sequence[Case], count: int) -> list[Case]:
    return random.Random(0).sample(cases, min(count, len(cases)))


def rows_of(cases: Sequence[Case], models: Path | None, reasoner: str = DEFAULT) -> list[JudgedCase]:
    engine = Engine(reasoner, load_patterns(None), models)
    judges = [CROSS_ENCODER] if reasoner == DEFAULT else SYMBOLIC_REASONERS
    return [
        JudgedCase(case, features_of(engine.judge(selection, wording, judges)) if selection.pieces else {})
        for case, selection, wording in selections(cases, models)
    ]


def fit_default(rows: Sequence[JudgedCase]) -> Combiner:
    """A temperature for the reader's odds. A fitted bias would learn only the cases' mix of labels."""
    names = [f"{CROSS_ENCODER}.{label}_odds" for label in (Label.ENTAILED, Label.CONTRADICTED)]
    judged = _judged(rows)
    odds = np.array([[row.features[name] for name in names] for row in judged])
    accepted = np.array([[row.case.accepts(label) for label in Label] for row in judged])
    placed = np.array([[1.0, 0, 0], [0, 0, 1]], np.float32)

    def loss(sharpness: float) -> float:
        return float(-np.log((softmax(odds @ placed * sharpness) * accepted).sum(-1)).mean())

    best = min(np.linspace(0.3, 1.5, 121), key=loss)
    return Combiner(
        names, [(placed * np.float32(best), np.array([-_CAUTION * best, 0, 0], np.float32))], _silence(rows)
    )


def fit_symbolic(rows: Sequence[JudgedCase]) -> Combiner:
    """Several small networks on all the features, joined into one that averages their logits."""
    judged = _judged(rows)
    shown = [*_repeated_by_weight(judged), *_decided_by_patterns(judged)]
    names = _names(shown)
    table = _Standardised.of(shown, names)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is part of the regularisation.
        members = [
            MLPClassifier((32,), alpha=0.3, max_iter=15, random_state=seed).fit(table.inputs, table.targets)
            for seed in range(_MEMBERS)
        ]
    hidden = np.hstack([m.coefs_[0] for m in members]), np.hstack([m.intercepts_[0] for m in members])
    top = (
        np.vstack([m.coefs_[1] for m in members]) / _MEMBERS,
        np.mean([m.intercepts_[1] for m in members], 0),
    )
    return Combiner(names, table.unscaled([hidden, top]), _silence(rows))


def _repeated_by_weight(rows: Sequence[JudgedCase]) -> Iterator[JudgedCase]:
    """Each row as often as its weight says, on average, since these networks take no weights."""
    plain = set(plain_cases())
    chat = plain | {*own_cases(Part.ADAPTER), *own_cases(Part.COMBINER)}
    dice = random.Random(0)
    for row in rows:
        weight = _CHAT_WEIGHTS[_LABELS[row.target]] if row.case in chat else 1.0
        yield from [row] * int(weight * (_PLAIN_WEIGHT if row.case in plain else 1) + dice.random())


def _decided_by_patterns(rows: Sequence[JudgedCase]) -> Iterator[JudgedCase]:
    """Rows as if a pattern, shipped or a user's, had decided them. It knows what the others cannot."""
    dice = random.Random(0)
    for row in dice.choices(rows, k=_PATTERN_ROWS):
        label, share = dice.choice([Label.ENTAILED, Label.CONTRADICTED]), dice.uniform(0.6, 1)
        shares = (share, 0.0) if label is Label.ENTAILED else (0.0, share)
        proof = Judgement(*shares, features={f"own_{label}": share * dice.randrange(2), "axioms": 1.0})
        others = {name: value for name, value in row.features.items() if not name.startswith("patterns.")}
        outcome = label if dice.random() < share else Label.UNKNOWN
        yield JudgedCase(replace(row.case, label=outcome.value), others | features_of({"patterns": proof}))


def _names(rows: Sequence[JudgedCase]) -> list[str]:
    return sorted({name for row in rows for name in row.features})


def _judged(rows: Sequence[JudgedCase]) -> list[JudgedCase]:
    return [row for row in rows if row.features]


def _silence(rows: Sequence[JudgedCase]) -> Floats:
    counts = np.bincount([row.target for row in rows if not row.features], minlength=len(Label)) + 1
    return np.asarray(counts / counts.sum())


@dataclass(frozen=True)
class _Standardised:
    """Rows as a table, with each feature standardised."""

    inputs: Floats
    targets: list[int]
    centre: Floats
    spread: Floats

    @classmethod
    def of(cls, rows: Sequence[JudgedCase], names: list[str]) -> "_Standardised":
        inputs = np.array([[row.features.get(name, 0.0) for name in names] for row in rows], np.float32)
        centre, spread = inputs.mean(0), inputs.std(0) + _LEAST_SPREAD
        return cls((inputs - centre) / spread, [row.target for row in rows], centre, spread)

    def unscaled(self, layers: Layers) -> Layers:
        """With the scaling folded into the first layer."""
        (weight, bias), *rest = [(w.astype(float), b.astype(float)) for w, b in layers]
        weight = weight / self.spread[:, None]
        return [(weight, bias - self.centre @ weight), *rest]
