"""Alerts: each time that a watch became entailed in a conversation, and what came of it."""

import operator
from collections import Counter

from sqlalchemy import case, func, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import Select

from sayso.monitor.errors import Refusal
from sayso.monitor.storage.database import Database, filters
from sayso.monitor.storage.records import AlertMove, AlertStatus, Json, Mark
from sayso.monitor.storage.tables import alerts, changes, examples, watches

_DAY_SECONDS = 86_400
_NEWEST_FIRST = (
    select(
        *(alerts.c[name] for name in ("id", "conversation", "time", "since", "status", "closed", "mark")),
        watches.c.name,
        changes.c.turn,
        changes.c.verdict,
    )
    .select_from(alerts.join(watches).join(changes, changes.c.id == alerts.c.id))
    .order_by(alerts.c.id.desc())
)


class AlertStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, alert: int) -> Json:
        for found in self._read(_NEWEST_FIRST.where(alerts.c.id == alert)):
            return found
        raise Refusal(404, f"There is no alert {alert}. Its conversation or its watch may have been deleted.")

    def listing(
        self,
        limit: int | None = None,
        *,
        watch: str | None = None,
        status: str | None = None,
        conversation: str | None = None,
        before: int | None = None,
    ) -> list[Json]:
        wanted = {watches.c.name: watch, alerts.c.status: status, alerts.c.conversation: conversation}
        query = _NEWEST_FIRST.where(*filters(wanted), *filters({alerts.c.id: before}, operator.lt))
        return self._read(query.limit(limit))

    def counts(self, today: float, days: int) -> dict[str, Json]:
        """Each watch's totals and daily counts. `today` is the moment at which the reader's day began."""
        starts = [(alerts.c.time >= today - _DAY_SECONDS * age, age) for age in range(days)]
        each = select(watches.c.name, alerts.c.status, alerts.c.mark, case(*starts, else_=days).label("age"))
        rows = each.select_from(alerts.join(watches)).subquery()
        missed = select(watches.c.name, func.count()).join(examples).where(examples.c.alert.is_(None))
        tally: Counter[tuple[str, object]] = Counter()
        with self._database.transaction() as connection:
            for name, *keys, count in connection.execute(select(rows, func.count()).group_by(*rows.c)):
                tally.update({(name, key): count for key in (*keys, "total")})
            for name, count in connection.execute(missed.group_by(watches.c.name)):
                tally[name, Mark.MISSED.value] = count
            names = connection.execute(select(watches.c.name).order_by(watches.c.id)).scalars().all()
        return {
            name: {key: tally[name, key] for key in (AlertStatus.OPEN.value, "total", *map(str, Mark))}
            | {"days": [tally[name, age] for age in reversed(range(days))]}
            for name in names
        }

    def _read(self, query: Select) -> list[Json]:
        with self._database.transaction() as connection:
            return [dict(row) for row in connection.execute(query).mappings()]


def follow(connection: Connection, change: Json, move: AlertMove) -> None:
    """Open, reopen or close the alert that a stored change is about."""
    own = alerts.c.conversation == change["conversation"], alerts.c.watch == move.watch
    last = connection.execute(alerts.select().where(*own).order_by(alerts.c.id.desc()).limit(1)).first()
    is_open = move.status == AlertStatus.OPEN
    standing = {"status": move.status.value, "closed": None if is_open else change["time"]}
    if is_open and not (last and last.status == move.revives):
        row = {name: change[name] for name in ("id", "conversation", "time")}
        connection.execute(alerts.insert(), row | standing | {"watch": move.watch, "since": move.since})
    elif last:
        connection.execute(alerts.update().where(alerts.c.id == last.id).values(standing))
