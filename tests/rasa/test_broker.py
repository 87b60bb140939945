"""`MonitorBroker` loses no event on its way to a real monitor."""

import asyncio
import json
import multiprocessing
import os
import signal
import stat
import subprocess
import sys
import threading
from uuid import uuid4

import pytest

from sayso import SaysoError

from ..monitor.servers import PATIENCE, Serve, eventually, free_port

pytestmark = pytest.mark.usefixtures("with_rasa")

BROKER = "sayso.rasa.broker.MonitorBroker"


@pytest.fixture(scope="module")
def monitor(tmp_path_factory):
    with Serve(tmp_path_factory.mktemp("monitor"), "--reasoner", "symbolic") as server:
        yield server


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    """The default place of the outbox."""
    monkeypatch.setattr("sayso.rasa.broker.sender.user_state_path", lambda name: tmp_path / name)
    monkeypatch.setattr("sayso.rasa.broker.sender._PATIENCE_SECONDS", 0)
    return tmp_path / "sayso"


@pytest.fixture
def sender():
    return uuid4().hex


def open_broker(**entry):
    from rasa.core.brokers.broker import EventBroker
    from rasa.utils.endpoints import EndpointConfig

    return asyncio.run(EventBroker.create(EndpointConfig(type=BROKER, **entry)))


def close(broker):
    asyncio.run(broker.close())


def lines(count):
    return [f"Zorblax {number}." for number in range(count)]


def said(sender, count):
    return [
        {"sender_id": sender, "event": "user", "text": text, "timestamp": 1.0 + number, "parse_data": {}}
        for number, text in enumerate(lines(count))
    ]


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def nowhere():
    return f"http://127.0.0.1:{free_port()}"


def test_rasa_export_delivers_every_event(monitor, tmp_path):
    from rasa.core.tracker_store import SQLTrackerStore
    from rasa.shared.core.trackers import DialogueStateTracker

    store = SQLTrackerStore(db=str(tmp_path / "trackers.db"))
    senders = [uuid4().hex for _ in range(40)]
    for sender in senders:
        listen = {"event": "action", "name": "action_listen"}
        events = [
            e for turn in said(sender, 25) for e in (listen | {"timestamp": turn["timestamp"] - 0.5}, turn)
        ]
        asyncio.run(store.save(DialogueStateTracker.from_dict(sender, events)))
    endpoints = {
        "tracker_store": {"type": "sql", "dialect": "sqlite", "db": "trackers.db"},
        "event_broker": {"type": BROKER, "url": monitor.url, "outbox": "outbox", "buffer": 100},
    }
    (tmp_path / "endpoints.yml").write_text(json.dumps(endpoints))
    command = [sys.executable, "-m", "rasa", "export"]
    export = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert "Successfully published 2000 events" in export.stdout, export.stderr
    assert all(monitor.texts(sender) == lines(25) for sender in senders)


def test_an_export_that_cannot_deliver_fails(sender, tmp_path, monkeypatch, capsys):
    from rasa.__main__ import create_argument_parser
    from rasa.core.tracker_store import SQLTrackerStore
    from rasa.shared.core.trackers import DialogueStateTracker

    monkeypatch.setattr("sayso.rasa.broker.sender._EXPORTS_PATIENCE_SECONDS", 0)
    store = {"type": "sql", "dialect": "sqlite", "db": str(tmp_path / "trackers.db")}
    asyncio.run(SQLTrackerStore(db=store["db"]).save(DialogueStateTracker.from_dict(sender, said(sender, 3))))
    endpoints = {"tracker_store": store, "event_broker": {"type": BROKER, "url": nowhere()}}
    (file := tmp_path / "endpoints.yml").write_text(json.dumps(endpoints))
    arguments = create_argument_parser().parse_args(["export", "--endpoints", str(file)])
    with pytest.raises(SystemExit) as stop:
        arguments.func(arguments)
    assert stop.value.code == 1
    assert "3 events have not reached the monitor" in capsys.readouterr().out


def publish_and_die(url, events):
    broker = open_broker(url=url)
    for event in events:
        broker.publish(event)
    os.kill(os.getpid(), signal.SIGKILL)


def test_what_is_left_at_a_stop_or_a_crash_is_private_and_sent_first_at_the_next_start(
    monitor, sender, state, caplog
):
    events = said(sender, 6)
    monitor.kill()
    try:
        stopped = open_broker(url=monitor.url)
        for event in events[:2]:
            stopped.publish(event)
        close(stopped)
        crashing = multiprocessing.get_context("fork").Process(
            target=publish_and_die, args=(monitor.url, events[2:4])
        )
        crashing.start()
        crashing.join()
    finally:
        monitor.restart()
    assert "2 events have not reached the monitor" in caplog.text
    assert "Zorblax" not in caplog.text
    assert b"Zorblax" in on_disk(state)
    assert not any(file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO) for file in [state, *state.iterdir()])

    started = open_broker(url=monitor.url)
    eventually(lambda: monitor.texts(sender) == lines(4))
    for event in events[4:]:
        started.publish(event)
    close(started)
    assert monitor.texts(sender) == lines(6)
    assert b"Zorblax" not in on_disk(state)


def test_no_monitor_gets_the_events_of_another(monitor, sender):
    other = open_broker(url=nowhere())
    other.publish(*said(sender, 1))
    close(other)
    close(open_broker(url=monitor.url))
    assert monitor.texts(sender) == []


def test_replicas_that_share_an_outbox_keep_a_conversation_in_order(monitor, sender):
    from sayso.rasa.broker import MonitorBroker

    replicas = [MonitorBroker(monitor.url) for _ in range(3)]
    for event in said(uuid4().hex, 60):  # The first has a backlog, which the others must not overtake.
        replicas[0].publish(event)
    for number, event in enumerate(said(sender, 30)):
        replicas[number % 3].publish(event)
    for replica in replicas:
        close(replica)
    assert monitor.texts(sender) == lines(30)


def test_loading_another_model_leaks_no_broker(monitor, model, sender):
    """`PUT /model` is this call."""
    from rasa.core.agent import load_agent
    from rasa.core.utils import AvailableEndpoints
    from rasa.utils.endpoints import EndpointConfig

    def senders():
        return sum(thread.name == "sayso-broker" for thread in threading.enumerate())

    before = senders()
    endpoints = AvailableEndpoints(event_broker=EndpointConfig(monitor.url, type=BROKER))
    for text in ("hello", "thanks"):
        agent = asyncio.run(load_agent(str(model), endpoints=endpoints))
        asyncio.run(agent.handle_text(text, sender_id=sender))
    assert senders() == before + 1
    close(agent.tracker_store.event_broker)
    assert senders() == before
    assert monitor.texts(sender)[::2] == ["hello", "thanks"]


@pytest.mark.parametrize("setting", [False, "false"])
def test_with_stream_pii_off_nothing_leaves_the_bot(monitor, sender, state, setting):
    broker = open_broker(url=monitor.url, stream_pii=setting)
    broker.publish(*said(sender, 1))
    close(broker)
    assert (broker.stream_pii, monitor.texts(sender)) == (False, [])
    assert b"Zorblax" not in on_disk(state)


def test_a_bot_with_no_disk_to_write_to_still_sends(monitor, sender, state, caplog):
    state.touch()  # So no folder can be made there.
    broker = open_broker(url=monitor.url)
    broker.publish(*said(sender, 1))
    close(broker)
    assert monitor.texts(sender) == lines(1)
    assert "Set `outbox`" in caplog.text
    with pytest.raises(SaysoError, match="cannot use its `outbox`"):
        open_broker(url=monitor.url, outbox=str(state))


def test_an_event_that_is_too_large_leaves_a_blank_turn(monitor, sender):
    broker = open_broker(url=monitor.url)
    turns = [("bot", "Are you vegan?"), ("user", "No. " * 101_000), ("user", "ok")]
    for moment, (speaker, text) in enumerate(turns):
        broker.publish({"sender_id": sender, "event": speaker, "text": text, "timestamp": moment})
    close(broker)
    assert monitor.texts(sender) == ["Are you vegan?", "", "ok"]
