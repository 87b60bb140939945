"""Where a trained weight comes from: the user's own folder first, then the package."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from safetensors import SafetensorError

from sayso.errors import SaysoError

WEIGHTS = Path(__file__).parent / "weights"


def weight_file(name: str, models: Path | None = None) -> Path:
    if models is not None and (models / name).is_file():
        return models / name
    return WEIGHTS / name


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report whatever goes wrong in the block as a fault of this file."""
    try:
        yield
    except (
        OSError,
        ValueError,
        KeyError,
        TypeError,
        EOFError,
        BadZipFile,
        zlib.error,
        SafetensorError,
    ) as error:
        raise SaysoError(
            f"{path} is missing or damaged ({error}). Make it again with `sayso train`, or remove it."
        ) from error


def check_format(path: Path, found: object, known: object, *older: object) -> None:
    if found not in (known, *older):
        raise SaysoError(f"{path} has format {found!r}, not {known!r}. Upgrade Sayso, or train it again.")


@contextmanager
def open_arrays(path: Path, known_format: int) -> Iterator[Any]:
    with reading(path), np.load(path) as arrays:
        check_format(path, arrays["format"].item(), known_format)
        yield arrays
