"""Dialogues whose utterances carry acts and disfluency tags, in the format of docs/utterances.md."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sayso.errors import SaysoError
from sayso.evaluation.cases import numbered_lines
from sayso.language.taxonomy import Act

_ACTS = {name: act for act in Act for name in (act.value, act.tag)}
Record = TypeVar("Record")


@dataclass(frozen=True, slots=True)
class Row:
    speaker: str
    text: str
    acts: frozenset[Act]  # The acts that it may have: one if it was labelled, and none if nothing is known.
    disfl: str  # A letter for each word, "?" where it is not known.
    continues: int | None = None  # The row that it finishes.
    whole: bool = True  # Whether it is known to be a single utterance.


def read_annotated(path: Path) -> list[list[Row]]:
    return read_lines(path, lambda record: list(_rows(record["utterances"])))


def read_lines(path: Path, convert: Callable[[Any], Record]) -> list[Record]:
    """A file with a JSON object on each line, gzipped or not."""
    records = []
    for number, line in numbered_lines(path):
        try:
            records.append(convert(json.loads(line)))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise SaysoError(
                f"{path}, line {number}: {cause}. See docs/utterances.md for the format."
            ) from error
    return records


def _rows(utterances: list[dict[str, Any]]) -> Iterator[Row]:
    for utterance in utterances:
        words = utterance["text"].split()
        act = utterance.get("head_act") if utterance.get("act") == "+" else utterance.get("act")
        if act not in (None, "+", *_ACTS):
            raise ValueError(f"the act {act!r} is neither the name nor the tag of one of the 42")
        disfl = utterance.get("disfl") or "?" * len(words)
        if len(disfl) != len(words) or not set(disfl) <= set("ORFEDCA?"):
            raise ValueError(
                f"disfl {disfl!r} needs one of the letters ORFEDCA for each of {len(words)} words"
            )
        acts = frozenset([_ACTS[act]] if act in _ACTS else [])
        continues = utterance.get("continues", 0 if utterance.get("act") == "+" else None)
        yield Row(str(utterance["speaker"]), utterance["text"], acts, disfl.replace("C", "O"), continues)
