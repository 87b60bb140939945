"""Open a database and bring its schema up to date. All that differs between the two kinds is here."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import create_engine, event, exc
from sqlalchemy.engine import URL, Connection, make_url
from sqlalchemy.pool import QueuePool

from sayso.errors import SaysoError
from sayso.monitor.errors import TryLater

_PATIENCE_SECONDS = 30
_SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")
_ONE_MIGRATION_AT_A_TIME = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "SELECT pg_advisory_xact_lock(hashtext('sayso'))",
}
_FORMS = "Give sqlite:///path/to/file.db or postgresql://user:password@host/database."


class Database:
    def __init__(self, address: str) -> None:
        url = _parse(address)
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._is_sqlite = url.get_backend_name() == "sqlite"
        if self._is_sqlite:
            _create_private(Path(str(url.database)))
        arguments = (
            {"timeout": _PATIENCE_SECONDS, "check_same_thread": False}
            if self._is_sqlite
            else {"connect_timeout": _PATIENCE_SECONDS}
        )
        self._engine = create_engine(
            url,
            future=True,
            poolclass=QueuePool,
            pool_pre_ping=not self._is_sqlite,
            hide_parameters=True,
            connect_args=arguments,
        )
        if self._is_sqlite:
            event.listen(self._engine, "connect", _set_pragmas)
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (exc.IntegrityError, exc.DataError):
            raise  # These are about the data, and waiting would not help.
        except (exc.DBAPIError, exc.TimeoutError) as error:
            reason = str(getattr(error, "orig", error)).partition("\n")[0]  # Later lines quote the statement.
            raise TryLater(
                503, f"The database {self.name} cannot be used ({reason}). Check its address and its state."
            ) from None

    def wipe(self) -> None:
        """Leave no deleted word in SQLite's files. PostgreSQL's own vacuum reuses the space in time."""
        if not self._is_sqlite:
            return
        with self.transaction() as connection:
            # `secure_delete` misses the copies that a row leaves behind when it moves between pages.
            connection.exec_driver_sql("VACUUM")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            # It waits for readers and writers by itself, but not for another checkpoint.
            while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                if time.monotonic() > deadline:
                    raise TryLater(
                        503,
                        f"It is deleted, but another program is reading {self.name}, so the write-ahead log "
                        "still holds it. Close that program, and delete it again.",
                    )
                time.sleep(0.05)

    def close(self) -> None:
        self._engine.dispose()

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
        return url.set(drivername="postgresql+psycopg2")
    if url.get_backend_name() != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise SaysoError(f"{url!r} is neither a SQLite file nor a PostgreSQL database. {_FORMS}")
    return url.set(drivername="sqlite", database=str(Path(str(url.database)).expanduser().absolute()))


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
