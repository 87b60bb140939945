"""Measure acts, disfluencies and fragment classes through the public API."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from rapidfuzz.distance import Indel

from sayso.conversation import Conversation
from sayso.conversation.turns import Turn
from sayso.errors import SaysoError
from sayso.evaluation.accuracy import grouped, wilson
from sayso.evaluation.annotated import Row
from sayso.evaluation.fragments import LabelledFragment
from sayso.language.taxonomy import Act
from sayso.language.utterances.disfluency import REMOVED
from sayso.transcripts import Message

_PUNCTUATION = re.compile(r"[^\w\s'-]|(?<!\w)['-]+|['-]+(?!\w)")


def bare(text: str) -> str:
    """As a speech recogniser writes it: lower case, with punctuation only inside words."""
    return _PUNCTUATION.sub("", text.lower())


def score_annotated(
    dialogues: Sequence[Sequence[Row]], models: Path | None, *, stripped: bool
) -> dict[str, Any]:
    """Act accuracy leaves out continuations and non-verbal rows, as published figures do."""
    right: list[bool] = []
    words: Counter[tuple[bool, bool]] = Counter()
    for rows in dialogues:
        messages = [Message(row.speaker, bare(row.text) if stripped else row.text, False) for row in rows]
        turns = _turns(messages, models)
        for row, turn in zip(rows, turns, strict=True):
            if row.acts and row.continues is None and Act.NON_VERBAL not in row.acts:
                right.append(any(utterance.act in row.acts for utterance in turn.utterances))
            said = turn.text.split()
            if said and len(said) == len(row.disfl) and "?" not in row.disfl:
                kept = _kept(said, turn.utterances[0].fluent.split())
                fluent = [word for word, letter in zip(said, row.disfl, strict=True) if letter not in REMOVED]
                wanted = _kept(said, fluent)
                words.update((i not in wanted, i not in kept) for i in range(len(said)))
    found, missed, wrong = words[True, True], words[True, False], words[False, True]
    return {
        "acts": _accuracy(right),
        "removed_words": {
            "precision": found / max(1, found + wrong),
            "recall": found / max(1, found + missed),
            "f1": 2 * found / max(1, 2 * found + missed + wrong),
        },
    }


def score_fragments(fragments: Sequence[LabelledFragment], models: Path | None) -> dict[str, Any]:
    """The last turn counts as wrong if it was split into several utterances."""
    found = []
    for fragment in fragments:
        turns = _turns([Message(*turn) for turn in fragment.turns], models)
        found.append({utterance.nsu for utterance in turns[-1].utterances})
    right = [classes == {fragment.nsu} for fragment, classes in zip(fragments, found, strict=True)]
    by_class = grouped((str(f.nsu or "full_sentence"), ok) for f, ok in zip(fragments, right, strict=True))
    return {**_accuracy(right), "recall": {name: mean(own) for name, own in by_class.items()}}


def _turns(messages: Sequence[Message], models: Path | None) -> Sequence[Turn]:
    chat = Conversation(reasoner="symbolic", models=models)
    chat.extend(messages)
    return chat.turns


def _kept(said: list[str], fluent: list[str]) -> set[int]:
    """`fluent` does not say which of two like words it kept, so right and found are aligned alike."""
    blocks = Indel.editops(said, fluent).as_matching_blocks()
    return {i for block in blocks for i in range(block.a, block.a + block.size)}


def _accuracy(right: Sequence[bool]) -> dict[str, Any]:
    if not right:
        raise SaysoError("The file holds no labelled utterances. The format is in docs/utterances.md.")
    return {"count": len(right), "accuracy": mean(right), "interval": wilson(right)}
