"""The engine over its store, on SQLite and on PostgreSQL."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError, limits
from sayso.conversation.spec import WatchSpec
from sayso.monitor import metrics
from sayso.monitor.background import retention
from sayso.monitor.errors import TryLater
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.web import views

TURNS = [
    ("user", "I have a dog."),
    ("user", "Actually, I don't have a dog."),
    ("bot", "Are you vegan?"),
    ("user", "Yes."),
    ("user", "No."),
    ("bot", "Hello."),
]


def labels(changes):
    return [(change["name"], change["before"], change["verdict"]["label"]) for change in changes]


def texts(monitor, conversation):
    return [turn["text"] for turn in views.transcript(monitor, conversation, 100)["turns"]]


def test_replicas_that_share_and_evict_report_what_the_library_does(open_monitor, database_url):
    replicas = [open_monitor(database_url, room=1) for _ in range(2)]

    @settings(max_examples=8, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(
        st.lists(
            st.tuples(st.sampled_from(TURNS), st.integers(0, 1), st.integers(0, 1)), min_size=4, max_size=10
        )
    )
    def check(steps):
        chats = [(uuid4().hex, Conversation(reasoner="symbolic")) for _ in range(2)]
        for _, chat in chats:
            for watch in replicas[0].watches.listing().values():
                chat.watch(watch.name, watch.spec.hypothesis)
        for turn, replica, which in steps:
            name, chat = chats[which]
            expected, got = chat.add(*turn).to_dict(), replicas[replica].add_turn(name, *turn)
            assert (got["index"], labels(got["changes"])) == (expected["index"], labels(expected["changes"]))

    check()


def test_rivals_writing_at_once_lose_no_turn(open_monitor, database_url):
    def write(replica):
        monitor = open_monitor(database_url)
        return [monitor.add_turn("shared", "user", f"Word {replica} {n}.")["index"] for n in range(5)]

    open_monitor(database_url)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(write, "ab")
    assert sorted(first + second) == list(range(10))
    stored = texts(open_monitor(database_url), "shared")
    assert [stored[index] for index in first] == [f"Word a {n}." for n in range(5)]


def test_a_turn_sent_twice_is_added_once(open_monitor, database_url):
    first, second = open_monitor(database_url), open_monitor(database_url)
    answer = first.add_turn("c", "user", "I have a dog.", id="m1")
    first.add_turn("c", "bot", "Nice.")
    again = second.add_turn("c", "user", "I have a dog.", id="m1")
    assert labels(answer["changes"]) == [("dog", "unknown", "entailed")]
    assert (again["index"], again["changes"]) == (0, answer["changes"])
    assert texts(second, "c") == ["I have a dog.", "Nice."]
    with pytest.raises(SaysoError, match="belongs to turn 0"):
        second.add_turn("c", "user", "Something else.", id="m1")


def test_memory_holds_only_so_many_and_long_ones_count_for_more(open_monitor, tmp_path):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db", room=3)
    for number in range(6):
        monitor.add_turn(f"c{number}", "user", "Hello.")
    assert metrics.OPEN.collect()[0].samples[0].value == 3
    monitor.add_turn("long", "user", "Hello." + " " * 19_000)
    assert metrics.OPEN.collect()[0].samples[0].value == 1
    assert monitor.add_turn("c0", "user", "I have a dog.")["index"] == 1


def test_a_reset_holds_on_another_replica(open_monitor, database_url):
    first, second = open_monitor(database_url), open_monitor(database_url)
    first.add_turn("c", "user", "I have a dog.")
    assert labels(second.reset("c", "dog")) == [("dog", "entailed", "unknown")]
    assert first.add_turn("c", "bot", "Hello.")["changes"] == []
    assert labels(first.add_turn("c", "user", "I have a dog.")["changes"]) == [("dog", "unknown", "entailed")]


def test_a_threshold_holds_a_change_back_until_it_is_lowered(monitor):
    monitor.put_watches({"dog": WatchSpec("The user has a dog.", 1)})
    assert monitor.add_turn("c", "user", "I have a dog.")["changes"] == []
    monitor.put_watches({"dog": WatchSpec("The user has a dog.", 0.4)})
    assert labels(monitor.add_turn("c", "bot", "Nice.")["changes"]) == [("dog", "unknown", "entailed")]
    assert monitor.check("c") == []


def test_a_watch_that_is_removed_and_added_again_starts_afresh(monitor):
    monitor.add_turn("c", "user", "I have a dog. I live in Leeds.")
    monitor.watches.delete("dog")
    monitor.put_watches({"dog": WatchSpec("The user lives in Leeds.")})
    assert monitor.conversations.listing(10, "dog") == monitor.alerts.listing() == []
    assert labels(monitor.check("c")) == [("dog", "unknown", "entailed")]


def test_searching_ids_and_words(monitor):
    monitor.add_turn("Émile-17", "user", "Hello.")
    monitor.add_turn("b", "user", "It\u2019s ÉMILE here.\x00 I paid 100% of it.")
    monitor.add_turn("b", "bot", "Order A_7 is late.")

    def found(q):
        return [summary["id"] for summary in monitor.conversations.listing(10, q=q)]

    assert (found("Émile"), found("-17 hello"), found("hello late")) == (["b", "Émile-17"], ["Émile-17"], [])
    assert found("%") == found("_") == found("it's LATE") == ["b"]
    assert found("speaker") == found("' OR 1=1 --") == []
    assert monitor.conversations.listing(10, q="order")[0]["found"]["turn"] == 1
    monitor.delete_turns("b", [1])
    assert found("order") == []


def test_listing_by_watch_state_and_in_pages(monitor):
    for name, text in [("yes", "I have a dog."), ("no", "I don't have a dog."), ("quiet", "Hello.")]:
        monitor.add_turn(name, "user", text)

    def listed(*arguments, **options):
        return [summary["id"] for summary in monitor.conversations.listing(10, *arguments, **options)]

    assert listed() == ["quiet", "no", "yes"]
    assert listed("dog") == listed(label="entailed") == ["yes"]
    assert (listed("dog", "contradicted"), listed("dog", "unknown")) == (["no"], ["quiet"])
    assert listed(before=monitor.conversations.listing(1)[0]["updated"]) == ["no", "yes"]


def test_a_deleted_turn_leaves_later_evidence_and_other_replicas(open_monitor, database_url):
    first, second = open_monitor(database_url), open_monitor(database_url)
    first.add_turn("c", "bot", "Do you have a dog called Zorblax?")
    first.add_turn("c", "user", "Yes.")
    assert "zorblax" in str(second.changes.of("c")).lower()
    assert labels(second.delete_turns("c", [0])) == [("dog", "entailed", "unknown")]
    assert "zorblax" not in str(views.transcript(first, "c", 10)).lower()
    assert texts(first, "c") == ["", "Yes."]


def test_a_deleted_conversation_does_not_come_back_from_a_cache(open_monitor, database_url):
    first, second = open_monitor(database_url), open_monitor(database_url)
    first.add_turn("c", "user", "I have a dog.")
    second.delete("c")
    assert first.changes.of("c") == []
    second.add_turn("c", "user", "Hello.")
    assert texts(first, "c") == ["Hello."]


def test_retention_takes_idle_conversations_and_the_old_turns_of_busy_ones(monitor):
    monitor.add_turn("idle", "user", "Hello.")
    monitor.add_turn("busy", "user", "I have a dog.")
    cutoff = time.time()
    monitor.add_turn("busy", "bot", "Nice.")
    asyncio.run(retention.delete_before(cutoff, monitor, Scheduler(1)))
    assert [(s["id"], s["labels"]) for s in monitor.conversations.listing(10)] == [("busy", {})]
    assert texts(monitor, "busy") == ["", "Nice."]


def test_any_text_is_stored_as_it_came(open_monitor, database_url):
    text = "nul \x00 '); DROP TABLE sayso_turns; -- 👍 王伟 %s :name"
    open_monitor(database_url).add_turn("c/é'", "Zoë\x00", text)
    assert texts(open_monitor(database_url), "c/é'") == [text]


def feed(monitor, *events):
    stamped = [{"sender_id": "r", "timestamp": 1.0 + n, **event} for n, event in enumerate(events)]
    # Each is delivered again, in order, after every later one.
    for count in range(len(stamped)):
        assert all(map(monitor.take_event, stamped[: count + 1]))


def test_rasa_buttons_and_going_back_survive_redelivery(monitor):
    feed(
        monitor,
        {
            "event": "bot",
            "text": "Are you vegan?",
            "data": {"buttons": [{"title": "Yes", "payload": "/affirm"}]},
        },
        {"event": "user", "text": "/affirm"},
        {"event": "action", "name": "action_listen"},
        {"event": "user", "text": "/back"},
        {"event": "action", "name": "action_back"},
        {"event": "rewind"},
        {"event": "rewind"},
    )
    assert texts(monitor, "r") == ["Are you vegan?"]
    assert labels(monitor.changes.of("r")) == [
        ("vegan", "unknown", "entailed"),
        ("vegan", "entailed", "unknown"),
    ]


def test_after_a_rasa_restart_old_turns_are_shown_but_do_not_count(open_monitor, database_url):
    feed(open_monitor(database_url), {"event": "user", "text": "I have a dog."}, {"event": "restart"})
    later = open_monitor(database_url)
    assert [change["cause"] for change in later.changes.of("r")] == ["turn", "restart"]
    assert texts(later, "r") == ["I have a dog."]
    assert later.open("r").chat.ask("The user has a dog.").label == "unknown"


def test_malformed_events_are_set_aside_without_their_words(monitor, caplog):
    user = {"event": "user", "sender_id": "r", "text": "Zorblax"}
    malformed = [
        None,
        [],
        {"text": "Zorblax"},
        {"event": "user"},
        user | {"sender_id": 7},
        user | {"text": ["Zorblax"]},
    ]
    malformed += [
        user | {"message_id": float("nan")},
        user | {"timestamp": float("nan")},
        user | {"sender_id": "\x00"},
    ]
    assert not any(map(monitor.take_event, malformed))
    assert monitor.conversations.listing(10) == []
    assert "set aside" in caplog.text and "Zorblax" not in caplog.text


SAID = {"event": "user", "sender_id": "r", "text": "I have a dog.", "timestamp": 1.0}


@pytest.fixture
def break_reading(monkeypatch):
    """Make `add` and `extend` fail on some texts. No real turn is known to do that."""

    def break_reading(error, is_affected=lambda text: True):
        add, extend = Conversation.add, Conversation.extend

        def checked(turn):
            if is_affected(turn[1]):
                raise error
            return turn

        monkeypatch.setattr(
            Conversation, "add", lambda chat, *turn, **more: add(chat, *checked(turn), **more)
        )
        monkeypatch.setattr(Conversation, "extend", lambda chat, turns: extend(chat, map(checked, turns)))

    return break_reading


@pytest.mark.parametrize("error", [MemoryError("Zorblax"), SaysoError("Zorblax"), OSError("Zorblax")])
def test_a_good_event_is_never_dropped_for_the_monitors_own_failure(
    open_monitor, tmp_path, break_reading, monkeypatch, caplog, error
):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db")
    monkeypatch.setattr("sayso.monitor.monitor._FAILING_SECONDS", 0)
    break_reading(error, bool)
    for _ in range(3):
        with pytest.raises(TryLater):
            monitor.take_event(SAID)
    monkeypatch.undo()
    assert monitor.take_event(SAID)
    assert labels(monitor.changes.of("r")) == [("dog", "unknown", "entailed")]
    assert "Zorblax" not in caplog.text


def test_a_message_that_alone_keeps_failing_is_kept_and_lets_the_rest_through(
    open_monitor, database_url, break_reading, monkeypatch
):
    monitor = open_monitor(database_url)
    monkeypatch.setattr("sayso.monitor.monitor._FAILING_SECONDS", 0)
    break_reading(IndexError(), lambda text: "dog" in text)
    with pytest.raises(TryLater):
        monitor.take_event(SAID)
    assert monitor.take_event(SAID) and monitor.take_event(SAID | {"text": "I am vegan."})
    assert texts(open_monitor(database_url), "r") == ["I have a dog.", "I am vegan."]
    assert labels(monitor.changes.of("r")) == [("vegan", "unknown", "entailed")]


def test_an_event_for_a_full_conversation_holds_up_no_other(monitor, monkeypatch):
    monkeypatch.setattr(limits, "TURNS", 1)
    assert [monitor.take_event(SAID | {"timestamp": moment}) for moment in (1, 2)] == [True, False]


def test_a_message_with_half_an_emoji_is_kept(open_monitor, database_url):
    monitor, cut = open_monitor(database_url), "I have a dog. \ud83d"
    buttons = {"buttons": [{"title": cut, "payload": "/dog"}]}
    feed(monitor, {"event": "user", "text": cut}, {"event": "bot", "text": "Pick.", "data": buttons})
    for _ in range(2):
        assert labels(monitor.add_turn("c", "user", cut, id=1)["changes"]) == [("dog", "unknown", "entailed")]
    later = open_monitor(database_url)
    assert texts(later, "r")[:1] == texts(later, "c") == ["I have a dog. \ufffd"]


def test_nothing_later_takes_the_place_of_an_answer_that_is_too_long(monitor):
    answers = ["No. " * 6_000, "ok"]
    feed(
        monitor, {"event": "bot", "text": "Are you vegan?"}, *({"event": "user", "text": t} for t in answers)
    )
    assert (texts(monitor, "r"), monitor.changes.of("r")) == (["Are you vegan?", "", "ok"], [])


def test_a_withdrawn_alert_falls_although_the_new_label_is_not_sure(monitor):
    monitor.add_turn("c", "user", "I have a dog.")
    with monitor.database.writing() as connection:  # An edit would drop the alert at once.
        connection.exec_driver_sql("UPDATE sayso_watches SET threshold = 1")
    monitor.put_watches({})
    assert monitor.add_turn("c", "bot", "Nice.")["changes"] == []
    withdrawal = monitor.add_turn("c", "user", "Actually, I don't have a dog.")
    assert labels(withdrawal["changes"]) == [("dog", "entailed", "unknown")]
    assert monitor.conversations.listing(10, "dog") == []


def test_a_stored_watch_stays_valid_however_it_is_worded(monitor):
    odd = {"odd": WatchSpec("What does the user want?")}
    with pytest.raises(SaysoError):
        monitor.put_watches(odd)
    monitor.watches.put(odd)
    monitor.put_watches(odd)  # As when the same file is given at the next start.
    assert ("dog", "unknown", "entailed") in labels(monitor.add_turn("c", "user", "I have a dog.")["changes"])
