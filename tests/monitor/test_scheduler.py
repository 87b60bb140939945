"""Who goes first, and what stops. The endless work here ends only when a test lets it."""

import asyncio
import threading
import time

import pytest

from sayso.interruption import checkpoint
from sayso.monitor import scheduler as scheduling
from sayso.monitor.errors import TryLater
from sayso.monitor.scheduler import Scheduler

from .servers import eventually


class Endless:
    def __init__(self, step=checkpoint):
        self._step, self.steps = step, 0
        self.may_end, self.has_ended = threading.Event(), threading.Event()

    def __call__(self, *_):
        try:
            while not self.may_end.wait(0.005):
                self._step()
                self.steps += 1
        finally:
            self.has_ended.set()

    async def start(self, waiting):
        task = asyncio.ensure_future(waiting)
        await asyncio.to_thread(eventually, lambda: self.steps)
        return task


@pytest.fixture
def work():
    yield (work := Endless())
    work.may_end.set()


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(), 120))


@pytest.mark.parametrize("kind", ["write", "ask"])
@pytest.mark.parametrize("step", [checkpoint, lambda: None], ids=["yielding", "stuck"])
def test_long_work_holds_up_no_other_conversation(kind, step):
    scheduler, work = Scheduler(4), Endless(step)

    @run
    async def _():
        long = await work.start(getattr(scheduler, kind)("long", work))
        assert (await scheduler.write("a", str, 1), await scheduler.ask("b", str, 2), long.done()) == (
            "1",
            "2",
            False,
        )
        work.may_end.set()
        await long


def test_a_chore_waits_for_questions_and_has_none_refused(work, monkeypatch):
    monkeypatch.setattr(scheduling, "_LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(scheduling, "_SLICE_SECONDS", 60)
    scheduler = Scheduler(4)

    @run
    async def _():
        question = await work.start(scheduler.ask("long", work))
        chore = asyncio.ensure_future(scheduler.when_idle(str))
        await asyncio.sleep(0.1)
        second = asyncio.ensure_future(scheduler.ask("b", str, 2))
        await asyncio.sleep(0.1)
        assert not chore.done()
        work.may_end.set()
        assert await asyncio.gather(question, chore, second) == [None, None, "2"]


def test_turns_go_first_and_in_order_while_long_work_waits(work, monkeypatch):
    monkeypatch.setattr(scheduling, "_SLICE_SECONDS", 60)
    scheduler, order = Scheduler(8), []

    def note(name):
        time.sleep(0.05)
        order.append((name, work.steps))

    @run
    async def _():
        await work.start(scheduler.ask("long", work))
        later = asyncio.ensure_future(scheduler.ask("a", note, "question"))
        await asyncio.gather(*(scheduler.write(name[0], note, name) for name in ("a1", "b1", "a2")))
        work.may_end.set()
        await later

    assert [name for name, _ in order] == ["a1", "b1", "a2", "question"]
    assert order[2][1] - order[0][1] <= 1


def test_long_questions_wait_for_a_long_turn(work):
    scheduler, turn = Scheduler(4), Endless()

    @run
    async def _():
        await work.start(scheduler.ask("a", work))
        await scheduler.ask("b", str)  # It gets through only once the first question has become long.
        await turn.start(scheduler.write("c", turn))
        before = turn.steps, work.steps
        await asyncio.to_thread(eventually, lambda: turn.steps > before[0] + 150)
        passed = work.steps - before[1]
        turn.may_end.set()
        work.may_end.set()
        assert passed < 75


def test_a_question_stops_when_its_caller_leaves_and_a_turn_does_not(work):
    scheduler, turn = Scheduler(4), Endless()

    @run
    async def _():
        for task in (
            await work.start(scheduler.ask("a", work)),
            await turn.start(scheduler.write("b", turn)),
        ):
            task.cancel()
        await asyncio.to_thread(work.has_ended.wait)
        steps = turn.steps
        await asyncio.to_thread(eventually, lambda: turn.steps > steps + 1, 60)
        turn.may_end.set()


def test_stopping_ends_the_work_in_hand_and_takes_no_more(work):
    scheduler = Scheduler(4)

    @run
    async def _():
        long = await work.start(scheduler.write("a", work))
        scheduler.stop()
        for waiting in (scheduler.write("b", str), long):
            with pytest.raises(TryLater, match="stopping"):
                await waiting


def test_questions_cannot_crowd_turns_out_and_stuck_turns_are_told(work, monkeypatch):
    scheduler, turn = Scheduler(1), Endless(lambda: None)

    @run
    async def _():
        await work.start(scheduler.ask("a", work))
        with pytest.raises(TryLater, match="busy"):
            await scheduler.ask("b", str)
        scheduler.check()
        stuck = await turn.start(scheduler.write("b", turn))
        monkeypatch.setattr(scheduling, "_LONGEST_WAIT_SECONDS", 0)
        with pytest.raises(TryLater, match="busy"):
            scheduler.check()
        turn.may_end.set()
        await stuck
        scheduler.check()
        work.may_end.set()


def test_a_long_question_lets_its_own_conversation_go_on_and_repeats_nothing_deleted(
    open_monitor, tmp_path, work
):
    monitor, scheduler, copies = open_monitor(f"sqlite:///{tmp_path}/a.db"), Scheduler(4), []
    monitor.add_turn("c", "user", "Zorblax.")

    def question(loaded):
        copies.append(said := [turn.text for turn in loaded.chat.turns])
        work()
        return said

    @run
    async def _():
        long = await work.start(scheduler.ask("c", monitor.read, "c", question))
        await scheduler.write("c", monitor.add_turn, "c", "user", "Hello.")
        await asyncio.to_thread(eventually, lambda: len(copies) == 2)
        await scheduler.write("c", monitor.delete_turns, "c", [0])
        work.may_end.set()
        assert await long == ["", "Hello."]
