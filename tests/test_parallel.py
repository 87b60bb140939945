import random
import subprocess
import sys
import threading
import time

import pytest

from sayso import Conversation
from sayso.interruption import interruptible
from sayso.parallel import side_by_side
from sayso.recall import recalling
from sayso.settings import settings

TURNS = [
    ("bot", "Are you vegetarian?"),
    ("user", "not really, but my wife is. We need a table for four on Friday."),
    ("bot", "Inside or outside?"),
    ("user", "outside please, we have a dog"),
]
WATCHES = ["The user is vegetarian.", "The user is married.", "The user has a dog.", "The user wants a taxi."]


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    monkeypatch.setattr(settings, "threads", 3)


def test_the_work_runs_at_the_same_time():
    meeting = threading.Barrier(3, timeout=30)
    assert sorted(side_by_side(lambda _: meeting.wait(), "abc")) == [0, 1, 2]


@pytest.mark.parametrize("seed", range(5))
def test_outcomes_keep_their_order_however_the_calls_nest(seed):
    dice = random.Random(seed)
    groups = [[dice.random() / 1000 for _ in range(dice.randrange(6))] for _ in range(dice.randrange(12))]
    assert side_by_side(lambda group: side_by_side(lambda x: time.sleep(x) or x, group), groups) == groups


@pytest.mark.parametrize("failing", range(3))
def test_an_error_in_any_thread_is_raised_once_the_others_have_stopped(failing):
    meeting, begun, ended = threading.Barrier(3, timeout=30), [], []

    def work(item):
        begun.append(item)
        meeting.wait()
        if item == failing:
            raise KeyError(item)
        time.sleep(0.2)
        ended.append(item)

    with pytest.raises(KeyError):
        side_by_side(work, range(50))
    assert (len(begun), len(ended)) == (3, 2)


def test_work_that_a_host_may_pause_stays_on_its_thread():
    with interruptible(lambda: None):
        threads = side_by_side(lambda _: time.sleep(0.01) or threading.get_ident(), range(6))
    assert set(threads) == {threading.get_ident()}


def test_a_thread_that_outlives_the_main_one_still_gets_its_work_done():
    program = """
import threading
from sayso.parallel import side_by_side
from sayso.settings import configure
configure(threads=2)
threading.Thread(target=lambda: threading.main_thread().join() or print(side_by_side(abs, [-1, -2]))).start()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "[1, 2]\n"


def test_verdicts_and_kept_scores_do_not_depend_on_the_threads(monkeypatch):
    def heard():
        chat = Conversation()
        for watch in WATCHES:
            chat.watch(watch, watch)
        with recalling({}) as scores:
            changes = [change.name for turn in TURNS for change in chat.add(*turn).changes]
        return changes, scores, [verdict.probabilities for verdict in chat.verdicts.values()]

    several = heard()
    monkeypatch.setattr(settings, "threads", 1)
    assert heard() == several
    assert "The user has a dog." in several[0]
