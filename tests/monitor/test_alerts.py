"""Alerts, the marks on them, and what an edit of their watch does to them."""

import asyncio
import json
import time

import pytest

from sayso import SaysoError
from sayso.conversation.spec import WatchSpec
from sayso.evaluation.cases import read_cases
from sayso.monitor.background import rechecking, retention
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.storage.records import Mark
from sayso.monitor.web import review

from .test_deleting import everything
from .test_monitor import labels
from .test_order import bot, deliver, user


def raise_alert(monitor, conversation, text="I have a dog."):
    return monitor.add_turn(conversation, "user", text)["changes"][0]["id"]


def statuses(monitor):
    return [(alert["conversation"], alert["status"]) for alert in monitor.alerts.listing()]


def edit(monitor, *definition):
    monitor.put_watches({"dog": WatchSpec(*definition)})
    asyncio.run(rechecking.recheck(monitor, Scheduler(1)))
    assert monitor.watches.to_recheck() == []


def taught(monitor, conversation="other"):
    """What the watch runs with."""
    monitor.add_turn(conversation, "bot", "Hello.")
    return monitor.open(conversation).watches["dog"].spec.examples


def test_alerts_are_listed_and_counted(monitor):
    first, second = raise_alert(monitor, "a"), raise_alert(monitor, "b")
    raise_alert(monitor, "a", "I am vegan.")
    monitor.add_turn("b", "user", "Actually, I don't have a dog.")
    review.mark_alert(monitor, "a", first, Mark.RIGHT)
    assert statuses(monitor) == [("a", "open"), ("b", "lapsed"), ("a", "open")]
    assert [alert["id"] for alert in monitor.alerts.listing(watch="dog", before=second)] == [first]
    today = monitor.alerts.get(second)["time"]
    expected = {"open": 1, "total": 2, "right": 1, "wrong": 0, "missed": 0, "days": [0, 1, 1]}
    assert monitor.alerts.counts(today, 3)["dog"] == expected


def test_dealing_with_an_alert_spares_what_came_after_it(monitor):
    shown = raise_alert(monitor, "c")
    monitor.add_turn("c", "user", "I have a big dog.")
    changes = review.deal(monitor, "c", shown, 1)
    assert labels(changes) == [("dog", "entailed", "unknown"), ("dog", "unknown", "entailed")]
    with pytest.raises(SaysoError, match="no longer open"):
        review.deal(monitor, "c", shown, 2)
    with pytest.raises(SaysoError, match="another alert"):
        review.reopen(monitor, "c", shown)
    assert statuses(monitor) == [("c", "open"), ("c", "dealt")]


def test_undoing_brings_the_same_alert_back_while_it_holds(open_monitor, database_url):
    first, second = open_monitor(database_url), open_monitor(database_url)
    alert = raise_alert(first, "c")
    review.deal(first, "c", alert, 0)
    assert labels(review.reopen(second, "c", alert)) == [("dog", "unknown", "entailed")]
    assert statuses(first) == [("c", "open")]
    first.reset("c", "dog")
    first.add_turn("c", "user", "Actually, I don't have a dog.")
    with pytest.raises(SaysoError, match="stays closed"):
        review.reopen(first, "c", alert)
    assert (statuses(first), first.check("c")) == ([("c", "dealt")], [])


def test_an_edit_loses_no_alert_and_revives_none_that_was_dealt_with(monitor):
    review.deal(monitor, "dealt", raise_alert(monitor, "dealt"), 0)
    review.mark_alert(monitor, "open", last := raise_alert(monitor, "open"), Mark.RIGHT)
    edit(monitor, "The user has a dog")
    assert monitor.check("dealt") == monitor.changes.after(last, 10) == []
    assert (statuses(monitor), len(taught(monitor).yes)) == ([("open", "open"), ("dealt", "dealt")], 1)


@pytest.mark.parametrize("stricter", [("The user has a dog.", 1), ("The user has a parrot.",)])
def test_what_an_edit_drops_comes_back_when_it_is_undone(monitor, stricter):
    raise_alert(monitor, "c")
    edit(monitor, *stricter)
    assert (statuses(monitor), monitor.conversations.listing(10, "dog")) == ([("c", "dropped")], [])
    edit(monitor, "The user has a dog.")
    assert statuses(monitor) == [("c", "open")]


def test_marks_become_examples_on_every_replica_and_cases(open_monitor, database_url, tmp_path):
    monitor, other = open_monitor(database_url), open_monitor(database_url)
    edit(
        monitor, ["The user has a parrot.", "The user has a dog."], None, False, {"no": ["I like hot dogs."]}
    )
    monitor.add_turn("a", "bot", "Do you have a dog?")
    review.mark_alert(monitor, "a", raise_alert(monitor, "a", "Yes."), Mark.RIGHT)
    alert = raise_alert(monitor, "b", "I have a dog in this fight.")
    for mark in (Mark.RIGHT, Mark.WRONG):
        review.mark_alert(monitor, "b", alert, mark)
    assert taught(other) == (
        ((("bot", "Do you have a dog?"), ("user", "Yes.")),),
        ("I like hot dogs.", (("user", "I have a dog in this fight."),)),
    )
    (file := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, review.cases(other, None))))
    assert [(case.category, case.hypothesis, case.label) for case in read_cases(file)] == [
        ("dog", "The user has a dog.", "entailed"),
        ("dog", "The user has a parrot.", "not_entailed"),
        ("dog", "The user has a dog.", "not_entailed"),
    ]
    review.mark_alert(monitor, "b", alert, None)
    assert taught(other).no == ("I like hot dogs.",)


def test_marks_change_what_a_watch_catches_until_they_are_deleted(open_monitor, tmp_path):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db", reasoner="default")
    missed, wrong = "I am ringing about plan number seven.", "I have a guide dog."

    def caught(round):
        turns = (monitor.add_turn(f"{round} {text}", "user", text) for text in (missed, wrong))
        return [("dog", "unknown", "entailed") in labels(turn["changes"]) for turn in turns]

    assert caught("first") == [False, True]
    review.mark_turn(monitor, f"first {missed}", 0, "dog", Mark.MISSED)
    review.mark_alert(monitor, f"first {wrong}", monitor.alerts.listing(watch="dog")[0]["id"], Mark.WRONG)
    assert caught("second") == [True, False]
    for text in (missed, wrong):
        monitor.delete(f"first {text}")
    assert caught("third") == [False, True]


def test_of_two_marks_that_disagree_the_newer_counts(monitor):
    alerts = {name: raise_alert(monitor, name) for name in "ab"}
    review.mark_alert(monitor, "a", alerts["a"], Mark.RIGHT)
    review.mark_alert(monitor, "b", alerts["b"], Mark.WRONG)
    assert taught(monitor) == ((), ((("user", "I have a dog."),),))


@pytest.mark.parametrize(
    "delete",
    [
        lambda monitor: monitor.delete_turns("c", [0]),
        lambda monitor: monitor.delete("c"),
        lambda monitor: asyncio.run(retention.delete_before(time.time(), monitor, Scheduler(1))),
    ],
)
def test_deleting_takes_the_examples_made_from_it(open_monitor, database_url, delete):
    monitor, other = open_monitor(database_url), open_monitor(database_url)
    monitor.add_turn("c", "bot", "Who is Zorblax?")
    monitor.add_turn("c", "user", "My terrier.")
    review.mark_turn(monitor, "c", 1, "dog", Mark.MISSED)
    assert "Zorblax" in str(taught(other))
    delete(monitor)
    assert not taught(other) and "zorblax" not in everything(monitor)


def test_a_turn_that_cannot_be_an_example_is_refused(monitor):
    for turn, text in enumerate(["", "Woof. " * 400]):
        monitor.add_turn("c", "user", text)
        with pytest.raises(SaysoError, match="cannot learn"):
            review.mark_turn(monitor, "c", turn, "dog", Mark.MISSED)


def test_an_example_follows_its_turns_until_a_late_one_comes_between_them(monitor):
    events = [user("Hello."), bot("Any pets?"), bot("Any children?"), user("A terrier.")]
    deliver(monitor, events, [1, 3])
    review.mark_turn(monitor, "r", 1, "dog", Mark.MISSED)
    deliver(monitor, events, [0])
    assert monitor.examples.missed("r") == [{"name": "dog", "turn": 2}]
    deliver(monitor, events, [2])
    assert not taught(monitor)
