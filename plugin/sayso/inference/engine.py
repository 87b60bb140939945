"""From chosen evidence to a decision. By default the reader decides, and the reasoners only explain."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from sayso.errors import SaysoError
from sayso.inference.cascade import CROSS_ENCODER, Cascade
from sayso.inference.combiner import Combiner, combiner_file, features_of
from sayso.inference.evidence.pieces import Piece
from sayso.inference.evidence.rendering import Passage, Wording
from sayso.inference.evidence.search import Selection
from sayso.inference.memo import sharing
from sayso.inference.reasoners.alignment import Alignment
from sayso.inference.reasoners.interface import Judgement, Premise, Reasoner
from sayso.inference.reasoners.natural_logic import NaturalLogic
from sayso.inference.reasoners.overlap import Overlap
from sayso.inference.reasoners.patterns import PatternReasoner, Patterns
from sayso.inference.values.tagged import tagged_values
from sayso.labels import Label
from sayso.models.arrays import Floats
from sayso.models.checkpoint import find_adapter
from sayso.models.downloads import WRITER
from sayso.models.shipped import weight_file
from sayso.models.writer import Writer

DEFAULT, SYMBOLIC = "default", "symbolic"
_PROVERS = ("alignment", "natural_logic", "patterns")
SYMBOLIC_REASONERS = (*_PROVERS, "overlap")
_MODES = (DEFAULT, SYMBOLIC, CROSS_ENCODER, *SYMBOLIC_REASONERS)


@dataclass(frozen=True)
class Moved:
    """What a watch's examples did to a decision."""

    untaught: Label
    pieces: tuple[Piece, ...]  # Those that are like the examples.
    step: str


@dataclass(frozen=True)
class Decision:
    probabilities: dict[Label, float]
    selection: Selection
    wording: Wording
    judgements: dict[str, Judgement]  # Of those that decided it.
    moved: Moved | None = None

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
        self.has_reader = reasoner in (DEFAULT, CROSS_ENCODER)
        self._mode = reasoner
        self._patterns = patterns
        self._models = models

    def warm_up(self) -> None:
        if self.has_reader:
            self._cascade.warm_up()

    def decide(self, selection: Selection, wording: Wording) -> Decision:
        deciders = self._combiner.reasoners if self._combiner else [self._mode]
        judgements = self.judge(selection, wording, deciders) if selection.pieces else {}
        if self._combiner is None:
            alone = judgements.get(self._mode, Judgement())
            shares = np.array(
                [alone.entailed, max(1 - alone.entailed - alone.contradicted, 0), alone.contradicted]
            )
        elif judgements:
            shares = _hedged(self._combiner.probabilities(features_of(judgements)), selection)
        else:
            shares = self._combiner.silence
        probabilities = dict(zip(Label, (shares / shares.sum()).tolist(), strict=True))
        return Decision(probabilities, selection, wording, judgements)

    @sharing()
    def judge(self, selection: Selection, wording: Wording, names: Iterable[str]) -> dict[str, Judgement]:
        judgements = {}
        for name in names:
            if name == CROSS_ENCODER:
                premise = wording.passage(selection.pieces).text
                judgements[name] = self._cascade.judge(premise, wording.text, selection.relevance)
            else:
                judgements[name] = self._reasoners[name].judge(selection.premise, wording.hypothesis)
        return judgements

    def second_opinions(self, decision: Decision) -> dict[str, Judgement]:
        """Of the reasoners that had no say, for a proof."""
        silent = [name for name in _PROVERS if name not in decision.judgements and self._mode == DEFAULT]
        return self.judge(decision.selection, decision.wording, silent)

    def states(self, piece: Piece, wording: Wording) -> bool:
        """Whether the piece, by itself, says what the hypothesis says. It is a quick look."""
        if self.has_reader:
            view = self._cascade.glance(wording.passage([piece]).text, wording.text)
        else:
            view = self._reasoners["natural_logic"].judge(Premise((piece.move,)), wording.hypothesis)
        return view.label == Label.ENTAILED

    def read(self, premise: str, hypothesis: str) -> dict[Label, float]:
        """The reader's probabilities for texts that are in its form already."""
        judgement = self._cascade.judge(premise, hypothesis)
        shares = judgement.entailed, 1 - judgement.entailed - judgement.contradicted, judgement.contradicted
        return dict(zip(Label, shares, strict=True))

    def confirms(self, premise: str, hypothesis: str) -> float:
        """The probability of `entailed` from the base size alone, which has learned to check claims."""
        return self._cascade.check(premise, hypothesis).entailed

    def impression(self, premise: str, ending: str, hypothesis: str) -> tuple[Floats, Floats]:
        """The reader's vectors for the end of a premise and for the hypothesis. With no reader, empty."""
        nothing = np.empty(0, np.float32)
        return (
            self._cascade.impression(premise, ending, hypothesis) if self.has_reader else (nothing, nothing)
        )

    def tagged(self, passage: Passage, before: str, after: str) -> dict[str, float]:
        """The values that the reader would put between two texts, surest first."""
        return tagged_values(passage, self._cascade.tag(passage.text, before, after))

    @cached_property
    def writer(self) -> Writer:
        return Writer(find_adapter(WRITER, self._models))

    def values(self, selection: Selection, wording: Wording, variable: str) -> list[str]:
        """What the reader tags for one variable of a pattern, surest first."""
        return list(self.tagged(wording.passage(selection.pieces), *wording.around(variable)))

    @cached_property
    def _reasoners(self) -> dict[str, Reasoner]:
        reasoners: list[Reasoner] = [
            Alignment(self._models),
            NaturalLogic(),
            PatternReasoner(self._patterns),
            Overlap(),
        ]
        return {reasoner.name: reasoner for reasoner in reasoners}

    @cached_property
    def _cascade(self) -> Cascade:
        return Cascade(self._models)

    @cached_property
    def _combiner(self) -> Combiner | None:
        combines = self._mode in (DEFAULT, SYMBOLIC)
        return Combiner.read(weight_file(combiner_file(self._mode), self._models)) if combines else None
