"""Numbers that every process agrees on."""

from sqlalchemy import select
from sqlalchemy.engine import Connection

from sayso.monitor.storage.tables import counters

CHANGES = "changes"  # The last one's id.
WATCHES = "watches"  # Their version.
DELETIONS, WIPED = "deletions", "deletions wiped"  # While they differ, SQLite's files hold deleted words.


def current(connection: Connection, name: str) -> int:
    return int(connection.execute(select(counters.c.value).where(counters.c.name == name)).scalar_one())


def raise_to(connection: Connection, name: str, value: int) -> None:
    connection.execute(
        counters.update().where(counters.c.name == name, counters.c.value < value).values(value=value)
    )


def advance(connection: Connection, name: str, by: int = 1) -> int:
    """The new value. Its row stays locked until the commit, so values become visible in order.

    A sequence gives no such promise, and a reader that resumed from the last id could miss a change.
    """
    connection.execute(counters.update().where(counters.c.name == name).values(value=counters.c.value + by))
    return current(connection, name)
