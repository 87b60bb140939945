"""CSV and TSV: a header, then a turn a row."""

import csv
from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from sayso.errors import SaysoError
from sayso.language.cast import is_role
from sayso.transcripts import exports
from sayso.transcripts.named_fields import NAME_THEM
from sayso.transcripts.structured.fields import layout_of, names_for
from sayso.transcripts.structured.records import Placed, TableRow, conversations
from sayso.transcripts.transcript import MOST_TITLE_LINES, Source, Transcript, as_typed

_DELIMITERS = ",;\t|"
_LONGEST_CELL = 2**31 - 1


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    lines = list(map(as_typed, stream))
    if not any(line.strip() for line in lines):
        return
    usual_limit = csv.field_size_limit(_LONGEST_CELL)  # One long cell must not cost the table.
    try:
        rows = list(_CsvTable(lines, source).rows())
    finally:
        csv.field_size_limit(usual_limit)
    yield from conversations(rows, source)


class _CsvTable:
    def __init__(self, lines: list[str], source: Source) -> None:
        self._lines, self._source = lines, source
        self._top, self._delimiter, self._header = _find_header(lines[:MOST_TITLE_LINES], source)
        self._width = max(position for position, name in enumerate(self._header, 1) if name.strip())
        for number, line in enumerate(lines[: self._top], 1):
            if line.strip(f'{_DELIMITERS}" \n'):
                source.leave_out(f"line {number}", "a title above the header")
        # Each name stands for itself, so that the speaker's column is known by whichever name picked it.
        columns = {name: name for name in self._header}
        names = source.fields.applied(columns, columns)
        try:
            self._speaker = names.get(layout_of(tuple(names)).speaker or "", "")
        except SaysoError as error:
            raise source.error(f"line {self._top + 1}", str(error)) from None
        self._speakers = self._speakers_on(lines[self._top + 1 :])

    def rows(self) -> Iterator[Placed]:
        start = self._top + 1
        while start < len(self._lines):
            place = f"line {start + 1}"
            try:
                cells, length = self._row_at(start, place)
                if any(cell.strip() for cell in cells) and cells != self._header:  # Joined files repeat it.
                    self._check_width(cells)
                    yield place, TableRow(zip(self._header, cells, strict=False))
            except SaysoError as error:
                length = 1
                yield place, error
            start += length

    def _row_at(self, start: int, place: str) -> tuple[list[str], int]:
        """A row's cells, and how many lines they take. Many programs write TSV with no quoting at all."""
        may_be_unquoted = self._delimiter == "\t"
        rest = (self._lines[index] for index in range(start, len(self._lines)))
        reader = csv.reader(rest, delimiter=self._delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error as error:
            if may_be_unquoted:
                return self._split(self._lines[start]), 1
            raise SaysoError(
                f"a cell's quotation marks do not pair up ({error}). "
                'Put the whole cell in quotation marks, and write each one inside it twice: "".'
            ) from None
        if reader.line_num > 1 and self._are_rows(self._lines[start : start + reader.line_num]):
            if may_be_unquoted:
                self._source.note(
                    place, "a quotation mark that would join rows was read as part of the text."
                )
                return self._split(self._lines[start]), 1
            self._source.note(
                place, 'what look like rows were read as one quoted cell. If they are rows, mend its stray ".'
            )
        return cells, reader.line_num

    def _are_rows(self, lines: list[str]) -> bool:
        """Whether the lines that a pair of quotation marks joins could each be a turn."""
        first, *rest = (self._speaker_on(line) for line in lines if line.strip())
        inside = self._speakers_on(lines)

        def is_speaker(name: str) -> bool:
            is_known = name == first or self._speakers[name] > inside[name]
            return is_known or is_role(name) or (self._delimiter == "\t" and name[0].isupper())

        return all([first, *rest]) and any(map(is_speaker, rest))

    def _speakers_on(self, lines: list[str]) -> Counter[str]:
        return Counter(self._speaker_on(line) for line in lines if line.count('"') % 2 == 0)

    def _speaker_on(self, line: str) -> str:
        """The speaker's cell, or blank unless the line is a whole row by itself."""
        cells = self._split(line)
        row = dict(zip(self._header, cells, strict=False)) if self._fits(cells) else {}
        return row.get(self._speaker, "").strip()

    def _split(self, line: str) -> list[str]:
        return line.rstrip("\n").split(self._delimiter)

    def _fits(self, cells: list[str]) -> bool:
        return len(cells) >= self._width and not any(cell.strip() for cell in cells[self._width :])

    def _check_width(self, cells: list[str]) -> None:
        if not self._fits(cells):
            raise SaysoError(
                f"the header has {self._width} columns and this row has {len(cells)}. Give every row every "
                f"cell, and put a cell that holds {self._delimiter!r} or a line break in quotation marks."
            )


def _find_header(lines: list[str], source: Source) -> tuple[int, str, list[str]]:
    """The first line that some delimiter splits into a speaker's and a text's column, or an export's."""
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            header = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            record = {name: name for name in header}
            names = source.fields.applied(record, record)
            is_export = exports.shape_of(exports.snake_case_keys(record), exports.ROWS)
            has_turns = names_for("speaker", names) and names_for("text", names)
            if (has_turns or is_export) and source.fields.are_in(record):
                return index, delimiter, header
    wanted = source.fields.listed() or "the speaker's and the text's columns"
    raise source.error("line 1", f"there is no header that names {wanted}. {NAME_THEM}")
