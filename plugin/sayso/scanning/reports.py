"""Write a scan's verdicts, a line for each conversation and watch, and count them."""

import codecs
import csv
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TextIO

from sayso.labels import Label
from sayso.results import Verdict

FORMAT = 1
_HEADER = "file,conversation,watch,label,probability,turn,speaker,quote,reading"
_JSON_START = re.compile(rb'{"version": \d+, "file": ')
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


class JsonReport:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, file: str, conversation: str, watch: str, verdict: Verdict) -> None:
        line = {"version": FORMAT, "file": file, "conversation": conversation, "watch": watch}
        print(json.dumps(line | verdict.to_dict()), file=self._stream)


class CsvReport:
    """With the strongest evidence only, since a row has room for one quote."""

    def __init__(self, stream: TextIO) -> None:
        self._writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        print(_HEADER, file=stream)

    def write(self, file: str, conversation: str, watch: str, verdict: Verdict) -> None:
        evidence: tuple[object, ...] = ("",) * 4
        if verdict.evidence:
            best = verdict.evidence[0]
            evidence = best.turn, best.speaker, best.quote, best.reading or ""
        probability = round(verdict.probabilities[verdict.label], 3)
        cells = (file, conversation, watch, verdict.label.value, probability, *evidence)
        self._writer.writerow(map(_as_text, cells))


class Totals:
    def __init__(self) -> None:
        self.conversations = self.problems = 0
        self._labels: dict[str, Counter[Label]] = defaultdict(Counter)

    def add(self, verdicts: Mapping[str, Verdict]) -> None:
        self.conversations += 1
        for watch, verdict in verdicts.items():
            self._labels[watch][verdict.label] += 1

    def lines(self) -> Iterator[str]:
        yield f"conversations scanned: {self.conversations:,}; problems: {self.problems:,}"
        for watch, labels in self._labels.items():
            fired = labels[Label.ENTAILED]
            yield (
                f"  {watch}: {fired:,} entailed ({fired / self.conversations:.1%}), "
                f"{labels[Label.CONTRADICTED]:,} contradicted, {labels[Label.UNKNOWN]:,} unknown"
            )


def is_replaceable(path: Path) -> bool:
    """Whether the path holds nothing, or only an earlier report."""
    if not path.is_file():
        return True
    with path.open("rb") as stream:
        start = stream.readline(200).removeprefix(codecs.BOM_UTF8)
    return not start or start.startswith(_HEADER.encode()) or bool(_JSON_START.match(start))


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
