"""JSON and JSON Lines, as values with their places."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, TextIO

from sayso.errors import SaysoError
from sayso.transcripts.structured.records import Placed, conversations, parts
from sayso.transcripts.transcript import Source, Transcript

_TOO_DEEP = "this JSON is nested too deeply. Give a list of turns."


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    try:
        yield from conversations(_items(stream), source)
    except RecursionError:
        raise source.error("line 1", _TOO_DEEP) from None


def _items(stream: TextIO) -> Iterator[Placed]:
    """A file whose first line is a whole value has one a line, whatever its extension, and is streamed."""
    lines = _numbered(stream, 1)
    for number, first in lines:
        place, value = _decode(first.rstrip(), number)
        if isinstance(value, SaysoError):
            yield from _document(first + stream.read(), number)
        else:
            yield from chain([(place, value)], (_decode(line.rstrip(), n) for n, line in lines))


def _document(text: str, first_line: int) -> list[Placed]:
    """One value over many lines, unless it turns out to be JSON Lines with a damaged first line."""
    place, value = _decode(text, first_line)
    if not isinstance(value, SaysoError):
        return parts("", value)
    lines = [(n, line.rstrip()) for n, line in _numbered(text.split("\n"), first_line)]
    whole = sum(line[0] + line[-1] in ("{}", "[]") for _, line in lines)
    return [_decode(line, n) for n, line in lines] if 2 * whole >= len(lines) else [(place, value)]


def _numbered(lines: Iterable[str], first: int) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, first) if line.strip())


def _decode(text: str, first_line: int) -> tuple[str, Any]:
    try:
        return f"line {first_line}", json.loads(text)
    except RecursionError:
        return f"line {first_line}", SaysoError(_TOO_DEEP)
    except ValueError as error:
        place = f"line {first_line + getattr(error, 'lineno', 1) - 1}"
        cause = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        return place, SaysoError(
            f"this is not valid JSON ({cause}). Mend it there, or export the file again."
        )
