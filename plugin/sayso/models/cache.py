"""The cache folder. An entry appears whole or not at all, whoever else is making it."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from sayso.errors import SaysoError
from sayso.settings import settings


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """The folder `name`, which `make` fills if it is missing. A complete cache may be read-only."""
    folder = settings.cache_dir / name
    if folder.is_dir():
        return folder
    partial = folder.with_name(f"{name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                make(partial)
                partial.rename(folder)
    except OSError as error:
        raise SaysoError(
            f"Could not put {name} in {settings.cache_dir}: {error}. Check the network and that folder, or "
            "run `sayso download --to FOLDER` on another machine and set SAYSO_CACHE_DIR to a copy."
        ) from error
    return folder
