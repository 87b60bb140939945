"""The `endpoints.yml` entry, in a real `rasa run` and on its own."""

import asyncio
import json
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from sayso import SaysoError
from sayso.monitor.rabbitmq import queues

from .servers import PATIENCE, Process, drain, eventually, free_port

pytestmark = pytest.mark.skipif(not find_spec("rasa"), reason="Rasa is not installed: it needs Python 3.10.")


@pytest.fixture
def make_broker(monkeypatch, tmp_path):
    monkeypatch.setenv("RASA_TELEMETRY_ENABLED", "false")
    from rasa.core.brokers.broker import EventBroker
    from rasa.utils.endpoints import EndpointConfig

    return lambda **entry: asyncio.run(
        EventBroker.create(
            EndpointConfig(type="sayso.rasa.broker.MonitorBroker", outbox=str(tmp_path), **entry)
        )
    )


def said(sender, number):
    return {"sender_id": sender, "event": "user", "text": f"Turn {number}.", "timestamp": float(number)}


def test_a_bot_goes_on_while_the_monitor_is_down_and_catches_up(service, chat, tmp_path):
    entry = {"type": "sayso.rasa.broker.MonitorBroker", "url": service.url, "outbox": str(tmp_path)}
    (tmp_path / "endpoints.yml").write_text(json.dumps({"event_broker": entry}))
    port = free_port()
    command = [sys.executable, Path(__file__).with_name("tiny_bot.py"), port]

    def send(text):
        url, body = f"http://127.0.0.1:{port}/webhooks/rest/webhook", {"sender": chat, "message": text}
        return [reply["text"] for reply in service.session.post(url, json=body, timeout=PATIENCE).json()]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with Process(command, tmp_path, "Rasa server is up", {"RASA_TELEMETRY_ENABLED": "false"}) as bot:
        eventually(is_listening)  # Rasa says that it is up a moment before it is.
        assert send("Hello") == ["Are you vegan?"]
        eventually(lambda: service.texts(chat) == ["Hello", "Are you vegan?"])
        service.kill()
        try:
            assert send("/affirm") == ["Noted."]
            eventually(lambda: "Events are kept" in bot.log)
        finally:
            service.restart()
        eventually(lambda: service.texts(chat) == ["Hello", "Are you vegan?", "Yes", "Noted."])
        assert service.call("GET", f"/conversations/{chat}")["watches"]["vegan"]["label"] == "entailed"
        send("/back")
        eventually(lambda: service.texts(chat) == ["Hello", "Are you vegan?"])
        send("yes")
        eventually(lambda: "yes" in service.texts(chat))
        assert service.call("GET", f"/conversations/{chat}")["watches"]["vegan"]["label"] == "entailed"


def test_closing_sends_what_is_left_with_the_token(make_broker, guarded, chat):
    series = 'sayso_request_seconds_count{operation="take_rasa_events",status="200"}'
    before = guarded.metric(series)
    broker = make_broker(url=guarded.url, token="sesame")
    broker.publish(said(chat, 0))
    asyncio.run(broker.close())
    assert eventually(lambda: guarded.metric(series) > before)


def test_a_full_buffer_and_odd_events_never_raise(make_broker, caplog):
    broker = make_broker(url=f"http://127.0.0.1:{free_port()}", buffer=2)
    broker.publish(said("s", 0) | {"text": "Zorblax" * 100_000})
    broker.publish(said("s", 0) | {"data": {(1, 2): object()}})
    for number in range(100):
        broker.publish(said("s", number))
    asyncio.run(broker.close())
    assert (caplog.text.count("drops its oldest"), caplog.text.count("gets a blank one")) == (1, 2)
    assert "Zorblax" not in caplog.text


@pytest.mark.parametrize("entry", [{}, {"url": "monitor"}, {"url": "http://127.0.0.1", "bufer": 1}])
def test_a_wrong_entry_is_explained(make_broker, entry):
    with pytest.raises(SaysoError, match="event broker"):
        make_broker(**entry)


def test_an_amqp_address_publishes_by_sender_and_leaves_slot_values_out(make_broker, rabbitmq, chat):
    with queues.connect(queues.parse_url(rabbitmq.url)) as connection:
        channel = queues.declare(connection)
        broker = make_broker(url=rabbitmq.url)
        broker.publish(said(chat, 0) | {"parse_data": {}})
        broker.publish({"sender_id": chat, "event": "slot", "name": "card", "value": "4111"})
        arrived = []

        def collect():
            messages = (message for name in queues.PARTITIONS for message in drain(channel, name))
            arrived.extend(json.loads(body) for key, body in messages if key == chat)
            return len(arrived) == 2

        eventually(collect)
        asyncio.run(broker.close())
    assert arrived == [said(chat, 0), {"sender_id": chat, "event": "slot", "name": "card"}]
