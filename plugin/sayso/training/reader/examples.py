"""Cases as the tokens that the reader is served, with what it should say of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sayso.conversation.query import Query
from sayso.evaluation.cases import Case
from sayso.evaluation.replay import records
from sayso.inference.evidence.rendering import Passage, Wording, inert
from sayso.inference.evidence.timing import Timing
from sayso.language.clauses import VARIABLE
from sayso.models.deberta import BEGIN, INSIDE, OUTSIDE, encode_pair, offsets_of
from sayso.profiles.lines import check_of
from sayso.training.derived import UNRELATED

_LONGEST = 256  # Tokens. The few longer ones would cost the most time.
_DOUBT = 0.01  # Some labels are wrong, and a model that is never in doubt never asks the next for help.


@dataclass(frozen=True)
class Example:
    tokens: Sequence[int]
    label: str
    tags: Sequence[int] = ()  # For each token of the premise, if the hypothesis has a hole.
    doubt: float = _DOUBT  # The probability that the label should leave to the others.
    taught: Sequence[float] = ()  # The teacher's logits, which take the label's place.


def served(cases: Iterable[Case], models: Path | None = None) -> list[Example]:
    """A case with no evidence never reaches the reader, so it makes no example."""
    examples = _examples(sorted(cases, key=lambda case: case.turns), models)
    return [example for example in examples if len(example.tokens) <= _LONGEST]


def checks(cases: Iterable[Case]) -> list[Example]:
    """Each hypothesis as a claim that was written for the last turn."""
    return [Example(encode_pair(*check_of(case.turns, case.hypothesis)), case.label) for case in cases]


def _examples(cases: Sequence[Case], models: Path | None) -> Iterator[Example]:
    for case, record in records(cases, models):
        query = Query(case.hypothesis)
        search = query.search(record)
        # A false lead is mostly met by itself. Only an unrelated case's label holds for each of its turns.
        alone = search.faint_turns()[:1] if case.category == UNRELATED else []
        for pieces in filter(None, dict.fromkeys(one.pieces for one in [search.select(), *alone])):
            timing = Timing.of(pieces, record.moments, record.now())
            wording = replace(query.wording(record), timing=timing)
            passage = wording.passage(pieces)
            if case.values is None:
                yield Example(encode_pair(passage.text, wording.text), case.label)
            elif (tags := _tags(passage, wording, case.values)) is not None:
                around = wording.around(VARIABLE.findall(case.hypothesis)[0])
                yield Example(encode_pair(passage.text, *around), case.label, tags)


def _tags(passage: Passage, wording: Wording, values: Sequence[str]) -> list[int] | None:
    """Every place where a value stands is tagged. Nothing, if one of them is not in the evidence."""
    offsets = offsets_of(passage.text)
    tags = [OUTSIDE] * len(offsets)
    for value in values:
        shown = re.escape(inert(wording.cast.with_aliases(value, roles=False)))
        places = list(re.finditer(rf"(?<!\w){shown}(?![\w:])", passage.text, re.IGNORECASE))
        if not places:
            return None
        for place in places:
            inside = [
                i for i, (start, stop) in enumerate(offsets) if start < place.end() and stop > place.start()
            ]
            for i in inside:
                tags[i] = BEGIN if i == inside[0] else INSIDE
    return tags
