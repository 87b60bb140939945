"""`sayso serve` beside a long replay, a locked database and a backup."""

import json
import re
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from sayso import limits
from sayso.monitor.errors import TryLater
from sayso.monitor.storage import counters
from sayso.monitor.storage.database import Database

from .servers import Serve, eventually

QUESTION = {"hypothesis": "The user has a dog."}


@pytest.fixture
def server(tmp_path, watch_file):
    with Serve(tmp_path, "--reasoner", "symbolic", "--watches", watch_file) as server:
        yield server


def connect(folder):
    return closing(sqlite3.connect(folder / "sayso.db", isolation_level=None, timeout=60))


def metric(server, name):
    return float(re.search(rf"^{name} (\S+)", server.request("GET", "/metrics").text, re.MULTILINE)[1])


@contextmanager
def replaying(server, folder):
    """A question about as long a conversation as there can be, which is not in memory."""
    server.say("long", "Hello.")
    text = "I saw {} birds near the river, and then I walked home through the park. " * 10
    entries = (
        {"speaker": "user", "text": text.replace("{}", str(n)), "segment": True, "time": None}
        for n in range(1, limits.TURNS)
    )
    with connect(folder) as database:
        database.execute("BEGIN")
        database.executemany(
            "INSERT INTO sayso_turns VALUES ('long', ?, ?, 0, '')", enumerate(map(json.dumps, entries), 1)
        )
        database.execute(
            "UPDATE sayso_conversations SET turns = ?, epoch = 'new' WHERE id = 'long'", [limits.TURNS]
        )
        database.execute("COMMIT")
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as client:
        client.request(
            "POST", "/conversations/long/ask", json.dumps(QUESTION), {"content-type": "application/json"}
        )
        eventually(lambda: metric(server, "sayso_replays_total"))
        yield client


def test_a_replay_lets_turns_pass_and_stops_when_its_client_leaves(server, tmp_path):
    with replaying(server, tmp_path), ThreadPoolExecutor(1) as pool:
        try:
            assert pool.submit(server.say, "live", "I have a dog.").result(60)["changes"]
        except BaseException:
            server.kill()
            raise
        assert metric(server, "sayso_backlog") == 1
    eventually(lambda: metric(server, "sayso_backlog") == 0, 60)
    assert "failed" not in server.log and "Traceback" not in server.log


def test_a_replay_ends_on_sigterm(server, tmp_path):
    with replaying(server, tmp_path) as client:
        server.popen.send_signal(signal.SIGTERM)
        server.popen.wait(60)
        assert client.getresponse().status == 503


def test_a_locked_database_fails_health_and_holds_up_no_question(server, tmp_path):
    server.say("asked", "I have a dog.")
    turn = {"speaker": "user", "text": "Hello."}
    with ThreadPoolExecutor(20) as pool, connect(tmp_path) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = [pool.submit(server.request, "POST", f"/conversations/{n}/turns", turn) for n in range(20)]
        eventually(lambda: metric(server, "sayso_backlog") == 20, 60)
        assert server.call("POST", "/conversations/asked/ask", QUESTION)["label"] == "entailed"
        assert server.request("DELETE", "/conversations/nobody").status_code == 404
        assert not any(future.done() for future in waiting)
        assert server.request("GET", "/health").status_code == 503
    assert {future.result().status_code for future in waiting} <= {200, 503}
    eventually(lambda: server.request("GET", "/health").ok)


def test_deleting_during_a_backup_holds_up_no_turn_and_is_finished_after_a_crash(server, tmp_path):
    def is_in_files():
        return any(b"Zorblax" in file.read_bytes() for file in tmp_path.glob("sayso.db*"))

    server.say("doomed", "I am Zorblax.")
    with ThreadPoolExecutor(1) as pool, connect(tmp_path) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM sayso_turns").fetchall()
        assert server.request("DELETE", "/conversations/nobody").status_code == 404
        deletion = pool.submit(server.request, "DELETE", "/conversations/doomed")
        eventually(lambda: server.texts("doomed") == [])
        assert [server.say("live", "Hello.")["index"] for _ in range(3)] == [0, 1, 2]
        assert not deletion.done()
        server.kill()
        server.restart()
        assert is_in_files()
        backup.execute("COMMIT")
        eventually(lambda: not is_in_files(), 60)


def test_postgresql_gives_up_on_a_lock_and_on_a_process_that_froze_with_one(postgres, monkeypatch):
    with closing(Database(postgres.new_database())) as database:
        with database.transaction() as holder:
            holder.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0; LOCK sayso_turns")
            monkeypatch.setattr("sayso.monitor.storage.database._PATIENCE_SECONDS", 1)
            with pytest.raises(TryLater, match="lock timeout"):
                database.check()
        with pytest.raises(TryLater), database.transaction() as frozen:
            counters.advance(frozen, counters.CHANGES)
            monkeypatch.undo()
            with database.transaction() as other:
                assert counters.advance(other, counters.CHANGES) == 1
