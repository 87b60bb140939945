"""Labelled fragments, and the accuracy of the fragment classifier on them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sayso.evaluation.annotated import read_lines
from sayso.language.taxonomy import Nsu

FORMAT = 1


@dataclass(frozen=True, slots=True)
class LabelledFragment:
    """The last of the turns is the one with the class; None is for a full sentence."""

    turns: tuple[tuple[str, str], ...]
    nsu: Nsu | None

    def to_dict(self) -> dict[str, Any]:
        turns = [{"speaker": speaker, "text": text} for speaker, text in self.turns]
        return {"format": FORMAT, "turns": turns, "nsu": self.nsu}

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> LabelledFragment:
        if record.get("format", FORMAT) != FORMAT:
            raise ValueError(
                f"format {record['format']!r} is not the {FORMAT} that this version of Sayso reads"
            )
        turns = tuple((str(turn["speaker"]), (turn["text"] or "").strip()) for turn in record["turns"])
        if not turns or not turns[-1][1]:
            raise ValueError("the last turn is blank")
        return cls(turns, None if record["nsu"] is None else Nsu(record["nsu"]))


def read_fragments(path: Path) -> list[LabelledFragment]:
    return read_lines(path, LabelledFragment.from_dict)
