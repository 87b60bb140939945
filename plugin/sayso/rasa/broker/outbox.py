"""Events on their way to the monitor, in a file that only its owner can read.

All the processes of a machine that send to one address share the file, and so share one order.
"""

import sqlite3
import threading
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple, cast

from filelock import FileLock

from sayso.errors import SaysoError

FORMAT = 1

_SETUP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY AUTOINCREMENT, body BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class Waiting(NamedTuple):
    id: int
    body: bytes


class EventOutbox:
    """Any thread may call it. Ids rise by one, and events leave from the low end."""

    def __init__(self, file: Path | None) -> None:
        """With no file, the events are kept in memory."""
        self.place, address = "memory", ":memory:"
        if file:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)  # SQLite gives its other files the same mode.
            self.place = address = str(file)
        self._file = file
        self._lock = threading.Lock()
        self._database = sqlite3.connect(address, isolation_level=None, check_same_thread=False)
        with self._alone("setup"):  # Rasa's workers all start at once.
            if (version := self._run("PRAGMA user_version")[0][0]) > FORMAT:
                raise SaysoError(f"{file} has version {version}, and this Sayso reads {FORMAT}. Upgrade it.")
            self._database.executescript(_SETUP)

    def add(self, body: bytes) -> int:
        with self._lock:
            return cast(
                int, self._database.execute("INSERT INTO events (body) VALUES (?)", (body,)).lastrowid
            )

    def oldest(self, count: int) -> list[Waiting]:
        return [Waiting(*row) for row in self._run("SELECT id, body FROM events ORDER BY id LIMIT ?", count)]

    def ids(self) -> range:
        ((first, last),) = self._run("SELECT (SELECT min(id) FROM events), (SELECT max(id) FROM events)")
        return range(first, last + 1) if first else range(0)

    def remove(self, through: int) -> int:
        """Delete the events up to that id, and return how many there were."""
        with self._lock:
            return self._database.execute("DELETE FROM events WHERE id <= ?", (through,)).rowcount

    def turn_to_send(self) -> AbstractContextManager[object]:
        """One process at a time, or a later batch could overtake an earlier one. It may raise `Timeout`."""
        return self._alone("sending", seconds=1)

    def wipe(self) -> None:
        """Empty the write-ahead log, which still holds removed events."""
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def _alone(self, work: str, seconds: float = -1) -> AbstractContextManager[object]:
        return FileLock(f"{self._file}.{work}", seconds, mode=0o600) if self._file else nullcontext()

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()
