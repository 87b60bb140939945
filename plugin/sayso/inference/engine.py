"""From chosen evidence to a decision: run the reasoners, and combine what they say."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from sayso.discourse.state import parse_ahead
from sayso.errors import SaysoError
from sayso.inference.alignment import Alignment
from sayso.inference.cascade import CROSS_ENCODER, Cascade
from sayso.inference.combiner import Combiner, combiner_file, features_of
from sayso.inference.evidence.rendering import render
from sayso.inference.evidence.search import Selection
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import sharing
from sayso.inference.natural_logic import NaturalLogic
from sayso.inference.overlap import Overlap
from sayso.inference.patterns import PatternReasoner, Patterns
from sayso.inference.reasoner import Judgement, Reasoner
from sayso.labels import Label
from sayso.models.arrays import Floats
from sayso.models.shipped import weight_file

DEFAULT, SYMBOLIC = "default", "symbolic"
_SYMBOLIC_REASONERS = ("alignment", "natural_logic", "patterns", "overlap")
_MODES = {
    DEFAULT: (CROSS_ENCODER, *_SYMBOLIC_REASONERS),
    SYMBOLIC: _SYMBOLIC_REASONERS,
    **{name: (name,) for name in (CROSS_ENCODER, *_SYMBOLIC_REASONERS)},
}
# Below this relevance score, most of what a watch meets is a false lead, and a quick look pays.
_WEAK_EVIDENCE = 5.0


@dataclass(frozen=True)
class Decision:
    probabilities: dict[Label, float]
    selection: Selection
    judgements: dict[str, Judgement]

    @property
    def label(self) -> Label:
        return max(self.probabilities, key=self.probabilities.__getitem__)


def check_reasoner(reasoner: str) -> None:
    if not isinstance(reasoner, str) or reasoner not in _MODES:
        raise SaysoError(f"There is no reasoner {reasoner!r}. Choose one of: {', '.join(_MODES)}.")


def _hedged(shares: Floats, selection: Selection) -> Floats:
    """A verdict is no surer than the speaker was: what "probably" leaves open goes to `unknown`."""
    scored = [
        pair for pair in zip(selection.scores, selection.pieces, strict=True) if pair[1].move.commitments
    ]
    if not scored:
        return shares
    _, best = max(scored, key=lambda pair: (pair[0], pair[1].index))
    sureness = max(max(claim.probability, 1 - claim.probability) for claim in best.move.commitments)
    if sureness <= 0.5:  # "Maybe" leans neither way, so the verdict rests on something else.
        return shares
    entailed, _, contradicted = np.minimum(shares, sureness)
    return np.array([entailed, 1 - entailed - contradicted, contradicted])


class Engine:
    """Read-only, so that conversations can share it. Its models load when they are first needed."""

    def __init__(self, reasoner: str, patterns: Patterns, models: Path | None) -> None:
        self._mode = reasoner
        self._patterns = patterns
        self._models = models

    def warm_up(self) -> None:
        if self._cascade:
            self._cascade.warm_up()

    def decide(self, selection: Selection, hypothesis: Hypothesis) -> Decision:
        judgements = self.judge(selection, hypothesis) if selection.pieces else {}
        if self._combiner is None:
            alone = judgements.get(self._mode, Judgement())
            shares = np.array(
                [alone.entailed, max(1 - alone.entailed - alone.contradicted, 0), alone.contradicted]
            )
        elif judgements:
            shares = _hedged(self._combiner.probabilities(features_of(judgements)), selection)
        else:
            shares = self._combiner.silence
        return Decision(
            dict(zip(Label, (shares / shares.sum()).tolist(), strict=True)), selection, judgements
        )

    @sharing()
    def judge(self, selection: Selection, hypothesis: Hypothesis) -> dict[str, Judgement]:
        if self._cascade is None:
            return self._judge_clauses(selection, hypothesis)
        pair = render(selection.pieces), hypothesis.text
        if max(selection.scores) < _WEAK_EVIDENCE and (dismissal := self._cascade.dismiss(*pair)):
            return {CROSS_ENCODER: dismissal}
        return self._judge_clauses(selection, hypothesis) | {CROSS_ENCODER: self._cascade.judge(*pair)}

    def _judge_clauses(self, selection: Selection, hypothesis: Hypothesis) -> dict[str, Judgement]:
        if self._reasoners:
            parse_ahead(selection.premise.moves)
        return {reasoner.name: reasoner.judge(selection.premise, hypothesis) for reasoner in self._reasoners}

    @cached_property
    def _reasoners(self) -> list[Reasoner]:
        reasoners: list[Reasoner] = [
            Alignment(self._models),
            NaturalLogic(),
            PatternReasoner(self._patterns),
            Overlap(),
        ]
        return [reasoner for reasoner in reasoners if reasoner.name in _MODES[self._mode]]

    @cached_property
    def _cascade(self) -> Cascade | None:
        return Cascade(self._models) if CROSS_ENCODER in _MODES[self._mode] else None

    @cached_property
    def _combiner(self) -> Combiner | None:
        combines = len(_MODES[self._mode]) > 1
        return Combiner.read(weight_file(combiner_file(self._mode), self._models)) if combines else None
