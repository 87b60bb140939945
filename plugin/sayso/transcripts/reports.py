"""Write a scan's verdicts, a line for each conversation and watch."""

import csv
import json
from typing import TextIO

from sayso.results import Verdict

FORMAT = 1
_COLUMNS = ("file", "conversation", "watch", "label", "probability", "turn", "speaker", "quote", "reading")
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
        stream.write(",".join(_COLUMNS) + "\n")

    def write(self, file: str, conversation: str, watch: str, verdict: Verdict) -> None:
        best = verdict.evidence[0] if verdict.evidence else None
        evidence = (best.turn, best.speaker, best.quote, best.reading or "") if best else ("",) * 4
        probability = round(verdict.probabilities[verdict.label], 3)
        cells = (file, conversation, watch, verdict.label.value, probability, *evidence)
        self._writer.writerow(map(_as_text, cells))


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
