"""The changes that one webhook has still to receive. Any number of replicas may work through them."""

import hashlib
import math
import time
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import and_, exc, exists, literal, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from sayso.monitor.storage.counters import CHANGES, advance, current, raise_to
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Json
from sayso.monitor.storage.tables import changes, counters, deliveries


class Delivery(NamedTuple):
    change: Json
    attempts: int  # This one included.


class WebhookOutbox:
    def __init__(self, database: Database, url: str) -> None:
        """A new address starts with the next change. It is stored as a digest, since it may hold a secret."""
        self._database = database
        self._key = f"webhook {hashlib.sha256(url.encode()).hexdigest()[:24]}"
        self._rest_key = f"{self._key} rests until"
        with suppress(exc.IntegrityError), database.writing() as connection:
            connection.execute(counters.insert().values(name=self._key, value=current(connection, CHANGES)))
        with suppress(exc.IntegrityError), database.writing() as connection:
            connection.execute(counters.insert().values(name=self._rest_key, value=0))

    def claim(self, seconds: float, *, retries: bool = True) -> Delivery | None:
        """A change that is due and first in its conversation, kept from others for so long.

        Those that were never tried come first, and then whichever has been due for longest.
        """
        with self._database.writing() as connection:
            if current(connection, self._rest_key) > time.time():
                return None
            self._queue_new_changes(connection)
        older, older_change = deliveries.alias(), changes.alias()
        has_to_wait = exists().where(
            older_change.c.conversation == changes.c.conversation,
            older_change.c.id < changes.c.id,
            older.c.change == older_change.c.id,
            older.c.webhook == self._key,
        )
        due = (
            select(deliveries.c.attempts, changes)
            .join_from(deliveries, changes)
            .where(deliveries.c.webhook == self._key, deliveries.c.due <= time.time(), ~has_to_wait)
        )
        due = due if retries else due.where(deliveries.c.attempts == 0)
        with self._database.writing() as connection:
            row = (
                connection.execute(due.order_by(deliveries.c.due, deliveries.c.change).limit(1))
                .mappings()
                .first()
            )
            if row is None:
                return None
            change = dict(row)
            attempts = change.pop("attempts")
            unclaimed = deliveries.update().where(self._of(change), deliveries.c.attempts == attempts)
            won = connection.execute(unclaimed.values(attempts=attempts + 1, due=time.time() + seconds))
            return Delivery(change, attempts + 1) if won.rowcount else None

    def postpone(self, change: Json, seconds: float) -> None:
        with self._database.writing() as connection:
            connection.execute(deliveries.update().where(self._of(change)).values(due=time.time() + seconds))

    def rest(self, seconds: float) -> None:
        """No replica claims anything for so long."""
        with self._database.writing() as connection:
            raise_to(connection, self._rest_key, math.ceil(time.time() + seconds))

    def remove(self, change: Json) -> None:
        with self._database.writing() as connection:
            connection.execute(deliveries.delete().where(self._of(change)))

    def _of(self, change: Json) -> ColumnElement:
        return and_(deliveries.c.webhook == self._key, deliveries.c.change == change["id"])

    def _queue_new_changes(self, connection: Connection) -> None:
        if current(connection, self._key) == current(connection, CHANGES):
            return
        queued = advance(connection, self._key, 0)  # Takes the lock, so only one replica queues them.
        last = current(connection, CHANGES)
        new = select(changes.c.id, literal(self._key), literal(0), literal(0.0))
        new = new.where(changes.c.id > queued, changes.c.id <= last)
        connection.execute(deliveries.insert().from_select(["change", "webhook", "attempts", "due"], new))
        advance(connection, self._key, last - queued)
