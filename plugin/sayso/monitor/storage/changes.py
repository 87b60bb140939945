"""The log of changes, which the event stream and the webhooks read."""

import time
from collections.abc import Callable

from sqlalchemy.engine import Connection
from sqlalchemy.sql import Select

from sayso.monitor.storage import alerts, counters
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Cause, Edit, Head, Json
from sayso.monitor.storage.tables import changes

_IN_ORDER = changes.select().order_by(changes.c.id)


class ChangeLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def last_id(self) -> int:
        with self._database.transaction() as connection:
            return counters.current(connection, counters.CHANGES)

    def after(self, last_id: int, limit: int) -> list[Json]:
        return self._read(_IN_ORDER.where(changes.c.id > last_id).limit(limit))

    def of(self, conversation: str) -> list[Json]:
        return self._read(_IN_ORDER.where(changes.c.conversation == conversation))

    def of_turn(self, conversation: str, turn: int) -> list[Json]:
        caused = _IN_ORDER.where(changes.c.turn == turn, changes.c.cause == Cause.TURN.value)
        return self._read(caused.where(changes.c.conversation == conversation))

    def _read(self, query: Select) -> list[Json]:
        with self._database.transaction() as connection:
            return [dict(row) for row in connection.execute(query).mappings()]


def append(connection: Connection, head: Head, edit: Edit) -> list[Json]:
    first = counters.advance(connection, counters.CHANGES, len(edit.changes)) - len(edit.changes) + 1
    turn = max(0, head.turns - 1)
    where = {"conversation": head.id, "turn": turn, "cause": edit.cause.value, "time": time.time()}
    rows = [{"id": number, **where, **change} for number, change in enumerate(edit.changes, first)]
    connection.execute(changes.insert(), rows)
    for position, move in edit.alerts.items():
        alerts.follow(connection, rows[position], move)
    return rows


def scrub(connection: Connection, conversation: str, first: int, place: Callable[[int], int | None]) -> None:
    """Turns have changed from `first` on. Past evidence moves to its `place`, or goes if it has none.

    Any later reading or proof may have borrowed words that are gone.
    """
    later = _IN_ORDER.where(changes.c.conversation == conversation, changes.c.turn >= first)
    for row in connection.execute(later).all():
        moved = (item | {"turn": place(item["turn"]), "reading": None} for item in row.verdict["evidence"])
        kept = [item for item in moved if item["turn"] is not None]
        verdict = row.verdict | {"evidence": kept, "proof": {"steps": []}}
        connection.execute(changes.update().where(changes.c.id == row.id).values(verdict=verdict))
