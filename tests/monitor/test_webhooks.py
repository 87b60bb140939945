"""Deliveries to a receiver that hangs, asks for time, or has gone."""

import threading
import time
from contextlib import contextmanager
from email.utils import formatdate

import pytest

from sayso.monitor.background import webhooks
from sayso.monitor.background.webhooks import Webhook

from .servers import PATIENCE, eventually


@pytest.fixture
def sending(open_monitor, tmp_path, receiver, monkeypatch):
    """Each use is like a run of the service."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db")

    @contextmanager
    def sending():
        (webhook := Webhook(monitor.database, receiver.url, receiver.secret)).start()
        try:
            yield lambda conversation: monitor.add_turn(conversation, "user", "I have a dog.")
        finally:
            webhook.stop()

    return sending


@pytest.mark.parametrize(("count", "first_answer"), [(2, 200), (20, 500)])
def test_deliveries_that_hang_hold_up_no_new_one(sending, receiver, chat, monkeypatch, count, first_answer):
    """Twenty are more than can be sent at once. They fail first, and hang when they are tried again."""
    monkeypatch.setattr(webhooks, "_TIMEOUT_SECONDS", PATIENCE)
    names, ending = [f"{chat}-{number}" for number in range(count)], threading.Event()
    receiver.statuses |= dict.fromkeys(names, first_answer)
    with sending() as alert:
        try:
            if first_answer == 200:
                receiver.hanging |= dict.fromkeys(names, ending)
            for name in names:
                alert(name)
            eventually(lambda: all(receiver.about(name, first_answer) for name in names), 60)
            receiver.hanging |= dict.fromkeys(names, ending)
            receiver.statuses |= dict.fromkeys(names, 200)
            eventually(lambda: sum(bool(receiver.about(name)) for name in names) >= min(count, 8), 60)
            alert(chat)
            eventually(lambda: receiver.about(chat), 60)
        finally:
            ending.set()
        eventually(lambda: all(map(receiver.about, names)))


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(sending, receiver, chat, as_date):
    with sending() as alert:
        until = int(time.time()) + 4
        receiver.statuses[chat] = 503
        receiver.retry_after[chat] = formatdate(until, usegmt=True) if as_date else "4"
        alert(chat)
        eventually(lambda: receiver.about(chat, 503))
        del receiver.statuses[chat]
        assert eventually(lambda: receiver.about(chat))[0]["time"] >= until


def test_a_retry_after_that_cannot_be_read_is_ignored(sending, receiver, chat):
    receiver.statuses[chat], receiver.retry_after[chat] = 429, "soon"
    with sending() as alert:
        alert(chat)
        eventually(lambda: len(receiver.about(chat, 429)) > 1)


def test_a_rate_limit_holds_for_every_change(sending, receiver, chat, caplog):
    receiver.statuses[chat], receiver.retry_after[chat] = 429, "3"
    with sending() as alert:
        alert(chat)
        eventually(lambda: "status 429" in caplog.text)
        alert(f"{chat}-other")
        [post] = eventually(lambda: receiver.about(f"{chat}-other"))
    assert post["time"] >= receiver.about(chat, 429)[0]["time"] + 3


def test_an_address_that_has_gone_is_left_alone_until_the_next_start(sending, receiver, chat, caplog):
    receiver.statuses[chat] = 410
    with sending() as alert:
        alert(chat)
        eventually(lambda: "status 410" in caplog.text)
        alert(f"{chat}-other")
        time.sleep(2)  # Time for a retry, if there were to be one.
    assert (len(receiver.about(chat, 410)), receiver.about(f"{chat}-other")) == (1, [])
    del receiver.statuses[chat]
    with sending():
        eventually(lambda: receiver.about(chat) and receiver.about(f"{chat}-other"))


def test_pauses_double_and_vary():
    for attempts, longest in [(1, 1), (4, 8), (200, 600)]:
        pauses = {webhooks.pause_after(attempts) for _ in range(20)}
        assert len(pauses) > 1 and longest / 2 <= min(pauses) and max(pauses) <= longest
