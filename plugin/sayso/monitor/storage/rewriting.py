"""Change turns that are stored, and whatever refers to them."""

from collections.abc import Callable

from sqlalchemy import and_, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql.schema import Column

from sayso.monitor.storage import changes, counters, examples, tables
from sayso.monitor.storage.records import Edit, Head, Rewrite, turn_row
from sayso.monitor.storage.tables import alerts, events, receipts, turns

_ADD_EVENT = events.insert()


def erase(connection: Connection, conversation: str, erased: list[int]) -> None:
    for turn in erased:
        this = and_(turns.c.conversation == conversation, turns.c.turn == turn)
        entry = connection.execute(select(turns.c.entry).where(this)).scalar_one()
        connection.execute(turns.update().where(this).values(turn_row(entry | {"text": ""}, None)))
    _move(connection, conversation, min(erased), lambda turn: None if turn in erased else turn)
    counters.advance(connection, counters.DELETIONS)


def rearrange(connection: Connection, head: Head, rewrite: Rewrite) -> None:
    later = and_(turns.c.conversation == head.id, turns.c.turn >= rewrite.first)
    received = dict(connection.execute(select(turns.c.turn, turns.c.received).where(later)).all())
    connection.execute(turns.delete().where(later))
    for turn in range(rewrite.first, len(rewrite.entries)):
        row = turn_row(rewrite.entries[turn], received.get(rewrite.sources[turn], head.updated))
        connection.execute(turns.insert(), {"conversation": head.id, "turn": turn, **row})
    _move(connection, head.id, rewrite.first, rewrite.unchanged.get)
    _renumber(connection, alerts.c.since, head.id, rewrite.boundary)
    _renumber(connection, tables.changes.c.turn, head.id, rewrite.nearest)
    _renumber(connection, receipts.c.turn, head.id, rewrite.nearest)


def log_events(connection: Connection, conversation: str, edit: Edit) -> None:
    if edit.journal:
        connection.execute(events.delete().where(events.c.conversation == conversation))
    if rows := edit.journal + edit.logged:
        connection.execute(_ADD_EVENT, [{"conversation": conversation, **row._asdict()} for row in rows])


def _move(connection: Connection, conversation: str, first: int, place: Callable[[int], int | None]) -> None:
    changes.scrub(connection, conversation, first, place)
    examples.move(connection, conversation, place)


def _renumber(connection: Connection, turn: Column, conversation: str, move: Callable[[int], int]) -> None:
    table = turn.table
    rows = connection.execute(table.select().where(table.c.conversation == conversation)).mappings().all()
    for row in rows:
        if (moved := move(row[turn.name])) != row[turn.name]:
            this = (column == row[column.name] for column in table.primary_key)
            connection.execute(table.update().where(*this).values({turn.name: moved}))
