"""Workers between a real RabbitMQ and a real PostgreSQL, with things failing under them."""

import json
import random
from contextlib import ExitStack, closing, contextmanager

import pika
import psycopg2
import pytest

from sayso import SaysoError
from sayso.monitor.rabbitmq import queues
from sayso.monitor.rabbitmq.worker import consume, reading, relaying

from . import servers
from .servers import Serve, eventually, worker

SENDERS = [f"sender-{number}" for number in range(12)]
EXCHANGES = [
    ("Do you have a dog?", "Yes."),
    ("Do you have a dog?", "No."),
    ("Are you vegan?", "Yes."),
    ("Are you vegan?", "No."),
    ("How can I help?", "I have a dog."),
]
# The last release's queues. It named no type, and so got the broker's default.
RELEASED = {
    "x-single-active-consumer": True,
    "x-dead-letter-exchange": "",
    "x-dead-letter-routing-key": queues.SET_ASIDE,
}


def stream(rounds):
    chance, events = random.Random(0), []
    for _ in range(rounds):
        for sender in SENDERS:
            question, answer = chance.choice(EXCHANGES)
            step = [{"event": "bot", "text": question}, {"event": "action", "name": "action_listen"}]
            step += [{"event": "user", "text": answer}, *[{"event": "restart"}] * (chance.random() < 0.1)]
            events += [{"sender_id": sender, **event} for event in step]
    return [event | {"timestamp": 1_767_225_600.0 + number} for number, event in enumerate(events)]


@contextmanager
def channel_to(rabbitmq):
    with queues.connect(queues.parse_url(rabbitmq.url)) as connection:
        yield queues.declare(connection)


def publish(rabbitmq, events):
    with channel_to(rabbitmq) as channel:
        for event in events:
            queues.publish(channel, event["sender_id"], json.dumps(event).encode())


def drain(channel, queue):
    return [body for _, body in servers.drain(channel, queue)]


def homes(rabbitmq):
    """The senders of each partition. No worker may be running."""
    with channel_to(rabbitmq) as channel:
        for name in queues.PARTITIONS:
            channel.queue_purge(name)
        for sender in SENDERS:
            queues.publish(channel, sender, sender.encode())
        return [drain(channel, name) for name in queues.PARTITIONS]


def scalar(url, query):
    with closing(psycopg2.connect(url)) as connection, connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def stored(url):
    return scalar(url, "SELECT count(*) FROM sayso_receipts")


@contextmanager
def stalled(url):
    """Workers that reach the database stop there, with an event half stored."""
    with closing(psycopg2.connect(url)) as connection:
        connection.cursor().execute("LOCK sayso_turns IN EXCLUSIVE MODE")
        yield lambda: scalar(url, "SELECT count(*) FROM pg_locks WHERE NOT granted")


def essence(changes):
    """Ids and clocks differ between runs, and so may the order of two conversations."""
    keys = [
        (
            c["conversation"],
            c["turn"],
            c["name"],
            c["before"],
            c["verdict"]["label"],
            c["verdict"]["evidence"],
        )
        for c in changes
    ]
    return sorted(keys, key=lambda key: key[0])


def test_a_wrong_password_is_explained(rabbitmq):
    with pytest.raises(SaysoError, match="refused the login"):
        consume(queues.parse_url(rabbitmq.url.replace(":guest", ":wrong")), relaying("unused"))


def test_the_relay_keeps_each_sender_in_one_partition_and_in_order(rabbitmq, tmp_path):
    events = stream(2)
    with worker(tmp_path, rabbitmq.url, "--relay", "from_rasa"), channel_to(rabbitmq) as channel:
        for event in events:
            channel.basic_publish("", "from_rasa", json.dumps(event))
        waiting = lambda name: channel.queue_declare(name, passive=True).method.message_count  # noqa: E731
        eventually(lambda: sum(map(waiting, queues.PARTITIONS)) == len(events))
        partitions = [[json.loads(body) for body in drain(channel, name)] for name in queues.PARTITIONS]
    assert sum(map(bool, partitions)) > 2
    for partition in partitions:
        senders = {event["sender_id"] for event in partition}
        assert partition == [event for event in events if event["sender_id"] in senders]


def test_failures_change_nothing(rabbitmq, postgres, open_monitor, watch_file, tmp_path):
    events, url = stream(8), postgres.new_database()
    parts = [events[len(events) * n // 4 : len(events) * (n + 1) // 4] for n in range(4)]
    options = ["--db", url, "--reasoner", "symbolic"]
    homes_before = homes(rabbitmq)
    with ExitStack() as running:
        shares = ("1/2", "2/2", "1/2")
        doomed, other, twin = (
            worker(tmp_path, rabbitmq.url, *options, "--watches", watch_file, "--share", s) for s in shares
        )
        replica = Serve(tmp_path, *options)
        for together in ((doomed, other), (twin, replica)):  # The first two race to make the tables.
            for process in together:
                process.start()
                running.callback(process.kill)
            for process in together:
                process.wait()
        eventually(lambda: "Standing by for 30" in twin.log)

        with replica.events() as announced:
            publish(rabbitmq, parts[0])
            with channel_to(rabbitmq) as channel:
                malformed = [b"\xff not JSON", b'{"event": "user", "text": "Zorblax"}']
                for body in malformed:
                    queues.publish(channel, SENDERS[0], body)
            assert next(announced)[0] == 1
        eventually(lambda: stored(url) == len(parts[0]))

        with stalled(url) as waiting:
            publish(rabbitmq, parts[1])
            eventually(lambda: waiting() == 2)
            doomed.kill()
        eventually(lambda: stored(url) == len(parts[0] + parts[1]))

        with stalled(url) as waiting:
            publish(rabbitmq, parts[2])
            eventually(lambda: waiting() == 2)
            rabbitmq.restart()
            # As a publisher would that was unsure of its last events.
            publish(rabbitmq, parts[2][-20:] + parts[3])
            postgres.kill()
        assert replica.request("GET", "/health").status_code == 503
        postgres.restart()
        eventually(lambda: stored(url) == len(events))

        alone = open_monitor(f"sqlite:///{tmp_path}/alone.db")
        assert all(map(alone.take_event, events))
        expected, changes = alone.changes.after(0, 1000), replica.call("GET", "/changes")
        assert len(expected) > 30
        assert essence(changes) == essence(expected)
        assert [change["id"] for change in changes] == list(range(1, len(expected) + 1))
        for sender in SENDERS:
            assert replica.texts(sender) == [
                e["text"] for e in events if e["sender_id"] == sender and "text" in e
            ]
        with channel_to(rabbitmq) as channel:
            assert set(drain(channel, queues.SET_ASIDE)) == set(malformed)
        assert not any(
            word in p.log for p in (doomed, other, twin, replica) for word in ("Zorblax", "have a dog")
        )
    assert homes(rabbitmq) == homes_before  # Or a backlog could be overtaken after a restart.


def test_workers_can_add_queues_and_then_all_must_know(rabbitmq, open_monitor, tmp_path):
    events, url = stream(1), f"sqlite:///{tmp_path}/a.db"
    monitor, added = open_monitor(url), map(queues.partition, range(60, 120))
    try:
        with worker(tmp_path, rabbitmq.url, "--db", url, "--reasoner", "symbolic", "--queues", 120) as grown:
            assert "120 of 120" in grown.log
            publish(rabbitmq, events)
            said = sum("text" in event for event in events)
            eventually(lambda: sum(s["turns"] for s in monitor.conversations.listing(100)) == said)
        assert "Trying again" not in grown.log
        broker = queues.parse_url(rabbitmq.url)
        with pytest.raises(SaysoError, match="the same --queues"):
            consume(broker, reading(monitor, queues.PARTITIONS, 60))
        assert sum(map(len, homes(rabbitmq))) < len(SENDERS)  # The others have moved to the new queues.
    finally:
        with channel_to(rabbitmq) as channel:
            for name in added:
                channel.queue_delete(name)


def test_a_worker_waits_for_its_database_on_one_connection(rabbitmq, postgres, tmp_path):
    """Each new connection would count against an event's deliveries, and so would a missed heartbeat."""
    events, url = stream(1), postgres.new_database()
    homes(rabbitmq)
    with worker(tmp_path, f"{rabbitmq.url}?heartbeat=3", "--db", url, "--reasoner", "symbolic") as patient:
        with stalled(url):  # One call now takes longer than the broker waits for a heartbeat.
            publish(rabbitmq, events)
            eventually(lambda: "lock timeout" in patient.log, 60)
            postgres.kill()
        failures = patient.log.count("Trying again")
        eventually(lambda: patient.log.count("Trying again") > failures + 1)
        postgres.restart()
        eventually(lambda: stored(url) == len(events))
    assert patient.log.count("Consuming") == 1


def test_an_event_outlasts_many_deliveries(rabbitmq):
    homes(rabbitmq)
    with channel_to(rabbitmq) as channel:
        channel.basic_publish("", queues.PARTITIONS[0], b"event")
        for _ in range(25):
            with channel.connection.channel() as doomed:
                assert next(doomed.consume(queues.PARTITIONS[0], inactivity_timeout=30))[2] == b"event"
        assert eventually(lambda: drain(channel, queues.PARTITIONS[0])) == [b"event"]
        with pytest.raises(pika.exceptions.ChannelClosedByBroker, match=r"x-delivery-limit|quorum"):
            channel.queue_declare(
                queues.PARTITIONS[0], durable=True, arguments=RELEASED | {"x-queue-type": "classic"}
            )


@pytest.mark.parametrize("kind", ["classic", "quorum"])
def test_queues_of_the_last_release_are_used_as_they_are(rabbitmq, open_monitor, tmp_path, kind):
    name, url = queues.PARTITIONS[0], f"sqlite:///{tmp_path}/a.db"
    monitor = open_monitor(url)
    with channel_to(rabbitmq) as channel:
        channel.queue_delete(name)
        channel.queue_declare(name, durable=True, arguments=RELEASED | {"x-queue-type": kind})
        channel.basic_publish("", name, json.dumps({"sender_id": "old", "event": "user", "text": "Hello."}))
    try:
        with worker(tmp_path, rabbitmq.url, "--db", url, "--reasoner", "symbolic") as upgraded:
            eventually(lambda: monitor.conversations.look_up("old").head)
        assert "Trying again" not in upgraded.log
    finally:
        with channel_to(rabbitmq) as channel:
            channel.queue_delete(name)


def test_a_second_relay_stands_by(rabbitmq, tmp_path):
    first, second = (worker(tmp_path, rabbitmq.url, "--relay", "shared") for _ in range(2))
    with first, ExitStack() as running:
        second.start()
        running.callback(second.kill)
        eventually(lambda: "Trying again" in second.log or "Relaying" in second.log)
        assert "Relaying" not in second.log
        first.kill()
        second.wait()
