"""A database that the last release wrote opens whole, and its conversations go on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from sayso.monitor.monitor import Monitor
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.outbox import WebhookOutbox
from sayso.monitor.storage.tables import metadata
from sayso.monitor.web import review, views


def columns(file):
    each = "FROM sqlite_master t, pragma_table_info(t.name) c GROUP BY t.name"
    with closing(sqlite3.connect(file)) as connection:
        return dict(connection.execute(f"SELECT t.name, group_concat(c.name) {each}"))


def rows(file, tables):
    with closing(sqlite3.connect(file)) as connection:
        return {name: set(connection.execute(f"SELECT {own} FROM {name}")) for name, own in tables.items()}


@pytest.fixture
def file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "sayso.db")) as connection:
        connection.executescript(Path(__file__).with_name("database_0.1.0.sql").read_text())
    return tmp_path / "sayso.db"


def copy_to_postgres(file, url):
    """Into the tables of the first migration, which are the release's."""
    config, tables = Config(), columns(file)
    config.set_main_option("script_location", "sayso.monitor.storage:migrations")
    with create_engine(url, future=True, poolclass=NullPool).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        connection.exec_driver_sql("DELETE FROM sayso_counters")
        stored = rows(file, tables)
        for name in (table.name for table in metadata.sorted_tables if table.name in tables):
            names = ", ".join(f'"{column}"' for column in tables[name].split(","))
            for row in stored[name]:
                connection.exec_driver_sql(f"INSERT INTO {name} ({names}) VALUES %(row)s", {"row": row})


@pytest.fixture
def released(file, database_url):
    if database_url.startswith("postgres"):
        copy_to_postgres(file, database_url)
    with closing(Database(database_url)) as database:
        yield Monitor(database, reasoner="symbolic")


def test_every_row_of_every_table_stays(file):
    before = rows(file, tables := columns(file))
    del before["sayso_version"]
    Database(f"sqlite:///{file}").close()
    after = rows(file, tables)
    assert len(before) == 9
    assert [name for name in before if not before[name] or not before[name] <= after[name]] == []


def test_turns_watches_and_changes_are_shown(released):
    ada, rasa = (views.transcript(released, name, 10) for name in ("ada", "rasa"))
    assert [(turn["text"], turn["time"]) for turn in ada["turns"]] == [
        ("I have a dog.", "2026-01-01T09:00:00"),
        ("", None),
    ]
    assert {name: state["since"] for name, state in ada["watches"].items()} == {
        "dog": 1,
        "vegan": 0,
        "odd": 0,
    }
    assert ada["watches"]["odd"]["verdict"]["hypothesis"] == "What does the user want?"
    assert ada["changes"][0]["verdict"]["evidence"][0]["quote"] == "I have a dog."
    assert (rasa["start"], [turn["text"] for turn in rasa["turns"]]) == (
        1,
        ["I have a dog.", "Are you vegan?"],
    )
    assert [change["cause"] for change in released.changes.after(0, 10)] == [
        "turn",
        "reset",
        "turn",
        "restart",
    ]


def test_receipts_resets_buttons_and_webhooks_still_hold(released):
    assert released.add_turn("ada", "user", "I have a dog.", id="m1")["index"] == 0
    assert "dog" not in [change["name"] for change in released.add_turn("ada", "bot", "Nice.")["changes"]]
    for moment, text in [(1.0, "I have a dog."), (4.0, "/affirm")]:
        assert released.take_event({"sender_id": "rasa", "event": "user", "text": text, "timestamp": moment})
    [summary] = released.conversations.listing(10, "vegan")
    assert (summary["turns"], summary["last"]["text"], "dog" in summary["labels"]) == (3, "Yes", False)
    outbox = WebhookOutbox(released.database, "address")
    with released.database.transaction() as connection:
        connection.exec_driver_sql("UPDATE sayso_deliveries SET due = 0")
    change, attempts = outbox.claim(60)
    assert (change["id"], attempts) == (4, 2)


def test_the_buttons_that_it_kept_of_a_deleted_turn_are_wiped(file):
    with closing(sqlite3.connect(file)) as connection, connection:  # What it did to delete the last turn.
        connection.execute(
            "UPDATE sayso_turns SET entry = json_set(entry, '$.text', ''), received = NULL "
            "WHERE conversation = 'rasa' AND turn = 1"
        )
    assert b"/affirm" in file.read_bytes()
    with closing(Database(f"sqlite:///{file}")) as database:
        database.wipe()
        assert not any(b"/affirm" in each.read_bytes() for each in file.parent.iterdir())
        assert Monitor(database, reasoner="symbolic").take_event(
            {"sender_id": "rasa", "event": "user", "text": "Hi."}
        )


def test_a_late_event_finds_its_place_among_its_turns(released):
    for moment, text in [(4.0, "/affirm"), (0.5, "Hello.")]:
        assert released.take_event({"sender_id": "rasa", "event": "user", "text": text, "timestamp": moment})
    shown = views.transcript(released, "rasa", 10)
    assert [turn["text"] for turn in shown["turns"]] == ["Hello.", "I have a dog.", "Are you vegan?", "Yes"]
    assert (shown["start"], shown["watches"]["vegan"]["label"]) == (2, "entailed")


def test_its_alerts_are_in_the_inbox_and_its_words_can_be_found(released):
    alerts = released.alerts.listing()
    assert [(alert["conversation"], alert["status"]) for alert in alerts] == [
        ("rasa", "lapsed"),
        ("ada", "dealt"),
    ]
    assert [summary["id"] for summary in released.conversations.listing(10, q="VEGAN")] == ["rasa"]
    review.reopen(released, "ada", alerts[1]["id"])
    assert [summary["id"] for summary in released.conversations.listing(10, "dog")] == ["ada"]


def test_an_alert_that_stood_is_open(file):
    with closing(sqlite3.connect(file)) as connection, connection:  # As it was before the reset.
        connection.execute("DELETE FROM sayso_changes WHERE id = 2")
        connection.execute("UPDATE sayso_states SET label = 'entailed', since = 0 WHERE conversation = 'ada'")
    with closing(Database(f"sqlite:///{file}")) as database:
        assert [alert["id"] for alert in Monitor(database).alerts.listing(status="open")] == [1]


def test_its_conversations_can_go_on_under_a_users_name(released):
    assert released.users.listing("", 10) == []
    released.add_turn("ada", "user", "I live in Leeds.", user="ada")
    dog, leeds = released.profiles.of("ada").claims()
    assert ("dog" in dog.text, dog.said_at.year, leeds.evidence[0].turn) == (True, 2026, 2)
