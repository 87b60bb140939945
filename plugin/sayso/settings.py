"""Settings that hold for the whole process."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from sayso.errors import SaysoError

# On inputs as short as a turn, more threads than this only wait for each other.
_MOST_USEFUL_THREADS = 4


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class Settings:
    threads: int
    cache_dir: Path
    pipeline: str | None


settings = Settings(
    threads=min(usable_cores(), _MOST_USEFUL_THREADS),
    cache_dir=Path(os.environ.get("SAYSO_CACHE_DIR") or user_cache_path("sayso")).expanduser(),
    pipeline=os.environ.get("SAYSO_SPACY_PIPELINE"),
)


def configure(
    *,
    threads: int | None = None,
    cache_dir: str | os.PathLike[str] | None = None,
    pipeline: str | None = None,
) -> None:
    """Cap the threads of a model call, or name the models' folder or a spaCy pipeline."""
    if threads is not None:
        if not isinstance(threads, int) or threads < 1:
            raise SaysoError(f"threads={threads!r} is not a thread count. Give a whole number from 1 up.")
        settings.threads = threads
    if cache_dir is not None:
        settings.cache_dir = Path(cache_dir).expanduser()
    if pipeline is not None:
        settings.pipeline = pipeline
