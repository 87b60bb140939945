"""Time the service and its workers beside the library: python tests/benchmarks/bench_monitor.py DATA

Everything reads the same held-out Schema-Guided dialogues, with 50 watches and one thread for models.
"""

import argparse
import json
import math
import re
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psycopg2

from sayso import Conversation, configure
from sayso.evaluation.cases import Part
from sayso.evaluation.streams import unrelated_watches
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.monitor import queues

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.monitor.servers import Serve, eventually, postgres_server, rabbitmq_server, worker

FIRING = ["book a table", "transfer money", "find a hotel", "rent a car", "listen to music"]
HYPOTHESES = [f"The user wants to {wish}." for wish in FIRING] + list(unrelated_watches()[:45])
WATCHES = {f"watch {number}": hypothesis for number, hypothesis in enumerate(HYPOTHESES)}
CLIENTS = 4
# The load that the sizing is for.
CONCURRENT, SECONDS_A_TURN, UTILISATION = 10_000, 20, 0.7


def interleaved(dialogues, name, conversations, turns):
    """Every conversation's first turn, then every one's second: all stay open."""
    chosen = list(islice(cycle(d.turns for d in dialogues if len(d.turns) >= turns), conversations))
    return [(f"{name}-{n}", *talk[index]) for index in range(turns) for n, talk in enumerate(chosen)]


def timed(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


class Library:
    def __init__(self, reasoner):
        self._reasoner = reasoner
        self._chats = {}

    def add(self, conversation, speaker, text):
        if conversation not in self._chats:
            self._chats[conversation] = chat = Conversation(reasoner=self._reasoner)
            for name, hypothesis in WATCHES.items():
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


def add_all(reader, turns):
    for turn in turns:
        reader.add(*turn)


def metric(server, name):
    return float(re.search(rf"^{name} (\S+)", server.request("GET", "/metrics").text, re.MULTILINE)[1])


def latency(server, library, turns):
    """Each turn goes to both, one after the other, so that drift in the machine affects both alike."""
    with closing(Client("127.0.0.1", server.port)) as client:
        pairs = [(timed(library.add, *turn), timed(client.add, *turn)) for turn in turns]
    direct, served = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(
        f"Median of {len(turns)} turns: library {direct:.1f} ms, HTTP {served:.1f} ms, "
        f"added {served - direct:.1f} ms"
    )


def throughput(server, library, turns):
    """Returns the megabytes of the process before, and of each open conversation."""
    names = list(dict.fromkeys(turn[0] for turn in turns))
    shares = [
        [turn for turn in turns if turn[0] in own] for own in (set(names[n::CLIENTS]) for n in range(CLIENTS))
    ]
    direct = len(turns) / timed(add_all, library, turns)
    before = metric(server, "process_resident_memory_bytes") / 1e6
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [Client("127.0.0.1", server.port) for _ in shares]
        served = len(turns) / timed(lambda: list(pool.map(add_all, clients, shares)))
    each = (metric(server, "process_resident_memory_bytes") / 1e6 - before) / len(names)
    print(
        f"{len(names)} open conversations, {len(turns)} turns: library {direct:.1f} turns/s, "
        f"HTTP {served:.1f} turns/s ({served / direct:.0%}), "
        f"{metric(server, 'sayso_replays_total'):.0f} replays"
    )
    print(f"Memory: {before:.0f} MB, and {each:.2f} MB for each open conversation")
    return before, each


def rasa_events(turns):
    """As in a real bot, an action comes before each turn."""
    for number, (sender, speaker, text) in enumerate(turns):
        common = {"sender_id": sender, "timestamp": float(number)}
        yield common | {"event": "action", "name": "action_listen" if speaker == "user" else "utter_reply"}
        yield common | {"event": speaker, "text": text}


def drain_rate(count, turns, folder, rabbitmq, database, options):
    """Turns a second, for workers that are ready and have all the events waiting."""
    with ExitStack() as running:
        broker, options = f"{rabbitmq.url}?heartbeat=0", ["--db", database, *options]
        shares = [f"{number + 1}/{count}" for number in range(count)]
        workers = [running.enter_context(worker(folder, broker, *options, "--share", s)) for s in shares]
        for process in workers:
            process.popen.send_signal(signal.SIGSTOP)
        with queues.connect(queues.parse_url(broker)) as connection:
            channel = queues.declare(connection)
            for event in rasa_events(turns):
                queues.publish(channel, event["sender_id"], json.dumps(event).encode())
        cursor = running.enter_context(closing(psycopg2.connect(database))).cursor()

        def is_done():
            cursor.execute("SELECT count(*) FROM sayso_turns")
            return cursor.fetchone()[0] == len(turns)

        for process in workers:
            process.popen.send_signal(signal.SIGCONT)
        return len(turns) / timed(eventually, is_done, 3600)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--conversations", type=int, default=1000, help="A tenth of them go to the workers.")
    parser.add_argument("--turns", type=int, default=8, help="Of each conversation.")
    parser.add_argument("--reasoner", default="default")
    given = parser.parse_args()
    dialogues, few = task_dialogues(given.data, Part.REPORT), max(2, given.conversations // 10)
    options = ["--watches", "watches.yml", "--reasoner", given.reasoner]
    configure(threads=1)
    Conversation(reasoner=given.reasoner).load()

    with tempfile.TemporaryDirectory() as name:
        folder, library = Path(name), Library(given.reasoner)
        (folder / "watches.yml").write_text(json.dumps(WATCHES))
        with Serve(folder, *options) as server:
            latency(server, library, interleaved(dialogues, "one", few, given.turns))
            base, each = throughput(
                server, library, interleaved(dialogues, "many", given.conversations, given.turns)
            )
        turns = interleaved(dialogues, "queued", few, given.turns)
        with postgres_server() as postgres, rabbitmq_server(folder) as rabbitmq:
            one, two = (
                drain_rate(n, turns, folder, rabbitmq, postgres.new_database(), options) for n in (1, 2)
            )
    print(
        f"Workers, {len(turns)} turns: one {one:.1f} turns/s, two {two:.1f} turns/s ({two / one:.2f} times)"
    )
    workers = math.ceil(CONCURRENT / SECONDS_A_TURN / (UTILISATION * two / 2))
    print(
        f"{CONCURRENT:,} conversations with a turn every {SECONDS_A_TURN} s: {workers} workers at "
        f"{UTILISATION:.0%} load, each with a core and {base + each * CONCURRENT / workers:.0f} MB"
    )


if __name__ == "__main__":
    main()
