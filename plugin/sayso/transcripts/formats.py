"""Open a transcript and hand it to the reader of its format."""

import io
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TextIO

from sayso.errors import SaysoError
from sayso.labels import Name
from sayso.transcripts.transcript import Source, Transcript

STANDARD_INPUT = "-"
_ENCODING = "utf-8-sig"


class Format(Name):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"
    CSV = "csv"
    TSV = "tsv"
    VTT = "vtt"
    SRT = "srt"


EXTENSIONS = {
    **{f".{format}": format for format in Format},
    **dict.fromkeys((".txt", ".log", ".md"), Format.TEXT),
    ".ndjson": Format.JSONL,
}

_WITH_FIELDS = (Format.JSON, Format.JSONL, Format.CSV, Format.TSV)

# Imported on use, so that `sayso --help` waits for none of their libraries.
_READERS = {
    Format.TEXT: "text.plain_text",
    Format.JSON: "structured.json_files",
    Format.JSONL: "structured.json_files",
    Format.CSV: "structured.tables",
    Format.TSV: "structured.tables",
    Format.VTT: "text.captions",
    Format.SRT: "text.captions",
}


def read_transcripts(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    fields: Mapping[str, str] | None = None,
    on_error: Callable[[SaysoError], object] | None = None,
) -> list[Transcript]:
    """The conversations in a file, or in standard input for "-". The extension is the default format.

    `fields` names the column or key that holds any of "speaker", "text", "time", "id" and "turns".
    With `on_error`, a broken message costs only itself: a blank turn stands for it, and `on_error` gets
    each kind of error once, at the end of the file. A file with nothing to read still raises.
    """
    return list(stream_transcripts(path, format, fields=fields, on_error=on_error))


def stream_transcripts(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    fields: Mapping[str, str] | None = None,
    on_error: Callable[[SaysoError], object] | None = None,
) -> Iterator[Transcript]:
    """As `read_transcripts`, but each conversation comes as soon as it is known to be whole."""
    file = None if os.fspath(path) == STANDARD_INPUT else Path(path)
    source = Source(file, fields, is_forgiving=on_error is not None)
    found = False
    seen: Counter[str] = Counter()
    with _opened(file, source) as stream:
        chosen = _format_of(Path(path)) if format is None else named_format(format)
        reader = import_module(f"sayso.transcripts.{_READERS[chosen]}")
        for transcript in reader.read(stream, source):
            found = found or any(turn.text for turn in transcript.turns)
            seen[transcript.id] += 1
            is_first = seen[transcript.id] == 1
            yield transcript if is_first else replace(transcript, id=f"{transcript.id}#{seen[transcript.id]}")
    source.warn()
    failures = source.failures()
    if chosen in _WITH_FIELDS and (missing := source.fields.missing()):
        raise SaysoError(f"{source.name} has no field {missing}. Check the name.")
    if not found:
        empty = SaysoError(f"{source.name} holds no turns with any text. Give a transcript that has one.")
        raise failures[0] if failures else empty
    if on_error:
        for failure in failures:
            on_error(failure)


def named_format(name: str) -> Format:
    if (format := EXTENSIONS.get(f".{name}".lower())) is None:
        raise SaysoError(f"{name!r} is not a transcript format. Give one of: {', '.join(Format)}.")
    return format


def _format_of(file: Path) -> Format:
    if not file.suffix:
        return Format.TEXT
    if (format := EXTENSIONS.get(file.suffix.lower())) is None:
        raise SaysoError(
            f"{file}: {file.suffix} is not a transcript's extension. "
            f"Export it as one of {', '.join(Format)}, or say which it is with --format."
        )
    return format


@contextmanager
def _opened(file: Path | None, source: Source) -> Iterator[TextIO]:
    try:
        with file.open(encoding=_ENCODING) if file else _piped() as stream:
            yield stream
    except UnicodeDecodeError:
        raise SaysoError(
            f'{source.name} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8").'
        ) from None
    except OSError as error:
        raise SaysoError(f"{source.name} cannot be read: {error.strerror}. Check the path.") from None


@contextmanager
def _piped() -> Iterator[TextIO]:
    stream = io.TextIOWrapper(sys.stdin.buffer, _ENCODING)
    try:
        yield stream
    finally:
        stream.detach()  # Closing it would close the process's own input.
