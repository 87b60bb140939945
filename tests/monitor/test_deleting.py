"""Deleted words stay deleted, and deleting raises no alert."""

from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso import SaysoError
from sayso.conversation.spec import WatchSpec
from sayso.monitor.storage.tables import metadata

from .test_monitor import TURNS, feed, labels, texts


def everything(monitor):
    with monitor.database.transaction() as connection:
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables]).lower()


def alerts(changes):
    return [name for name, _, label in labels(changes) if label == "entailed"]


def offer(question, *titles):
    buttons = [{"title": title, "payload": f"/{title.lower()}"} for title in titles]
    return {"event": "bot", "text": question, "data": {"buttons": buttons}}


def test_deleting_a_withdrawal_raises_no_alert_then_or_later(open_monitor, database_url):
    monitor = open_monitor(database_url)
    monitor.add_turn("c", "user", "I have a dog.")
    [withdrawal] = monitor.add_turn("c", "user", "Actually, I don't have a dog.")["changes"]
    monitor.delete_turns("c", [1])
    monitor.add_turn("c", "bot", "Hello.")
    restarted = open_monitor(database_url)
    restarted.add_turn("c", "bot", "Anything else?")
    assert labels(restarted.changes.after(withdrawal["id"], 10)) == [("dog", "contradicted", "unknown")]
    assert alerts(restarted.add_turn("c", "user", "I have a dog.")["changes"]) == ["dog"]


def test_deleting_a_question_does_not_give_its_yes_to_another(open_monitor, tmp_path):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db", reasoner="default")
    monitor.put_watches({"close": WatchSpec("The user wants to close their account.")})
    monitor.add_turn("c", "bot", "Do you want to close your account?")
    monitor.add_turn("c", "bot", "Before that, is your date of birth 3 May 1980?")
    monitor.add_turn("c", "user", "yes")
    changes = monitor.delete_turns("c", [1]) + monitor.add_turn("c", "bot", "Thank you.")["changes"]
    assert alerts(changes) == []


def test_no_deletion_in_any_conversation_raises_an_alert(open_monitor, tmp_path):
    monitor, other = (open_monitor(f"sqlite:///{tmp_path}/a.db") for _ in range(2))

    @settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(TURNS), min_size=4, max_size=6), st.sets(st.integers(0, 3), min_size=1))
    def check(turns, erased):
        name = uuid4().hex
        for turn in turns:
            monitor.add_turn(name, *turn)
        assert alerts(monitor.delete_turns(name, sorted(erased)) + other.check(name)) == []

    check()


def test_deleting_keeps_an_alert_that_stands_and_one_that_was_due(monitor):
    for text in ("Hello.", "I have a dog.", "I live in Leeds."):
        monitor.add_turn("c", "user", text)
    monitor.put_watches({"leeds": WatchSpec("The user lives in Leeds.")})
    assert monitor.delete_turns("c", [0]) == []
    assert labels(monitor.add_turn("c", "bot", "Nice.")["changes"]) == [("leeds", "unknown", "entailed")]


@pytest.mark.parametrize(
    "after",
    [
        [],
        [{"event": "user", "text": "/zorblax"}, {"event": "rewind"}],  # A fallback offers them again.
        [{"event": "user", "text": "Hm."}, offer("Anything else?", "Help")],
    ],
)
def test_a_deleted_turn_takes_its_buttons_along(monitor, after):
    feed(monitor, offer("Which one?", "Quixel", "Zorblax"), *after)
    assert "quixel" in everything(monitor)
    monitor.delete_turns("r", [0])
    assert "quixel" not in everything(monitor)


def test_the_buttons_of_other_turns_go_on_working(monitor):
    events = [offer("Which one?", "Quixel"), {"event": "user", "text": "Hm."}, offer("Are you vegan?", "Yes")]
    feed(monitor, *events)
    monitor.delete_turns("r", [0])
    feed(monitor, *events, {"event": "user", "text": "/yes"})
    assert texts(monitor, "r") == ["", "Hm.", "Are you vegan?", "Yes"]


def test_a_late_retry_does_not_bring_a_conversation_back(open_monitor, database_url):
    monitor, other = open_monitor(database_url), open_monitor(database_url)
    events = [{"event": "user", "text": "I am Zorblax."}, {"event": "action", "name": "action_listen"}]
    feed(monitor, *events)
    for number in range(2):
        monitor.add_turn("r", "user", "I am Zorblax.", id=number, time=1.5)
    monitor.delete_turns("r", [2])
    monitor.delete("r")
    feed(other, *events)
    for number in range(2):
        with pytest.raises(SaysoError, match="was deleted"):
            other.add_turn("r", "user", "I am Zorblax.", id=number, time=1.5)
    assert other.conversations.listing(10) == []
    assert "zorblax" not in everything(other) and "'r'" not in everything(other)


def test_new_words_may_use_a_deleted_conversations_ids(monitor):
    for text in ("Hello.", "Good morning."):
        assert monitor.add_turn("c", "user", text, id=1)["index"] == 0
        monitor.delete("c")


def test_tombstones_go_in_time(monitor, monkeypatch):
    monitor.add_turn("c", "user", "Hello.", id=1)
    monitor.delete("c")
    monitor.free_idle()
    with pytest.raises(SaysoError, match="was deleted"):
        monitor.add_turn("c", "user", "Hello.", id=1)
    monkeypatch.setattr("sayso.monitor.storage.tombstones._KEPT_SECONDS", -1)
    monitor.free_idle()
    assert monitor.add_turn("c", "user", "Hello.", id=1)["index"] == 0
