"""Labelled fragments: the project's own, a user's own, and those that other corpora's labels imply."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from sayso.english.lists import LISTS
from sayso.evaluation.annotated import read_lines
from sayso.evaluation.fragments import LabelledFragment
from sayso.language.taxonomy import Nsu
from sayso.language.text.spelling import key_of
from sayso.training.typed import written

_PER_CLASS = 40  # From each corpus. Their labels are only implied, so they must not outvote the written ones.
_FULL_SENTENCES = 500
_CLAUSE = re.compile(
    r"\b(i|you|he|she|it|we|they|there|is|are|was|were|do|does|did|have|has|can|will)\b|'", re.I
)
_STATEMENT = re.compile(r"(i|he|she|we|they|my \w+|the \w+ (is|was|are)) \w+ \w+", re.I)
# MRDA's tags, with the class that a short utterance has when it carries one.
_MRDA = {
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


def corpus_fragments(data: Path) -> list[LabelledFragment]:
    """A sample of each class from each corpus. SwDA's tags would serve too, but it is non-commercial."""
    sources = (("acts/mrda.train", _mrda), ("ellipsis/gecor", _gecor), ("ellipsis/sluice.train", _sluice))
    found = []
    for name, convert in sources:
        by_class = defaultdict(list)
        for record in read_lines(data / "corpora" / f"{name}.jsonl.gz", dict):
            for fragment in convert(record):
                by_class[fragment.nsu].append(fragment)
        for nsu, fragments in by_class.items():
            found += Random(0).sample(fragments, min(len(fragments), _PER_CLASS if nsu else _FULL_SENTENCES))
    return found


def _is_phrase(text: str) -> bool:
    return 0 < len(_keys(text)) <= 5 and not _CLAUSE.search(text)


def _keys(text: str) -> Sequence[str]:
    return [key for key in map(key_of, text.split()) if key]


def _mrda(meeting: dict[str, Any]) -> Iterator[LabelledFragment]:
    rows = [row for row in meeting["utterances"] if row["raw_act"]]
    for before, row in pairwise(rows):
        turns = tuple((r["speaker"], r["text"].replace("==", "...")) for r in (before, row))
        nsu = _MRDA.get(row["raw_act"])
        if "|" in before["text"] + row["text"] or not 4 <= len(_keys(before["text"])) <= 16:
            continue
        if row["raw_act"] == "s" and _STATEMENT.match(row["text"]) and len(_keys(row["text"])) <= 7:
            yield LabelledFragment(turns, None)
        elif (
            nsu
            and _is_phrase(row["text"])
            and (before["speaker"] == row["speaker"]) == (nsu is Nsu.CHECK_QUESTION)
        ):
            is_finished = before["text"].endswith(".")
            if (nsu is Nsu.FILLER and before["text"].endswith("==")) or (
                nsu is not Nsu.FILLER and is_finished
            ):
                yield LabelledFragment(turns, nsu)


def _gecor(dialogue: dict[str, Any]) -> Iterator[LabelledFragment]:
    for before, turn in pairwise(dialogue["turns"]):
        question, reply = re.split(r"(?<=[.?!])\s+", before["system"].strip())[-1], turn["user"].strip()
        turns, keys = (("bot", question), ("user", reply)), _keys(reply)
        if not question.endswith("?") or not keys or re.search(r"[.?!] ", reply):
            continue
        if _STATEMENT.match(reply) or (
            keys[0] in LISTS["auxiliaries"] | {"what"} and len(keys) > 4 and "about" not in keys
        ):
            yield LabelledFragment(turns, None)
        elif turn["ellipsis"] and _is_short_answer(question, reply):
            yield LabelledFragment(turns, Nsu.SHORT_ANSWER)


def _is_short_answer(question: str, reply: str) -> bool:
    asks_wh = key_of(question.split()[0]) in LISTS["wh_words"]
    return asks_wh and _is_phrase(reply) and LISTS["wh_words"].isdisjoint(_keys(reply))


def _sluice(record: dict[str, Any]) -> Iterator[LabelledFragment]:
    question, answer = record["question"].rstrip("? ") + "?", record["answer"]
    turns, keys = (("P", question), ("Q", answer)), _keys(answer)
    yield LabelledFragment((*turns, ("P", record["nsu"].rstrip("? ") + "?")), Nsu.SLUICE)
    if keys in (["yes"], ["no"]):
        yield LabelledFragment(turns, Nsu.AFFIRMATIVE_ANSWER if keys == ["yes"] else Nsu.REJECTION)
    elif _is_short_answer(question, answer):
        yield LabelledFragment(turns, Nsu.SHORT_ANSWER)
