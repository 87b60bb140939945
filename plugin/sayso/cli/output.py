"""What commands print, and the statuses that they end with."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Any

from sayso.results import Evidence, plain

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class ExitStatus(IntEnum):
    OK = 0
    INCOMPLETE = 1
    MISTAKE = 2
    CONTRADICTED = 3
    UNKNOWN = 4


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(_inert(line))


def print_json(result: object) -> None:
    print(json.dumps(plain(result), indent=2))


def print_report(report: object, lines: Iterable[str], as_json: bool) -> None:
    if as_json:
        print_json(report)
    else:
        print_lines(lines)


def complain(message: str) -> None:
    print("sayso:", "\n".join(map(_inert, message.split("\n"))), file=sys.stderr)


def evidence_lines(evidence: Iterable[Evidence]) -> Iterator[str]:
    for piece in evidence:
        reading = f" -> {piece.reading}" if piece.reading not in (None, piece.quote) else ""
        yield f'  turn {piece.turn}, {piece.speaker}: "{piece.quote}"{reading}'


def accuracy_of(report: Mapping[str, Any]) -> str:
    low, high = report["interval"]
    count = f" of {report['count']:,}" if "count" in report else ""
    return f"{report['accuracy']:.1%}{count} (95% interval {low:.1%} to {high:.1%})"


def _inert(line: str) -> str:
    """The line without control characters, so that typed text cannot steer the terminal."""
    return _CONTROL.sub(" ", line)
