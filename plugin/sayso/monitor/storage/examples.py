"""The examples that supervisors' marks make. Each names its turns and holds no copy of their words."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import and_, exists, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from sayso.monitor.storage import counters
from sayso.monitor.storage.database import Database, filters
from sayso.monitor.storage.records import Json, Mark, Marking
from sayso.monitor.storage.tables import alerts, conversations, examples, turns, watches
from sayso.results import plain

_ITS_TURNS = and_(
    turns.c.conversation == examples.c.conversation, turns.c.turn.between(examples.c.first, examples.c.last)
)


class Marked(NamedTuple):
    id: int
    name: str  # The watch's.
    conversation: str
    mark: Mark
    turns: tuple[tuple[str, str], ...]

    @property
    def answer(self) -> str:
        return "no" if self.mark == Mark.WRONG else "yes"


class ExampleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listing(self, watch: str | None = None) -> list[Marked]:
        """Oldest first."""
        query = select(examples.c.id, watches.c.name, examples.c.conversation, examples.c.mark, turns.c.entry)
        query = query.select_from(examples.join(watches).join(turns, _ITS_TURNS))
        query = query.where(*filters({watches.c.name: watch}))
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(examples.c.id, turns.c.turn)).all()
        return [
            Marked(
                id, name, conversation, Mark(mark), tuple((r.entry["speaker"], r.entry["text"]) for r in own)
            )
            for (id, name, conversation, mark), own in groupby(rows, lambda row: row[:4])
        ]

    def missed(self, conversation: str) -> list[Json]:
        query = select(watches.c.name, examples.c.last.label("turn")).join(examples).order_by(examples.c.id)
        query = query.where(examples.c.conversation == conversation, examples.c.alert.is_(None))
        with self._database.transaction() as connection:
            return [dict(row) for row in connection.execute(query).mappings()]


def put(connection: Connection, conversation: str, marking: Marking) -> None:
    watch, mark, span, alert = marking
    counters.advance(connection, counters.WATCHES)
    same = [examples.c.conversation == conversation, examples.c.watch == watch, examples.c.alert == alert]
    if alert is None:
        same.append(examples.c.last == span[-1])
    else:
        connection.execute(alerts.update().where(alerts.c.id == alert).values(mark=plain(mark)))
    connection.execute(examples.delete().where(*same))
    if mark and span:
        row = {"conversation": conversation, "watch": watch, "alert": alert, "mark": mark.value}
        connection.execute(examples.insert(), row | {"first": span[0], "last": span[-1]})


def move(connection: Connection, conversation: str, place: Callable[[int], int | None]) -> None:
    """Follow the turns to their `place`. An example goes if one has none, or another came between them."""
    for row in connection.execute(examples.select().where(examples.c.conversation == conversation)).all():
        this, places = examples.c.id == row.id, [place(turn) for turn in range(row.first, row.last + 1)]
        if places[0] is None or places != list(range(places[0], places[0] + len(places))):
            counters.advance(connection, counters.WATCHES)
            connection.execute(examples.delete().where(this))
        else:
            connection.execute(examples.update().where(this).values(first=places[0], last=places[-1]))


def before_deleting(connection: Connection, chosen: ColumnElement) -> None:
    """If these conversations hold examples, make every process reload its watches."""
    any_of_theirs = exists().where(examples.c.conversation == conversations.c.id, chosen)
    if connection.execute(select(any_of_theirs)).scalar():
        counters.advance(connection, counters.WATCHES)
