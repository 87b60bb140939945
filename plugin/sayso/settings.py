"""Settings that hold for the whole process."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from platformdirs import user_cache_path

from sayso.errors import SaysoError

# On inputs as short as a turn, more threads than this only wait for each other.
_MOST_USEFUL_THREADS = 4
_QUOTA_FILES = {"sys/fs/cgroup": ["cpu.max"], "sys/fs/cgroup/cpu": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}


def usable_cores() -> int:
    """Those that the process may run on, as far as its CPU quota pays for whole ones."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min([cores, *cpu_quotas()]))


def cpu_quotas(root: Path = Path("/")) -> Iterator[int]:
    """In whole cores, of the process's control groups and those above them, in cgroup version 2 or 1."""
    groups = {Path()}  # A container sees its own group at the top.
    with suppress(OSError):
        for path in re.findall(r"(?m)^\d+:(?:|.*\bcpu\b.*?):/(.*)$", (root / "proc/self/cgroup").read_text()):
            groups |= {Path(path), *Path(path).parents}
    for group, (mount, files) in product(groups, _QUOTA_FILES.items()):
        with suppress(OSError, ValueError):  # With no quota, a file is missing or says "max" or "-1".
            text = " ".join((root / mount / group / file).read_text() for file in files)
            quota, period = map(int, text.replace("-1", "max").split())
            yield quota // period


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
    """Cap the threads for model calls, or name the models' folder or a spaCy pipeline."""
    if threads is not None:
        if not isinstance(threads, int) or threads < 1:
            raise SaysoError(f"threads={threads!r} is not a thread count. Give a whole number from 1 up.")
        settings.threads = threads
    if cache_dir is not None:
        settings.cache_dir = Path(cache_dir).expanduser()
    if pipeline is not None:
        settings.pipeline = pipeline
