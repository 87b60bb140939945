"""The cache folder. An entry appears whole or not at all, whoever else is making it.

A whole entry is never changed or removed: another project, or another version of Sayso, may depend on it.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from sayso.errors import SaysoError
from sayso.settings import settings


def cached(name: str, make: Callable[[Path], None], *, resume: bool = False) -> Path:
    """The folder `name`, which `make` fills if it is missing. A complete cache may be read-only.

    With `resume`, `make` finds what an interrupted call has left.
    """
    folder = settings.cache_dir / name
    if not folder.is_dir():
        with _locked(name) as partial:
            if not folder.is_dir():
                if not resume:
                    shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir(exist_ok=True)
                make(partial)
                partial.rename(folder)
    return folder


@contextmanager
def borrowed(name: str, make: Callable[[Path], None]) -> Iterator[Path]:
    """The entry if there is one, or else a folder that lasts for the block. `make` must be able to resume."""
    folder = settings.cache_dir / name
    with _locked(name) as partial:
        if folder.is_dir():
            yield folder
        else:
            partial.mkdir(exist_ok=True)
            make(partial)
            yield partial
            shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def _locked(name: str) -> Iterator[Path]:
    """The place where the entry is made, which no other process touches during the block."""
    try:
        settings.cache_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(settings.cache_dir / f"{name}.lock"):
            yield settings.cache_dir / f"{name}.partial"
    except OSError as error:
        raise SaysoError(
            f"Could not put {name} in {settings.cache_dir}: {error}. Check the network and that folder, or "
            "run `sayso download --to FOLDER` on another machine, with --models if you have your own, and "
            "set SAYSO_CACHE_DIR to a copy."
        ) from error
