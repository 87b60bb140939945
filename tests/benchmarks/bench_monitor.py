"""Time the service and its workers beside the library: python tests/benchmarks/bench_monitor.py DATA

Each conversation is another held-out Schema-Guided dialogue, and all talk at once, from start to end.
Models have one thread.
"""

import argparse
import gc
import json
import math
import random
import signal
import sys
import tempfile
import tracemalloc
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import zip_longest
from pathlib import Path
from statistics import median

import pika
import psycopg2
from timing import p95, timed, watch_list

from sayso import Conversation, configure
from sayso.evaluation.cases import Part
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.monitor.rabbitmq import queues

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.monitor.servers import (
    INITDB,
    RABBITMQ,
    Serve,
    eventually,
    postgres_server,
    rabbitmq_server,
    worker,
)

WATCHES = {f"watch {number}": hypothesis for number, hypothesis in enumerate(watch_list(50))}
WARM_UP = [("user", "Hello. I'd like a table for two, and maybe a hotel."), ("bot", "For which day?")]
SAMPLED = 8  # HTTP is timed on one conversation in so many, which keeps the run short.
# The load that the sizing is for.
CONCURRENT, SECONDS_A_TURN, UTILISATION = 10_000, 20, 0.7


class Library:
    def __init__(self, reasoner, watches):
        self._reasoner, self._watches, self._chats = reasoner, watches, {}

    def add(self, conversation, speaker, text):
        if conversation not in self._chats:
            self._chats[conversation] = chat = Conversation(reasoner=self._reasoner)
            for name, hypothesis in self._watches.items():
                chat.watch(name, hypothesis)
        self._chats[conversation].add(speaker, text)


class Client(HTTPConnection):
    def add(self, conversation, speaker, text):
        body = json.dumps({"speaker": speaker, "text": text, "user": conversation}).encode()
        self.request(
            "POST", f"/conversations/{conversation}/turns", body, {"content-type": "application/json"}
        )
        response = self.getresponse()
        answer = json.load(response)
        assert response.status == 200, answer


def interleaved(dialogues, name=""):
    """Every conversation's first turn, then every one's second, and so on."""
    rounds = zip_longest(*dialogues)
    return [(f"{name}{number}", *turn) for turns in rounds for number, turn in enumerate(turns) if turn]


def side_by_side(library, client, turns):
    """Each turn goes to both, one after the other, so that drift in the machine affects both alike."""
    return [(timed(library.add, *turn)[0], timed(client.add, *turn)[0]) for turn in turns]


def over_http(folder, dialogues, reasoner, watches):
    """Returns the service's megabytes at the end. With no watches, no model's noise drowns what HTTP adds."""
    options = ["--watches", "watches.yml"] if watches else ["--db", "sqlite:///bare.db"]
    with Serve(folder, *options, "--reasoner", reasoner) as server:
        library, client = Library(reasoner, watches), Client("127.0.0.1", server.port)
        side_by_side(library, client, interleaved([WARM_UP], "warm-up"))
        pairs = side_by_side(library, client, interleaved(dialogues))
        megabytes = server.metric("process_resident_memory_bytes") / 1e6
    direct, served = zip(*pairs, strict=True)
    print(
        f"{len(watches)} watches, {len(dialogues)} conversations, {len(pairs)} turns. "
        f"Median: library {median(direct):.1f} ms, HTTP {median(served):.1f} ms (p95 {p95(served):.0f}), "
        f"added to a turn {median(b - a for a, b in pairs):.1f} ms. "
        f"Turns a second: library {1000 * len(pairs) / sum(direct):.1f}, "
        f"HTTP {1000 * len(pairs) / sum(served):.1f} ({sum(direct) / sum(served):.0%}). "
        f"Service: {megabytes:,.0f} MB",
        flush=True,
    )
    return megabytes


def megabytes_each(dialogues):
    """Of a whole dialogue with its watches. The cross-encoders would only slow this down."""
    library, turns = Library("symbolic", WATCHES), interleaved(dialogues)
    for turn in interleaved([WARM_UP], "warm-up"):
        library.add(*turn)
    tracemalloc.start()
    for turn in turns:
        library.add(*turn)
    gc.collect()
    each = tracemalloc.get_traced_memory()[0] / 1e6 / len(dialogues)
    tracemalloc.stop()
    print(f"A conversation of {len(turns) / len(dialogues):.0f} turns: {each:.2f} MB")
    return each


def publish(broker, turns):
    """The conversations are dealt to the queues in turn, since so few would not hash evenly."""
    with queues.connect(queues.parse_url(broker)) as connection:
        channel, persistent = queues.declare(connection), pika.BasicProperties(delivery_mode=2)
        for moment, (sender, speaker, text) in enumerate(turns):
            queue = queues.PARTITIONS[int(sender) % len(queues.PARTITIONS)]
            # As in a real bot, an action comes before each turn.
            action = {"event": "action", "name": "action_listen" if speaker == "user" else "utter_reply"}
            for event in (action, {"event": speaker, "text": text}):
                body = json.dumps({"sender_id": sender, "timestamp": moment, **event})
                channel.basic_publish("", queue, body, persistent)


def drain_rate(count, turns, folder, rabbitmq, database, reasoner):
    """Turns a second, for workers that are ready and have all the events waiting."""
    broker = f"{rabbitmq.url}?heartbeat=0"
    options = ["--db", database, "--watches", "watches.yml", "--reasoner", reasoner]
    with ExitStack() as running:
        shares = [f"{number + 1}/{count}" for number in range(count)]
        workers = [running.enter_context(worker(folder, broker, *options, "--share", s)) for s in shares]
        for process in workers:
            process.popen.send_signal(signal.SIGSTOP)
        publish(broker, turns)
        cursor = running.enter_context(closing(psycopg2.connect(database))).cursor()

        def is_done():
            cursor.execute("SELECT count(*) FROM sayso_turns")
            return cursor.fetchone()[0] == len(turns)

        for process in workers:
            process.popen.send_signal(signal.SIGCONT)
        return 1000 * len(turns) / timed(eventually, is_done)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--conversations", type=int, default=32, help="For the workers.")
    parser.add_argument("--workers", type=int, default=2, help="At most one for each core.")
    parser.add_argument("--reasoner", default="default")
    given = parser.parse_args()
    held_out, reasoner = [d.turns for d in task_dialogues(given.data, Part.REPORT)], given.reasoner
    if not 2 <= given.conversations <= len(held_out):  # A copy would find its answers cached.
        parser.error(f"Give from 2 to {len(held_out)} conversations.")
    dialogues = random.Random(0).sample(held_out, given.conversations)
    if not (INITDB and RABBITMQ):
        parser.error("The workers need PostgreSQL and RabbitMQ: apt-get install postgresql rabbitmq-server")
    configure(threads=1)
    Conversation(reasoner=reasoner).load()

    with tempfile.TemporaryDirectory() as name:
        folder, sample = Path(name), dialogues[::SAMPLED]
        (folder / "watches.yml").write_text(json.dumps(WATCHES))
        over_http(folder, sample, reasoner, {})
        base = over_http(folder, sample, reasoner, WATCHES)
        each = megabytes_each(sample)
        with postgres_server() as postgres, rabbitmq_server(folder) as rabbitmq:
            turns = interleaved(sorted(dialogues, key=len))  # So that each worker is dealt a like share.
            database = postgres.new_database()
            rate = drain_rate(given.workers, turns, folder, rabbitmq, database, reasoner) / given.workers
    print(f"{given.workers} workers, {len(dialogues)} conversations: {rate:.1f} turns a second each")
    workers = math.ceil(CONCURRENT / SECONDS_A_TURN / (UTILISATION * rate))
    print(
        f"{CONCURRENT:,} conversations with a turn every {SECONDS_A_TURN} s: {workers} workers at "
        f"{UTILISATION:.0%} load, each with a core and {base + each * CONCURRENT / workers:,.0f} MB"
    )


if __name__ == "__main__":
    main()
