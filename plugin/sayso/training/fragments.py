"""Train the fragment classifier with scikit-learn."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from sayso.discourse.dialogue import Dialogue
from sayso.evaluation.fragments import LabelledFragment
from sayso.language.cast import Cast
from sayso.language.fragments.classifier import CLASSES, FORMAT, FragmentModel
from sayso.language.fragments.features import features_of
from sayso.language.reader import read
from sayso.language.segment import RawTurn, Segment
from sayso.language.taxonomy import Nsu
from sayso.training.fragment_sources import corpus_fragments, written_fragments

OWN_WEIGHT = 5.0
_NEVER = -30.0  # The bias of a class that the examples lack.


class FragmentExample(NamedTuple):
    features: list[str]
    nsu: Nsu | None
    weight: float = 1.0


def utterances_of(
    turns: Iterable[tuple[str, str]], models: Path | None, *, whole_last: bool = False
) -> list[Segment]:
    """A dialogue's analysed utterances. `whole_last` keeps the last turn as one utterance."""
    cast, raw = Cast(), []
    for index, (speaker, text) in enumerate(turns):
        cast = cast.joined_by(speaker)
        raw.append(RawTurn(index, speaker, text, True, cast))
    if whole_last:
        raw[-1] = replace(raw[-1], segment=False)
    dialogue = Dialogue(models)
    return [dialogue.add(utterance).segment for turn in read(raw, (), models) for utterance in turn]


def features_at(utterances: Sequence[Segment], index: int) -> list[str]:
    """The features that the classifier had when it read that utterance."""
    utterance = utterances[index]
    place = index - 1 if utterance.antecedent is None else utterance.antecedent
    return features_of(utterance, utterances[place])


def examples_of(
    fragments: Iterable[LabelledFragment], weight: float, models: Path | None = None
) -> list[FragmentExample]:
    readings = ((utterances_of(f.turns, models, whole_last=True), f.nsu) for f in fragments)
    return [
        FragmentExample(features_at(utterances, len(utterances) - 1), nsu, weight)
        for utterances, nsu in readings
        if len(utterances) > 1  # What opens a dialogue is never classified.
    ]


def as_typed(fragments: Iterable[LabelledFragment]) -> Iterator[LabelledFragment]:
    """The same replies as they are typed in a chat: in lower case, with no full stops or commas."""
    for fragment in fragments:
        speaker, text = fragment.turns[-1]
        typed = text.lower().replace(",", "").rstrip(".!?" if fragment.nsu in (None, Nsu.SLUICE) else ".!")
        if typed != text:
            yield replace(fragment, turns=(*fragment.turns[:-1], (speaker, typed)))


def base_examples(data: Path | None) -> list[FragmentExample]:
    written = written_fragments()
    implied = examples_of(corpus_fragments(data), 0.4)
    return [*examples_of(written, 1.0), *examples_of(as_typed(written), 0.5), *implied]


def own_examples(fragments: Iterable[LabelledFragment]) -> list[FragmentExample]:
    """A user's labels are few, and are about the very dialogues that the model will meet."""
    return examples_of(fragments, OWN_WEIGHT)


def fitted(examples: Sequence[FragmentExample]) -> FragmentModel:
    vectoriser = CountVectorizer(analyzer=list, binary=True)
    table = vectoriser.fit_transform([example.features for example in examples])
    labels = [CLASSES.index(example.nsu) for example in examples]
    regression = LogisticRegression(C=1.0, max_iter=500)
    regression.fit(table, labels, [example.weight for example in examples])
    weights = np.zeros((table.shape[1], len(CLASSES)), np.float32)
    bias = np.full(len(CLASSES), _NEVER, np.float32)
    weights[:, regression.classes_], bias[regression.classes_] = regression.coef_.T, regression.intercept_
    return FragmentModel(
        {name: row for row, name in enumerate(vectoriser.get_feature_names_out())}, weights, bias
    )


def save(model: FragmentModel, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(out / "nsu.npz", weights=model.weights.astype(np.float16), bias=model.bias)
    description = {"format": FORMAT, "features": list(model.rows)}
    (out / "nsu.json").write_text(json.dumps(description, separators=(",", ":")), encoding="utf-8")
    return out / "nsu.npz"
