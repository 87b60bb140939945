"""Measure the readings of fragments against reference sentences, with an NLI model as the judge."""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from sayso.conversation import Conversation
from sayso.errors import SaysoError
from sayso.evaluation.accuracy import wilson
from sayso.evaluation.annotated import read_lines
from sayso.evaluation.fragments import LabelledFragment
from sayso.labels import Label
from sayso.language.taxonomy import Nsu
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import LARGE

# The classes that make a claim. The others ask or acknowledge, and have no one right wording.
JUDGED = (
    Nsu.SHORT_ANSWER,
    Nsu.AFFIRMATIVE_ANSWER,
    Nsu.REPEATED_AFFIRMATIVE_ANSWER,
    Nsu.REJECTION,
    Nsu.HELPFUL_REJECTION,
    Nsu.PROPOSITIONAL_MODIFIER,
    Nsu.BARE_MODIFIER_PHRASE,
    Nsu.CONJUNCT,
)


@dataclass(frozen=True, slots=True)
class ResolvedFragment:
    fragment: LabelledFragment
    resolved: str | None


def read_resolved(path: Path) -> list[ResolvedFragment]:
    cases = read_lines(
        path, lambda row: ResolvedFragment(LabelledFragment.from_dict(row), row.get("resolved"))
    )
    judged = [case for case in cases if case.resolved and case.fragment.nsu in JUDGED]
    if not judged:
        raise SaysoError(f'{path} holds no answer with a "resolved" sentence. See docs/discourse.md.')
    return judged


def top_reading(fragment: LabelledFragment, models: Path | None = None) -> str | None:
    """The likeliest reading of the last utterance that has one, in the last turn."""
    chat = Conversation(reasoner="symbolic", models=models)
    turns = [chat.add(speaker, text) for speaker, text in fragment.turns]
    return next((said.readings[0].text for said in reversed(turns[-1].utterances) if said.readings), None)


def score_readings(cases: list[ResolvedFragment], models: Path | None = None) -> dict[str, Any]:
    """A reading is right if it and the reference entail each other. Having none is wrong."""
    judge = CrossEncoder(LARGE)
    rows = []
    for case in cases:
        reading, resolved = top_reading(case.fragment, models), str(case.resolved)
        right = reading == resolved or (reading is not None and _equivalent(judge, reading, resolved))
        rows.append({"nsu": str(case.fragment.nsu), "reading": reading, "resolved": resolved, "right": right})
    results = [bool(row["right"]) for row in rows]
    classes = dict.fromkeys(row["nsu"] for row in rows)
    return {
        "count": len(rows),
        "accuracy": mean(results),
        "interval": wilson(results),
        "no_reading": mean(row["reading"] is None for row in rows),
        "classes": {nsu: mean(bool(row["right"]) for row in rows if row["nsu"] == nsu) for nsu in classes},
        "cases": rows,
    }


def _equivalent(judge: CrossEncoder, first: str, second: str) -> bool:
    labels = [judge.probabilities(*pair).argmax() for pair in ((first, second), (second, first))]
    return all(list(Label)[label] is Label.ENTAILED for label in labels)
