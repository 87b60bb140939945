"""Conversations: their turns, and where each watch stands in them."""

from collections import defaultdict

from sqlalchemy import and_, bindparam, exc, select
from sqlalchemy.engine import Connection

from sayso.labels import Label
from sayso.monitor.storage import changes
from sayso.monitor.storage.counters import WATCHES
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Edit, Head, Json, Lookup, State
from sayso.monitor.storage.tables import conversations, counters, receipts, states, turns, watches

_PREVIEW_CHARACTERS = 160

# Every turn runs these, so they are built once.
_LOOK_UP = (
    select(counters.c.value, receipts.c.turn, conversations)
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


class Stale(Exception):
    """Another process wrote first."""


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def look_up(self, conversation: str, receipt: str | None = None) -> Lookup:
        with self._database.transaction() as connection:
            row = connection.execute(_LOOK_UP, {"wanted": conversation, "receipt": receipt}).one()
        version, turn, *head = row
        return Lookup(None if row.id is None else Head(*head), version, turn)

    def entries(self, conversation: str, start: int, stop: int) -> list[Json]:
        chosen = select(turns.c.entry).where(
            turns.c.conversation == conversation, turns.c.turn >= start, turns.c.turn < stop
        )
        with self._database.transaction() as connection:
            return list(connection.execute(chosen.order_by(turns.c.turn)).scalars())

    def states(self, conversation: str) -> dict[int, State]:
        with self._database.transaction() as connection:
            rows = connection.execute(states.select().where(states.c.conversation == conversation))
            return {row.watch: State(Label(row.label), row.since) for row in rows}

    def commit(self, old: Head, new: Head, edit: Edit, receipt: str | None) -> list[Json]:
        """Store the edit if the conversation is still at `old`, so that no lock is held during inference."""
        try:
            with self._database.transaction() as connection:
                _move_head(connection, old, new)
                place = {"conversation": new.id, "turn": old.turns}
                if edit.added:
                    connection.execute(_ADD_TURN, {**place, "entry": edit.added, "received": new.updated})
                if receipt:
                    connection.execute(_ADD_RECEIPT, {**place, "digest": receipt})
                if edit.erased:
                    _erase(connection, new.id, edit.erased)
                if edit.states:
                    _set_states(connection, new.id, edit.states)
                return changes.append(connection, new, edit) if edit.changes else []
        except exc.IntegrityError:  # A rival began the same conversation, or removed a watch.
            raise Stale from None

    def delete(self, conversation: str) -> bool:
        with self._database.transaction() as connection:
            return bool(
                connection.execute(conversations.delete().where(conversations.c.id == conversation)).rowcount
            )

    def delete_idle(self, since: float) -> int:
        with self._database.transaction() as connection:
            return int(
                connection.execute(conversations.delete().where(conversations.c.updated < since)).rowcount
            )

    def turns_before(self, moment: float) -> dict[str, list[int]]:
        old = select(turns.c.conversation, turns.c.turn).where(turns.c.received < moment)
        found = defaultdict(list)
        with self._database.transaction() as connection:
            for conversation, turn in connection.execute(old):
                found[conversation].append(turn)
        return found

    def listing(
        self, limit: int, watch: str | None = None, label: str | None = None, before: float | None = None
    ) -> list[Json]:
        """The most recently active first. A label without a watch means any watch."""
        last_turn = and_(
            turns.c.conversation == conversations.c.id, turns.c.turn == conversations.c.turns - 1
        )
        shown = (conversations.c[name] for name in ("id", "revision", "turns", "started", "updated"))
        query = select(*shown, turns.c.entry).join_from(conversations, turns, last_turn)
        if watch or label:
            holders = select(states.c.conversation).join(watches)
            holders = holders.where(watches.c.name == watch) if watch else holders
            if label == Label.UNKNOWN:
                query = query.where(conversations.c.id.not_in(holders.where(states.c.label != label)))
            else:
                holders = holders.where(states.c.label == (label or Label.ENTAILED.value))
                query = query.where(conversations.c.id.in_(holders))
        if before is not None:
            query = query.where(conversations.c.updated < before)
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(conversations.c.updated.desc()).limit(limit)).mappings()
            summaries = {row["id"]: _summary(**row) for row in rows}
            decided = select(states.c.conversation, watches.c.name, states.c.label).join(watches)
            decided = decided.where(
                states.c.conversation.in_(summaries), states.c.label != Label.UNKNOWN.value
            )
            for conversation, name, state in connection.execute(decided.order_by(watches.c.id)):
                summaries[conversation]["labels"][name] = state
        return list(summaries.values())


def _summary(entry: Json, **head: object) -> Json:
    last = {"speaker": entry["speaker"], "text": entry["text"][:_PREVIEW_CHARACTERS]}
    return {**head, "last": last, "labels": {}}


def _move_head(connection: Connection, old: Head, new: Head) -> None:
    expected = {"old_id": old.id, "old_epoch": old.epoch, "old_revision": old.revision}
    if old.revision == 0:
        connection.execute(conversations.insert(), vars(new))
    elif not connection.execute(_MOVE_HEAD, vars(new) | expected).rowcount:
        raise Stale


def _erase(connection: Connection, conversation: str, erased: list[int]) -> None:
    for turn in erased:
        this = and_(turns.c.conversation == conversation, turns.c.turn == turn)
        entry = connection.execute(select(turns.c.entry).where(this)).scalar_one()
        connection.execute(turns.update().where(this).values(entry=entry | {"text": ""}, received=None))
    changes.scrub(connection, conversation, erased)


def _set_states(connection: Connection, conversation: str, new: dict[int, State]) -> None:
    connection.execute(states.delete().where(states.c.conversation == conversation, states.c.watch.in_(new)))
    rows = [
        {"conversation": conversation, "watch": watch, "label": state.label.value, "since": state.since}
        for watch, state in new.items()
    ]
    connection.execute(states.insert(), rows)
