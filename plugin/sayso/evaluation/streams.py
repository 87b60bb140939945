"""Figures that need whole dialogues: false alarms, long conversations and profiles."""

import json
import random
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

from sayso.conversation import Conversation
from sayso.evaluation.accuracy import wilson
from sayso.evaluation.cases import Case, Part, numbered_lines
from sayso.evaluation.claims import holds
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.labels import Label
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import LARGE
from sayso.package_data import read_data

_DIALOGUES = 100
_BORROWED = 20


def unrelated_watches() -> list[str]:
    return list(read_data("sayso.evaluation", "unrelated_watches.yml"))


def false_alarms(data: Path) -> dict[str, Any]:
    """Every time that an unrelated watch leaves `unknown` in the held-out task dialogues."""
    alarms, turns = [], 0
    for dialogue in task_dialogues(data, Part.REPORT)[:_DIALOGUES]:
        chat = Conversation()
        for hypothesis in unrelated_watches():
            chat.watch(hypothesis, hypothesis)
        for speaker, text in dialogue.turns:
            changes = chat.add(speaker, text).changes
            alarms += [
                (c.verdict.label.value, c.name, text) for c in changes if c.verdict.label != Label.UNKNOWN
            ]
        turns += len(dialogue.turns)
    counts = Counter(label for label, *_ in alarms)
    return {
        "turns": turns,
        "entailed": counts["entailed"],
        "contradicted": counts["contradicted"],
        "alarms": alarms,
    }


def long_dialogues(data: Path) -> list[Any]:
    return [json.loads(line) for _, line in numbered_lines(data / "corpora" / "long" / "locomo.dev.jsonl.gz")]


def long_range(data: Path) -> dict[str, Any]:
    """LoCoMo's queries at the end, plus observations from its other dialogues as same-speaker negatives."""
    dialogues = long_dialogues(data)
    right, found, refused = [], [], []
    for dialogue in dialogues:
        chat = Conversation()
        chat.extend((turn["speaker"], turn["text"]) for turn in dialogue["turns"])
        for query in dialogue["queries"]:
            verdict = chat.ask(query["hypothesis"])
            is_true = query["label"] == Label.ENTAILED
            right.append(is_true == (verdict.label == Label.ENTAILED))
            if is_true:
                quoted = [dialogue["turns"][evidence.turn]["id"] for evidence in verdict.evidence[:3]]
                found.append(query["evidence"] in quoted)
        others = [other for other in dialogues if other is not dialogue]
        refused += [chat.ask(text).label != Label.ENTAILED for text in _borrowed(others, chat.speakers)]
    return {
        "queries": len(right),
        "accuracy": mean(right),
        "interval": wilson(right),
        "gold_turn_in_evidence": mean(found),
        "same_speaker_negatives": len(refused),
        "same_speaker_accuracy": mean(refused),
    }


def _borrowed(dialogues: list[Any], speakers: list[str]) -> list[str]:
    dice = random.Random(0)
    observations = [
        query["hypothesis"].replace(name, dice.choice(speakers))
        for dialogue in dialogues
        for name in sorted({turn["speaker"] for turn in dialogue["turns"]})
        for query in dialogue["queries"]
        if query["label"] == Label.ENTAILED and query["hypothesis"].startswith(name)
    ]
    return dice.sample(observations, _BORROWED)


def profile_recovery(cases: list[Case]) -> dict[str, Any]:
    """What the untuned large model can tell about the user from the profile alone."""
    judge = CrossEncoder(LARGE)
    said, true = [], []
    for case in cases:
        if "the user" not in case.hypothesis.lower():
            continue
        chat = Conversation()
        chat.extend(case.turns)
        is_entailed = holds([claim.text for claim in chat.profile("user")], case.hypothesis, judge)
        said += [case.label == Label.ENTAILED] * is_entailed
        true += [is_entailed] * (case.label == Label.ENTAILED)
    return {"entailed_hypotheses": len(true), "recall": mean(true), "precision": mean(said)}
