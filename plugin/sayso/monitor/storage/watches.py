"""The watches, which apply to every conversation."""

from collections.abc import Mapping

from sqlalchemy.engine import Connection

from sayso import limits
from sayso.monitor.errors import Refusal
from sayso.monitor.storage import counters
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Watch
from sayso.monitor.storage.tables import watches
from sayso.transcripts.watchfile import WatchSpec


class WatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listing(self) -> dict[str, Watch]:
        with self._database.transaction() as connection:
            return _listing(connection)

    def put(self, specs: Mapping[str, WatchSpec]) -> None:
        """A new hypothesis under an old name is a new watch: it starts as unknown everywhere."""
        with self._database.writing() as connection:
            counters.advance(connection, counters.WATCHES)
            known = _listing(connection)
            limits.check_room("watches", len({*known, *specs}), limits.WATCHES)
            for name, spec in specs.items():
                named = watches.c.name == name
                if name in known and known[name].hypothesis == spec.hypothesis:
                    connection.execute(watches.update().where(named).values(threshold=spec.threshold))
                else:
                    connection.execute(watches.delete().where(named))
                    row = {"name": name, "hypothesis": spec.hypothesis, "threshold": spec.threshold}
                    connection.execute(watches.insert(), row)

    def delete(self, name: str) -> None:
        watch = named_watch(self.listing(), name)
        with self._database.writing() as connection:
            counters.advance(connection, counters.WATCHES)
            connection.execute(watches.delete().where(watches.c.name == watch.name))


def named_watch(known: Mapping[str, Watch], name: str) -> Watch:
    if name not in known:
        raise Refusal(404, f"There is no watch {name!r}. The watches are: {list(known)}.")
    return known[name]


def _listing(connection: Connection) -> dict[str, Watch]:
    return {row.name: Watch(*row) for row in connection.execute(watches.select().order_by(watches.c.id))}
