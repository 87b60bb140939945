"""Run watches over many conversations, in several processes, with only a few in flight at a time."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import Any

from sayso import limits
from sayso.conversation import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.conversation.watches import gathered_advice, next_report
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.results import Verdict
from sayso.settings import Settings, configure, settings, usable_cores
from sayso.transcripts.formats import stream_transcripts
from sayso.transcripts.transcript import Transcript

_BYTES_PER_JOB = 2 * 2**30  # Each process has its own copy of the models.
_WAITING_PER_JOB = 8
_FEW_CONVERSATIONS, _FEW_TURNS = 20, 500


@dataclass(frozen=True)
class ScanResult:
    """A conversation's verdicts by watch, or the problem with it or its file."""

    file: str
    conversation: str = ""
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    advice: dict[str, str] = field(default_factory=dict)  # On watches that are unlikely to fire.
    problem: str | None = None


Task = tuple[str, Transcript] | ScanResult


@dataclass(frozen=True)
class Scan:
    watches: Mapping[str, WatchSpec]
    options: Mapping[str, Any] = field(default_factory=dict)  # As `Conversation` takes them.

    def __post_init__(self) -> None:
        Conversation(**self.options)  # A wrong option fails here, and not once for each conversation.

    def run(
        self,
        files: Iterable[str],
        format: str | None,
        jobs: int | None,
        fields: Mapping[str, str] | None = None,
        threads: int | None = None,
    ) -> Iterator[ScanResult]:
        """A result for each conversation, in the order of the files. `threads` is for each job."""
        tasks = _tasks(files, format, fields)
        first = list(islice(tasks, _FEW_CONVERSATIONS + 1))
        jobs = jobs or (1 if _is_little(first) else _most_jobs(threads or 1))
        tasks = chain(first, tasks)
        if jobs > 1:
            return self._in_parallel(tasks, jobs, threads)
        configure(threads=threads)
        return map(self._result, tasks)

    def _in_parallel(self, tasks: Iterator[Task], jobs: int, threads: int | None) -> Iterator[ScanResult]:
        shared = replace(settings, threads=threads or min(settings.threads, max(1, usable_cores() // jobs)))
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (shared,))
        waiting: deque[Future[ScanResult]] = deque()
        try:
            for task in tasks:
                waiting.append(pool.submit(self._result, task))
                while waiting and (waiting[0].done() or len(waiting) >= jobs * _WAITING_PER_JOB):
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BrokenProcessPool:
            raise SaysoError(
                f"One of {jobs} processes was killed, probably for want of memory. Give a lower --jobs."
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)

    def _result(self, task: Task) -> ScanResult:
        if isinstance(task, ScanResult):
            return task
        file, transcript = task
        try:
            return self._judge(file, transcript)
        except (SaysoError, OSError):
            raise  # The turns have been checked, so it is a model that is missing, for every conversation.
        except Exception as error:
            # Not its message, which may repeat what was said.
            cause = f"Sayso failed with {type(error).__name__}. `sayso ask` on it shows the details."
            return _failure(file, transcript, cause)

    def _judge(self, file: str, transcript: Transcript) -> ScanResult:
        chat = Conversation(**self.options)
        chat.extend(transcript.turns)
        result = ScanResult(file, transcript.id)
        for name, spec in self.watches.items():
            with gathered_advice() as advice:
                verdict = chat.watch(name, **spec.to_dict())
            label = next_report(Label.UNKNOWN, verdict, spec.threshold).label
            result.verdicts[name] = replace(verdict, label=label)  # An unsure one keeps its evidence.
            if advice:
                result.advice[name] = " ".join(advice)
        return result


def _is_little(tasks: list[Task]) -> bool:
    """Whether this process would finish them before others had loaded their models."""
    lengths = [len(task[1].turns) for task in tasks if not isinstance(task, ScanResult)]
    return len(tasks) <= _FEW_CONVERSATIONS and sum(lengths) - max(lengths, default=0) <= _FEW_TURNS


def _most_jobs(threads: int) -> int:
    """How many processes use every core, as far as memory allows."""
    jobs = usable_cores() // threads
    if hasattr(os, "sysconf"):
        jobs = min(jobs, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_PER_JOB)
    return max(1, jobs)


def _tasks(files: Iterable[str], format: str | None, fields: Mapping[str, str] | None) -> Iterator[Task]:
    for file in files:
        count = 0
        broken: list[SaysoError] = []
        try:
            for transcript in stream_transcripts(file, format, fields=fields, on_error=broken.append):
                count += 1
                yield _task(file, transcript)
        except SaysoError as error:
            partly = f" Conversations scanned before that: {count:,}." if count else ""
            yield ScanResult(file, problem=f"{error}{partly}")
        yield from (
            ScanResult(file, problem=f"{error} The rest of the file was scanned.") for error in broken
        )


def _task(file: str, transcript: Transcript) -> Task:
    try:
        limits.check_room("turns", len(transcript.turns), limits.TURNS)
    except SaysoError as error:
        return _failure(file, transcript, str(error))
    return file, transcript


def _failure(file: str, transcript: Transcript, cause: str) -> ScanResult:
    return ScanResult(file, transcript.id, problem=f"{file}, conversation {transcript.id!r}: {cause}")


def _start_worker(shared: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent stops the pool, with no tracebacks.
    configure(**vars(shared))
