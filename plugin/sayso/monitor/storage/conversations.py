"""Conversations: their turns, and where each watch stands in them."""

from collections import defaultdict

from sqlalchemy import and_, bindparam, exc, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from sayso.labels import Label
from sayso.monitor.storage import changes, examples, rewriting, summaries, tombstones, users
from sayso.monitor.storage.counters import DELETIONS, WATCHES, advance
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Edit, Head, Json, LoggedEvent, Lookup, Stale, WatchState, turn_row
from sayso.monitor.storage.tables import conversations, counters, events, receipts, states, turns

# Every turn runs these, so they are built once.
_LOOK_UP = (
    select(counters.c.value, receipts.c.turn, tombstones.IS_THERE, conversations)
    .select_from(counters)
    .outerjoin(conversations, conversations.c.id == bindparam("wanted"))
    .outerjoin(
        receipts,
        and_(receipts.c.conversation == conversations.c.id, receipts.c.digest == bindparam("receipt")),
    )
    .where(counters.c.name == WATCHES)
)
_MOVE_HEAD = conversations.update().where(
    conversations.c.id == bindparam("old_id"),
    conversations.c.epoch == bindparam("old_epoch"),
    conversations.c.revision == bindparam("old_revision"),
)
_ADD_TURN = turns.insert()
_ADD_RECEIPT = receipts.insert()


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def look_up(self, conversation: str, receipt: str | None = None, entry: Json | None = None) -> Lookup:
        """Where the conversation stands, and whether it has seen the receipt.

        Give the `entry` too if the receipt may be used again for other words after a deletion.
        """
        wanted = {"wanted": conversation, "receipt": receipt, **tombstones.of(conversation, receipt, entry)}
        with self._database.transaction() as connection:
            row = connection.execute(_LOOK_UP, wanted).one()
        version, turn, was_deleted, *head = row
        return Lookup(None if row.id is None else Head(*head), version, turn, was_deleted and turn is None)

    def entries(self, conversation: str, start: int, stop: int) -> list[Json]:
        chosen = select(turns.c.entry).where(
            turns.c.conversation == conversation, turns.c.turn >= start, turns.c.turn < stop
        )
        with self._database.transaction() as connection:
            return list(connection.execute(chosen.order_by(turns.c.turn)).scalars())

    def journal(self, conversation: str) -> list[LoggedEvent]:
        own = select(*(events.c[name] for name in LoggedEvent._fields)).where(
            events.c.conversation == conversation
        )
        with self._database.transaction() as connection:
            return [
                LoggedEvent(*row) for row in connection.execute(own.order_by(events.c.time, events.c.number))
            ]

    def states(self, conversation: str) -> dict[int, WatchState]:
        with self._database.transaction() as connection:
            rows = connection.execute(states.select().where(states.c.conversation == conversation))
            return {row.watch: WatchState(Label(row.label), row.since, row.edition) for row in rows}

    def commit(self, old: Head, new: Head, edit: Edit, receipt: str | None) -> list[Json]:
        """Store the edit if the conversation is still at `old`, so that no lock is held during inference."""
        try:
            with self._database.writing() as connection:
                _move_head(connection, old, new)
                place = {"conversation": new.id, "turn": old.turns}
                if receipt:
                    connection.execute(_ADD_RECEIPT, {**place, "digest": receipt})
                if edit.added:
                    users.note_named(connection, new.id, [edit.added])
                    connection.execute(_ADD_TURN, place | turn_row(edit.added, new.updated))
                if edit.erased:
                    users.note_erased(connection, new.id)
                    rewriting.erase(connection, new.id, edit.erased)
                if edit.rewrite:
                    users.note_rewritten(connection, new.id, edit.rewrite)
                    rewriting.rearrange(connection, new, edit.rewrite)
                rewriting.log_events(connection, new.id, edit)
                if edit.marking:
                    examples.put(connection, new.id, edit.marking)
                if edit.states:
                    _set_states(connection, new.id, edit.states)
                return changes.append(connection, new, edit) if edit.changes else []
        except exc.IntegrityError:  # A rival began the same conversation, or removed a watch.
            raise Stale from None

    def delete(self, conversation: str) -> None:
        this = conversations.c.id == conversation
        with self._database.writing() as connection:
            # It takes the lock, so that no receipt comes after the tombstones.
            connection.execute(conversations.update().where(this).values(reader=None))
            tombstones.add(connection, conversation)
            _delete(connection, this)

    def delete_idle(self, since: float) -> int:
        with self._database.writing() as connection:
            return _delete(connection, conversations.c.updated < since)

    def expire_tombstones(self) -> None:
        with self._database.writing() as connection:
            tombstones.expire(connection)

    def turns_before(self, moment: float) -> dict[str, list[int]]:
        old = select(turns.c.conversation, turns.c.turn).where(turns.c.received < moment)
        found = defaultdict(list)
        with self._database.transaction() as connection:
            for conversation, turn in connection.execute(old):
                found[conversation].append(turn)
        return found

    def listing(
        self,
        limit: int,
        watch: str | None = None,
        label: str | None = None,
        before: float | None = None,
        q: str = "",
        id: str | None = None,
    ) -> list[Json]:
        """The most recently active first. A label without a watch means any watch.

        Each word of `q` has to be part of the id or of some turn.
        """
        with self._database.transaction() as connection:
            return summaries.listing(connection, limit, watch, label, before, q, id)


def _delete(connection: Connection, chosen: ColumnElement) -> int:
    users.before_deleting(connection, chosen)
    examples.before_deleting(connection, chosen)
    if count := int(connection.execute(conversations.delete().where(chosen)).rowcount):
        advance(connection, DELETIONS)
    return count


def _move_head(connection: Connection, old: Head, new: Head) -> None:
    expected = {"old_id": old.id, "old_epoch": old.epoch, "old_revision": old.revision}
    if old.revision == 0:
        connection.execute(conversations.insert(), vars(new))
    elif not connection.execute(_MOVE_HEAD, vars(new) | expected).rowcount:
        raise Stale


def _set_states(connection: Connection, conversation: str, new: dict[int, WatchState]) -> None:
    connection.execute(states.delete().where(states.c.conversation == conversation, states.c.watch.in_(new)))
    rows = [
        {"conversation": conversation, "watch": watch, **state._asdict(), "label": state.label.value}
        for watch, state in new.items()
    ]
    connection.execute(states.insert(), rows)
