"""Time the service and its workers beside the library: python tests/benchmarks/bench_monitor.py DATA

Everything reads the same held-out Schema-Guided dialogues, with one thread for models.
"""

import argparse
import gc
import json
import math
import re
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
from sayso.monitor import queues

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.monitor.servers import Serve, eventually, postgres_server, rabbitmq_server, worker

WATCHES = {f"watch {number}": hypothesis for number, hypothesis in enumerate(watch_list(50))}
OPENING = [("user", "Hello."), ("bot", "Good morning.")]
WARM_UP = [*OPENING, ("user", "I'd like a table for two, and maybe a hotel."), ("bot", "For which day?")]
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
        body = json.dumps({"speaker": speaker, "text": text}).encode()
        self.request(
            "POST", f"/conversations/{conversation}/turns", body, {"content-type": "application/json"}
        )
        response = self.getresponse()
        answer = json.load(response)
        assert response.status == 200, answer

    def metric(self, name):
        self.request("GET", "/metrics")
        return float(re.search(rf"^{name} (\S+)", self.getresponse().read().decode(), re.MULTILINE)[1])

    def megabytes(self):
        return self.metric("process_resident_memory_bytes") / 1e6


def interleaved(dialogues, name=""):
    """Every conversation's first turn, then every one's second, and so on."""
    rounds = zip_longest(*dialogues)
    return [(f"{name}{number}", *turn) for turns in rounds for number, turn in enumerate(turns) if turn]


def side_by_side(library, client, turns):
    """Each turn goes to both, one after the other, so that drift in the machine affects both alike."""
    return [(timed(library.add, *turn)[0], timed(client.add, *turn)[0]) for turn in turns]


def report(title, pairs):
    direct, served = zip(*pairs, strict=True)
    print(
        f"{title}, {len(pairs)} turns. Median: library {median(direct):.1f} ms, HTTP {median(served):.1f} ms "
        f"(p95 {p95(served):.0f}), added to a turn {median(b - a for a, b in pairs):.1f} ms. "
        f"Turns a second: library {1000 * len(pairs) / sum(direct):.1f}, "
        f"HTTP {1000 * len(pairs) / sum(served):.1f} ({sum(direct) / sum(served):.0%})",
        flush=True,
    )


def without_watches(folder, dialogues, reasoner):
    """Turns are quick, so the models' noise does not drown what HTTP adds."""
    library = Library(reasoner, {})
    with Serve(folder, "--db", "sqlite:///bare.db", "--reasoner", reasoner) as server:
        client = Client("127.0.0.1", server.port)
        side_by_side(library, client, interleaved([WARM_UP], "warm-up"))
        report("No watches", side_by_side(library, client, interleaved(dialogues)))


def crowded(folder, dialogues, reasoner, conversations):
    """All conversations open with a greeting, and some go on. Returns the service's megabytes at the end.

    The library holds only those that go on, which is its best case.
    """
    library = Library(reasoner, WATCHES)
    with Serve(folder, "--watches", "watches.yml", "--reasoner", reasoner) as server:
        client = Client("127.0.0.1", server.port)
        side_by_side(library, client, interleaved([WARM_UP], "warm-up"))
        empty = client.megabytes()
        for turn in interleaved([OPENING] * (conversations - len(dialogues)), "idle"):
            client.add(*turn)
        report("Opening", side_by_side(library, client, interleaved([OPENING] * len(dialogues))))
        report(f"{len(WATCHES)} watches", side_by_side(library, client, interleaved(dialogues)))
        full = client.megabytes()
        print(
            f"Service: {empty:,.0f} MB at the start, {full:,.0f} MB with "
            f"{client.metric('sayso_open_conversations'):,.0f} open conversations; "
            f"{client.metric('sayso_replays_total'):.0f} replays"
        )
    return full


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


def publish(broker, turns, workers):
    """Every worker gets a copy of each dialogue. So few conversations would not hash evenly."""
    with queues.connect(queues.parse_url(broker)) as connection:
        channel, persistent = queues.declare(connection), pika.BasicProperties(delivery_mode=2)
        for moment, (number, speaker, text) in enumerate(turns):
            # As in a real bot, an action comes before each turn.
            action = {"event": "action", "name": "action_listen" if speaker == "user" else "utter_reply"}
            for sender in range(workers * int(number), workers * (int(number) + 1)):
                queue = queues.PARTITIONS[sender % len(queues.PARTITIONS)]
                for event in (action, {"event": speaker, "text": text}):
                    body = json.dumps({"sender_id": str(sender), "timestamp": moment, **event})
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
        publish(broker, turns, count)
        cursor = running.enter_context(closing(psycopg2.connect(database))).cursor()

        def is_done():
            cursor.execute("SELECT count(*) FROM sayso_turns")
            return cursor.fetchone()[0] == count * len(turns)

        for process in workers:
            process.popen.send_signal(signal.SIGCONT)
        return 1000 * count * len(turns) / timed(eventually, is_done)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--conversations", type=int, default=1000, help="Open in the service.")
    parser.add_argument("--dialogues", type=int, default=12, help="Timed from start to end.")
    parser.add_argument("--reasoner", default="default")
    given = parser.parse_args()
    held_out, reasoner = [d.turns for d in task_dialogues(given.data, Part.REPORT)], given.reasoner
    dialogues = held_out[:: max(1, len(held_out) // given.dialogues)][: given.dialogues]  # Of all services.
    configure(threads=1)
    Conversation(reasoner=reasoner).load()

    with tempfile.TemporaryDirectory() as name:
        folder, turns = Path(name), interleaved(dialogues)
        (folder / "watches.yml").write_text(json.dumps(WATCHES))
        without_watches(folder, dialogues, reasoner)
        base = crowded(folder, dialogues, reasoner, given.conversations)
        each = megabytes_each(dialogues[::4])
        with postgres_server() as postgres, rabbitmq_server(folder) as rabbitmq:
            one, two = (
                drain_rate(n, turns, folder, rabbitmq, postgres.new_database(), reasoner) for n in (1, 2)
            )
    print(f"Workers, turns a second: one {one:.1f}, two {two:.1f} ({two / one:.2f} times)")
    workers = math.ceil(CONCURRENT / SECONDS_A_TURN / (UTILISATION * two / 2))
    print(
        f"{CONCURRENT:,} conversations with a turn every {SECONDS_A_TURN} s: {workers} workers at "
        f"{UTILISATION:.0%} load, each with a core and {base + each * CONCURRENT / workers:,.0f} MB"
    )


if __name__ == "__main__":
    main()
