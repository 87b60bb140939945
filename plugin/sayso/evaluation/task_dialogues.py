"""The Schema-Guided Dialogue corpus, as streams of turns."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sayso.evaluation.cases import Part, numbered_lines

_SPEAKERS = {"USER": "user", "SYSTEM": "bot"}


@dataclass(frozen=True)
class TaskDialogue:
    id: str
    turns: tuple[tuple[str, str], ...]
    frames: tuple[list[Any], ...]  # For each turn, the corpus's acts and dialogue state by service.


def task_dialogues(data: Path, part: Part) -> list[TaskDialogue]:
    dialogues = []
    for number, line in numbered_lines(data / "corpora" / "task" / "sgd.dev.jsonl.gz"):
        if {0: Part.REPORT, 1: Part.COMBINER}.get(number % 8, Part.ADAPTER) == part:
            record = json.loads(line)
            turns = tuple((_SPEAKERS[turn["speaker"]], turn["utterance"]) for turn in record["turns"])
            frames = tuple(turn["frames"] for turn in record["turns"])
            dialogues.append(TaskDialogue(record["dialogue_id"], turns, frames))
    return dialogues
