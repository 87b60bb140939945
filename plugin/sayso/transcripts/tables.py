"""CSV and TSV: a header, then a turn a row."""

import csv
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from sayso.errors import SaysoError
from sayso.transcripts.fields import layout_of, names_for
from sayso.transcripts.rows import Rows
from sayso.transcripts.transcript import MOST_TITLE_LINES, Source, Transcript, as_typed

_DELIMITERS = ",;\t|"


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    top = list(islice(stream, MOST_TITLE_LINES))
    if not any(line.strip() for line in top):
        return
    start, delimiter = _find_header(top, source)
    for number, line in enumerate(top[:start], 1):
        if line.strip(f'{_DELIMITERS}" \n'):
            source.leave_out(f"line {number}", "a title above the header")
    records = _records(map(as_typed, chain(top[start:], stream)), delimiter, start, source)
    place, header = next(records)
    try:
        layout_of(tuple(header))
    except SaysoError as error:
        raise source.error(place, str(error)) from None
    rows = Rows(source)
    for place, cells in records:
        if cells != header:  # Joined files repeat their header.
            _check_width(cells, header, delimiter, place, source)
            rows.add(place, dict(zip(header, cells, strict=False)))
    yield from rows.transcripts(source.default_id)


def _find_header(lines: list[str], source: Source) -> tuple[int, str]:
    """The header is the first line that some delimiter splits into a speaker's and a text's column."""
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            names = line.split(delimiter)
            if names_for("speaker", names) and names_for("text", names):
                return index, delimiter
    raise source.error(
        "line 1", "there is no header that names the columns. Call one 'speaker' and another 'text'."
    )


def _records(
    lines: Iterator[str], delimiter: str, above: int, source: Source
) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    place = f"line {above + 1}"
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield place, cells
            place = f"line {above + reader.line_num + 1}"
    except csv.Error as error:
        raise source.error(
            place,
            f"a cell is too long, or its quotation marks do not pair up ({error}). "
            'Put the whole cell in quotation marks, and write each one inside it twice: "".',
        ) from None


def _check_width(cells: list[str], header: list[str], delimiter: str, place: str, source: Source) -> None:
    width = max(position for position, name in enumerate(header, 1) if name.strip())
    if len(cells) < width or any(cell.strip() for cell in cells[width:]):
        raise source.error(
            place,
            f"the header has {width} columns and this row has {len(cells)}. Give every row every cell, "
            f"and put a cell that holds {delimiter!r} or a line break in quotation marks.",
        )
