"""Real dialogues with Sayso's own labels. The labels name their dialogues, whose text is in `DATA`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from sayso.evaluation.annotated import read_lines
from sayso.evaluation.claim_cases import ClaimCase
from sayso.labels import Span, Topic
from sayso.profiles.lines import OTHER, SUBJECT, Line
from sayso.training.sources import CASES


def corpus_claims(data: Path) -> Iterator[ClaimCase]:
    @cache
    def dialogues(file: str) -> dict[str, Any]:
        path = data / "corpora" / "real" / f"{file}.jsonl.gz"
        return dict(read_lines(path, lambda record: (record["id"], record["turns"])))

    for block in (CASES / "corpus_claims.txt").read_text(encoding="utf-8").split("\n@ ")[1:]:
        heading, *labels = block.strip().splitlines()
        file, id, user = heading.split()
        turns = [(SUBJECT if t["speaker"] == user else OTHER, t["text"]) for t in dialogues(file)[id]]
        case = ClaimCase(file, turns)
        for turn, span, topic, text in (label.split(maxsplit=3) for label in labels):
            case.lines.setdefault(int(turn), []).append(Line(text, Span(span), Topic(topic)))
        yield case
