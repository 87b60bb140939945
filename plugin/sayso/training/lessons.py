"""What the cross-encoders learn from, as tokens and labels."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sayso.evaluation.cases import Case, Part
from sayso.evaluation.replay import selections
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.inference.evidence.rendering import plain_transcript, render
from sayso.labels import Label
from sayso.models.arrays import softmax
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.training.derived import (
    evasions,
    hedges,
    interruptions,
    long_talks,
    prefixes,
    standing_queries,
    task_cases,
    unrelated_cases,
)
from sayso.training.sources import corpus_cases, own_cases, plain_cases

_PLAIN_CORPORA = {"circa": 5000, "med": 5000, "convent": 5000, "rte3": 5000, "woz": 300}
_SERVED_CORPORA = {"circa": 5500, "med": 5000, "convent": 5000, "rte3": 5000, "woz": 5000}
# Base learns these small corpora by heart. Doubt keeps it humble about their like, so that large is asked.
_DOUBT = {"convent": 0.12, "rte3": 0.04, "woz": 0.02}
_TASK_CASES = 500
_EVASIONS = 900
_SURE = 0.9
_PLAUSIBLY_UNKNOWN = 0.3


@dataclass(frozen=True)
class Example:
    tokens: Sequence[int]
    label: str
    doubt: float = 0.0  # The probability that the label should leave to the others.


def plain_corpora(data: Path) -> list[Example]:
    cases = [case for corpus, size in _PLAIN_CORPORA.items() for case in _sample(data, corpus, size, seed=0)]
    return _plain(cases, longest=200)


def plain_chats() -> list[Example]:
    return _plain(own_cases(Part.ADAPTER), longest=100)


def _plain(cases: Iterable[Case], longest: int) -> list[Example]:
    examples = (Example(encode_pair(*plain_transcript(c.turns, c.hypothesis)), c.label) for c in cases)
    return [example for example in examples if len(example.tokens) <= longest]


def served(cases: Iterable[Case]) -> list[Example]:
    """Premises exactly as they are served. A case with no evidence never reaches a model."""
    return [
        Example(encode_pair(render(selection.pieces), hypothesis.text), case.label)
        for case, selection, hypothesis in selections(cases)
        if selection.pieces
    ]


def served_corpus(data: Path, corpus: str) -> list[Example]:
    examples = served(_sample(data, corpus, _SERVED_CORPORA[corpus], seed=1))
    return [replace(example, doubt=_DOUBT.get(corpus, 0.0)) for example in examples]


def slot_values(data: Path) -> list[Example]:
    cases = [case for dialogue in task_dialogues(data, Part.ADAPTER)[::3] for case in task_cases(dialogue)]
    return served(sorted(random.Random(0).sample(cases, _TASK_CASES), key=lambda case: case.turns))


def plain_talk(data: Path) -> list[Example]:
    """Hard cases alone teach a model to doubt plain ones, and to take any reply for an answer."""
    own, plain = own_cases(Part.ADAPTER), plain_cases()
    dodged = evasions(own + _sample(data, "circa", 1000, seed=2), _EVASIONS)
    return served([*dodged, *interruptions(plain, own, 300), *hedges(own + plain, 170)])


def watched(data: Path, teacher: CrossEncoder) -> Iterator[Example]:
    """Random watches that pass the relevance gate, labelled by a tuned model. Most are false leads."""
    own, watches = own_cases(Part.ADAPTER), standing_queries()
    streams = [case for dialogue in task_dialogues(data, Part.ADAPTER)[::3] for case in prefixes(dialogue, 4)]
    cases = [
        *unrelated_cases(streams, watches, 8),
        *unrelated_cases(list(long_talks(own)), watches, 12),
        *unrelated_cases(own[::3], watches, 2),
    ]
    for example in served(cases):
        shares = dict(zip(Label, softmax(teacher.logits(example.tokens)), strict=True))
        if shares[Label.UNKNOWN] > _PLAUSIBLY_UNKNOWN:
            yield example
        else:
            yield from (replace(example, label=label.value) for label in Label if shares[label] > _SURE)


def everything(data: Path, teacher: CrossEncoder) -> list[Example]:
    own = own_cases(Part.ADAPTER)
    corpora = [example for corpus in _SERVED_CORPORA for example in served_corpus(data, corpus)]
    chats = served([*own, *long_talks(own)])
    return [*chats, *corpora, *slot_values(data), *plain_talk(data), *watched(data, teacher)]


def _sample(data: Path, corpus: str, size: int, seed: int) -> list[Case]:
    pool = corpus_cases(data, corpus, Part.ADAPTER)
    random.Random(seed).shuffle(pool)
    return pool[:size]
