"""Labelled fragments: the project's own, and those that a corpus's dialogue acts imply."""

import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from sayso.evaluation.annotated import read_lines
from sayso.evaluation.fragments import LabelledFragment
from sayso.language.taxonomy import Nsu
from sayso.training.typed import written

_PER_CLASS = 40  # The corpus's labels are only implied, so they must not outvote the written ones.
_FULL_SENTENCES = 500
_CLAUSE = re.compile(
    r"\b(i|you|he|she|it|we|they|there|is|are|was|were|do|does|did|have|has|can|will)\b|'", re.I
)
_STATEMENT = re.compile(r"(i|he|she|we|they|my \w+|the \w+ (is|was|are)) \w+ \w+", re.I)
# MRDA's tags, with the class that a short utterance has when it carries one.
_CLASSES = {
    "s": None,
    "s^bk": Nsu.PLAIN_ACKNOWLEDGEMENT,
    "b": Nsu.PLAIN_ACKNOWLEDGEMENT,
    "s^bk^m": Nsu.REPEATED_ACKNOWLEDGEMENT,
    "s^m": Nsu.REPEATED_ACKNOWLEDGEMENT,
    "s^ba": Nsu.FACTUAL_MODIFIER,
    "s^2": Nsu.FILLER,
    "s^ar": Nsu.REJECTION,
    "qy^d^f^g^rt": Nsu.CHECK_QUESTION,
    "qy^d^f^g": Nsu.CHECK_QUESTION,
}


def written_fragments() -> list[LabelledFragment]:
    return [
        LabelledFragment(
            tuple((row.speaker, row.text) for row in rows), None if name == "none" else Nsu(name)
        )
        for name, rows in written("fragments.txt")
    ]


def corpus_fragments(data: Path | None) -> list[LabelledFragment]:
    """A sample of each class from MRDA's meetings. SwDA's tags would serve too, but it is non-commercial."""
    if data is None:
        return []
    by_class = defaultdict(list)
    for meeting in read_lines(data / "corpora/acts/mrda.train.jsonl.gz", dict):
        for before, row in pairwise(meeting["utterances"]):
            if _is_example(before, row):
                turns = tuple((r["speaker"], r["text"].replace("==", "...")) for r in (before, row))
                nsu = _CLASSES[row["raw_act"]]
                by_class[nsu].append(LabelledFragment(turns, nsu))
    found = []
    for nsu, fragments in by_class.items():
        found += Random(0).sample(fragments, min(len(fragments), _PER_CLASS if nsu else _FULL_SENTENCES))
    return found


def _is_example(before: dict[str, Any], row: dict[str, Any]) -> bool:
    """Whether the row surely has the class that its tag implies. "|" joins two acts, and "==" breaks off."""
    earlier, text = before["text"], row["text"]
    if row["raw_act"] not in _CLASSES or "|" in earlier + text or not 4 <= _length(earlier) <= 16:
        return False
    if (nsu := _CLASSES[row["raw_act"]]) is None:
        return _STATEMENT.match(text) is not None and _length(text) <= 7
    is_phrase = 0 < _length(text) <= 5 and not _CLAUSE.search(text)
    has_its_speaker = (before["speaker"] == row["speaker"]) == (nsu is Nsu.CHECK_QUESTION)
    return is_phrase and has_its_speaker and earlier.endswith("==" if nsu is Nsu.FILLER else ".")


def _length(text: str) -> int:
    return len(re.findall(r"\w\S*", text))
