"""The transcript files under some paths."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sayso.errors import SaysoError
from sayso.transcripts.exports.slack import is_list_of_workspace
from sayso.transcripts.formats import EXTENSIONS
from sayso.transcripts.transcript import Source


def archive_files(
    paths: Sequence[str], *, any_extension: bool = False, but: Sequence[Path] = ()
) -> list[str]:
    """The named files, and each folder's transcripts in order of name, without repeats.

    Files in `but` are skipped inside folders. It warns of what it leaves out, and raises if nothing is left.
    """
    passed_over = {path.resolve() for path in but}
    files: dict[Path, str] = {}
    for path in paths:
        if not Path(path).is_dir():
            files.setdefault(Path(path).resolve(), path)
            continue
        folder = Source(Path(path))
        for file in _walk(Path(path), folder):
            if file.resolve() in passed_over or is_list_of_workspace(file):
                continue
            if any_extension or file.suffix.lower() in EXTENSIONS:
                files.setdefault(file.resolve(), str(file))
            else:
                folder.leave_out(file.name, "a file without a transcript's extension (--format reads all)")
        folder.warn()
    if not files:
        raise SaysoError(f"{', '.join(paths)} holds no transcripts. They end in {', '.join(EXTENSIONS)}.")
    return list(files.values())


def _walk(top: Path, source: Source) -> Iterator[Path]:
    def cannot_list(error: OSError) -> None:
        source.leave_out(error.filename, f"a folder that cannot be listed ({error.strerror})")

    for parent, folders, names in os.walk(top, onerror=cannot_list):
        folders[:] = _visible(folders)
        yield from (Path(parent, name) for name in _visible(names))


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))
