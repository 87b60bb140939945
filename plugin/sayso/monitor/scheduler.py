"""Whose work the service does next.

Each request has a thread, and one of them leads. The others wait at the library's checkpoints. Short writes
go first. Short questions and long writes take turns, and long questions come next. Chores come last. A leader
that reaches no checkpoint is simply passed.
"""

import asyncio
import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

from sayso.interruption import interruptible
from sayso.monitor import metrics
from sayso.monitor.errors import TryLater

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

_SLICE_SECONDS = 0.25  # Work that needs more is long.
_BORROWED_SECONDS = 0.5  # How long a question may keep its conversation from others.
_LONGEST_WAIT_SECONDS = 10
_GRACE_SECONDS = 2  # For the work in hand, once the service is stopping.
STOPPING = "The monitor is stopping. Try again."


class Interrupted(BaseException):
    """Not an `Exception`, so that nothing takes it for a failure of the work."""


class ConversationWanted(Interrupted):
    """Another request needs the conversation, which this one no longer holds."""


@dataclass(eq=False)
class _Job:
    subject: str | None  # What it needs to itself: usually a conversation.
    is_write: bool
    may_lead: threading.Condition
    queued: float = field(default_factory=time.monotonic)
    waiting_since: float = field(default_factory=time.monotonic)
    seconds_left: float = _SLICE_SECONDS
    is_ready: bool = True  # False from when it is passed until its next checkpoint.
    is_long: bool = False
    is_chore: bool = False
    has_begun: bool = False
    is_abandoned: bool = False


_current: ContextVar[tuple["Scheduler", _Job] | None] = ContextVar("job", default=None)


def step_aside() -> None:
    """Let others go first, since the caller is about to wait. Outside a scheduler it does nothing."""
    if current := _current.get():
        current[0]._step_aside(current[1])


@contextmanager
def giving_way() -> Iterator[None]:
    """In this block, a question that holds up its conversation ends with `ConversationWanted`."""
    if (current := _current.get()) is None:
        yield
        return
    scheduler, job = current
    with interruptible(partial(scheduler._checkpoint, job, time.monotonic() + _BORROWED_SECONDS)):
        yield


class Scheduler:
    """One request at a time holds a conversation, and its writes run in their order of arrival."""

    def __init__(self, backlog: int) -> None:
        """It holds up to `backlog` writes and as many questions, so that neither crowds out the other."""
        self._backlog = backlog
        self._threads = ThreadPoolExecutor(2 * backlog, "sayso-inference")
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []
        self._leader: _Job | None = None
        self._chosen_at = time.monotonic()
        self._stop_at = math.inf
        metrics.BACKLOG.set_function(lambda: len(self._jobs))

    async def write(
        self,
        subject: str | None,
        call: Callable[Arguments, T],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> T:
        """Run a call that changes the subject. It goes on if its caller is cancelled, so no turn is lost."""
        job = self._admit(subject, is_write=True)
        return await asyncio.shield(self._submit(job, partial(call, *args, **kwargs)))

    async def ask(
        self,
        subject: str | None,
        call: Callable[Arguments, T],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> T:
        """Run a call that only reads the subject. It stops if its caller is cancelled."""
        job = self._admit(subject, is_write=False)
        try:
            return await asyncio.shield(self._submit(job, partial(call, *args, **kwargs)))
        finally:
            job.is_abandoned = True

    async def when_idle(self, call: Callable[[], object]) -> None:
        """Run background work. It waits for every request, and is never a reason to refuse one."""
        await self._submit(self._admit(None, is_write=False, is_chore=True), call)

    def check(self) -> None:
        """Raise `TryLater` if a turn would be refused for more than a moment."""
        with self._lock:
            self._check(is_write=True, full_seconds=_LONGEST_WAIT_SECONDS)

    def stop(self) -> None:
        """Take no more work, and give up what does not end soon."""
        self._stop_at = min(self._stop_at, time.monotonic() + _GRACE_SECONDS)
        self._threads.shutdown(wait=False)

    def _check(self, is_write: bool, full_seconds: float) -> None:
        now = time.monotonic()
        if self._stop_at < math.inf:
            raise TryLater(503, STOPPING)
        alike = [job for job in self._jobs if job.is_write == is_write]
        is_full = len(alike) >= self._backlog and now - min(job.queued for job in alike) >= full_seconds
        is_slow = any(
            now - job.waiting_since > _LONGEST_WAIT_SECONDS
            for job in self._candidates()
            if job is not self._leader and not job.is_chore and (job.is_write or not is_write)
        )
        if is_full or is_slow:
            raise TryLater(
                429, f"The monitor is busy with {len(self._jobs)} requests. Try again in a second."
            )

    def _admit(self, subject: str | None, is_write: bool, is_chore: bool = False) -> _Job:
        with self._lock:
            self._check(is_write, full_seconds=0)
            self._jobs.append(
                job := _Job(subject, is_write, threading.Condition(self._lock), is_chore=is_chore)
            )
            self._choose()
        return job

    def _submit(self, job: _Job, call: Callable[[], T]) -> "asyncio.Future[T]":
        future = asyncio.wrap_future(self._threads.submit(self._work, job, call))
        future.add_done_callback(asyncio.Future.exception)  # Or asyncio logs one that nobody waits for.
        return future

    def _work(self, job: _Job, call: Callable[[], T]) -> T:
        _current.set((self, job))
        try:
            self._checkpoint(job)
            with interruptible(partial(self._checkpoint, job)):
                return call()
        except Interrupted:
            raise TryLater(503, STOPPING) from None
        finally:
            with self._lock:
                self._jobs.remove(job)
                self._choose()

    def _checkpoint(self, job: _Job, holds_until: float = math.inf) -> None:
        with self._lock:
            while not job.is_abandoned and (now := time.monotonic()) < self._stop_at:
                if not job.is_ready:
                    job.is_ready, job.waiting_since = True, now
                if now > holds_until and sum(other.subject == job.subject for other in self._jobs) > 1:
                    job.subject = None
                    self._choose()
                    raise ConversationWanted
                self._choose()
                if self._leader is job:
                    return
                if job.is_ready:
                    job.may_lead.wait(_SLICE_SECONDS)  # No longer, in case the leader is stuck.
        raise Interrupted

    def _step_aside(self, job: _Job) -> None:
        with self._lock:
            job.is_ready = False
            self._choose()

    def _choose(self) -> None:
        now, leader = time.monotonic(), self._leader
        if leader:
            leader.seconds_left -= now - self._chosen_at
            leader.waiting_since = now
            if leader.seconds_left <= 0:
                leader.is_long, leader.is_ready = True, False
                leader.queued, leader.seconds_left = now, _SLICE_SECONDS
        # A question that a write has to wait for is as urgent as that write.
        written = {job.subject for job in self._jobs if job.is_write} - {None}

        def rank(job: _Job) -> tuple[bool, int, float]:
            is_urgent = job.is_write or (job.has_begun and job.subject in written)
            return job.is_chore, job.is_long - is_urgent, job.queued

        self._leader, self._chosen_at = min(self._candidates(), key=rank, default=None), now
        if self._leader:
            self._leader.has_begun = True
            self._leader.may_lead.notify()

    def _candidates(self) -> list[_Job]:
        held = {job.subject for job in self._jobs if job.has_begun} - {None}
        return [job for job in self._jobs if job.is_ready and (job.has_begun or job.subject not in held)]
