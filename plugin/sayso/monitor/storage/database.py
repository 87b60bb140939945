"""Open a database and bring its schema up to date. All that differs between the two kinds is here."""

import operator
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import create_engine, event, exc, false
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.pool import QueuePool
from sqlalchemy.sql import ColumnElement

from sayso.errors import SaysoError
from sayso.monitor.errors import TryLater
from sayso.monitor.storage import counters
from sayso.monitor.storage.tables import metadata

_PATIENCE_SECONDS = 10
_WRITERS = 5  # Of the pool's fifteen connections, so that readers find one while writers wait for a lock.
_CHECKPOINT_MILLISECONDS = 50  # A checkpoint holds up every writer while it waits for readers.
# Without these, a call to a machine that has vanished waits for hours.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "30000",
}
_SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")
_ONE_MIGRATION_AT_A_TIME = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": (  # A migration may take long, and the other processes wait for it.
        "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '5min'; "
        "SELECT pg_advisory_xact_lock(hashtext('sayso'))"
    ),
}
_FORMS = "Give sqlite:///path/to/file.db or postgresql://user:password@host/database."


def filters(
    wanted: Mapping[ColumnElement, object], compare: Callable[[Any, Any], Any] = operator.eq
) -> list[ColumnElement]:
    """Optional filters: a condition for each column whose value is not None."""
    return [compare(column, value) for column, value in wanted.items() if value is not None]


class Database:
    def __init__(self, address: str) -> None:
        url = _parse(address)
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._is_sqlite = url.get_backend_name() == "sqlite"
        self._writers = threading.Semaphore(_WRITERS)
        self._vacuumed = 0  # After so many deletions.
        self._engine = _sqlite_engine(url) if self._is_sqlite else _engine(url, pool_pre_ping=True)
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if not self._is_sqlite:  # For this transaction alone, since a pooler may share the session.
                    connection.exec_driver_sql(
                        f"SET LOCAL lock_timeout = '{_PATIENCE_SECONDS}s'; "
                        f"SET LOCAL idle_in_transaction_session_timeout = '{_PATIENCE_SECONDS}s'"
                    )
                yield connection
        except (exc.IntegrityError, exc.DataError):
            raise  # These are about the data, and waiting would not help.
        except (exc.DBAPIError, exc.TimeoutError) as error:
            reason = str(getattr(error, "orig", error)).partition("\n")[0]  # Later lines quote the statement.
            raise self._unusable(reason) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that may have to wait for a lock."""
        if not self._writers.acquire(timeout=_PATIENCE_SECONDS):
            raise self._unusable("earlier writes are still waiting")
        try:
            with self.transaction() as connection:
                yield connection
        finally:
            self._writers.release()

    def check(self) -> None:
        """Raise `TryLater` unless every table can be written to. It changes nothing."""
        for table in metadata.sorted_tables:
            with self.writing() as connection:
                connection.execute(table.delete().where(false()))

    def wipe(self) -> None:
        """Leave no deleted word in SQLite's files. PostgreSQL's own vacuum reuses the space in time.

        While another program reads the files, this raises `TryLater` at once, and holds up no write.
        """
        with self.transaction() as connection:
            deletions = counters.current(connection, counters.DELETIONS)
            if not self._is_sqlite or counters.current(connection, counters.WIPED) >= deletions:
                return
        if self._vacuumed < deletions:
            self._empty_log()  # Or each try during a backup would add a copy of the database to the log.
            with self.writing() as connection:
                # `secure_delete` misses the copies that a row leaves behind when it moves between pages.
                connection.exec_driver_sql("VACUUM")
            self._vacuumed = deletions
        self._empty_log()
        with self.writing() as connection:
            counters.raise_to(connection, counters.WIPED, deletions)

    def close(self) -> None:
        self._engine.dispose()

    def _unusable(self, reason: str) -> TryLater:
        return TryLater(
            503, f"The database {self.name} cannot be used ({reason}). Check its address and its state."
        )

    def _empty_log(self) -> None:
        with self.transaction() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_MILLISECONDS}")
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
        if is_busy:
            raise self._unusable("its write-ahead log is in use")

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "sayso.monitor.storage:migrations")
        with self.transaction() as connection:
            connection.exec_driver_sql(_ONE_MIGRATION_AT_A_TIME[connection.dialect.name])
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise SaysoError(
                    f"The database {self.name} was written by a newer Sayso ({error}). Upgrade Sayso."
                ) from None


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise SaysoError(f"The database's address is not a URL. {_FORMS}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg2", query=_POSTGRES_DEFAULTS | dict(url.query))
    if url.get_backend_name() != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise SaysoError(f"{url!r} is neither a SQLite file nor a PostgreSQL database. {_FORMS}")
    return url.set(drivername="sqlite", database=str(Path(str(url.database)).expanduser().absolute()))


def _engine(url: URL, **options: object) -> Engine:
    return create_engine(
        url, future=True, poolclass=QueuePool, pool_timeout=_PATIENCE_SECONDS, hide_parameters=True, **options
    )


def _sqlite_engine(url: URL) -> Engine:
    _create_private(Path(str(url.database)))
    engine = _engine(url, connect_args={"timeout": _PATIENCE_SECONDS, "check_same_thread": False})
    event.listen(engine, "connect", _set_pragmas)
    return engine


def _create_private(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise SaysoError(f"{file} cannot be made: {error.strerror}. Name another place with --db.") from None


def _set_pragmas(connection: Any, _record: object) -> None:
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
