"""What a deleted conversation had taken in, so that a late retry does not bring its words back.

A tombstone holds neither an id nor a word.
"""

import time

from sqlalchemy import and_, bindparam, exists, func, or_, select
from sqlalchemy.engine import Connection

from sayso.monitor.storage.records import Json, digest
from sayso.monitor.storage.tables import receipts, tombstones, turns

_KEPT_SECONDS = 30 * 86_400

# Its parameters are what `of` returns. A missing checksum, on either side, matches any.
IS_THERE = exists().where(
    tombstones.c.digest == bindparam("digest"),
    or_(
        tombstones.c.checksum.is_(None),
        tombstones.c.checksum == func.coalesce(bindparam("checksum"), tombstones.c.checksum),
    ),
)


def of(conversation: str, receipt: str | None, entry: Json | None) -> Json:
    """The checksum tells a retry from a new turn with an old id, and is too short to give words away."""
    checksum = entry and int(digest([receipt, entry["speaker"], entry["text"], entry["time"]])[:4], 16)
    return {"digest": digest([conversation, receipt]), "checksum": checksum}


def add(connection: Connection, conversation: str) -> None:
    its_turn = and_(
        turns.c.conversation == receipts.c.conversation,
        turns.c.turn == receipts.c.turn,
        turns.c.received.is_not(None),
    )
    taken = select(receipts.c.digest, turns.c.entry).outerjoin_from(receipts, turns, its_turn)
    rows = connection.execute(taken.where(receipts.c.conversation == conversation)).all()
    if rows:
        connection.execute(
            tombstones.insert(), [of(conversation, *row) | {"time": time.time()} for row in rows]
        )


def expire(connection: Connection) -> None:
    connection.execute(tombstones.delete().where(tombstones.c.time < time.time() - _KEPT_SECONDS))
