"""The users that turns name, their profiles, and how far those have read each conversation.

Whatever deletes or moves turns gives their users a new revision in the same transaction. A profile is stored
only over the revision that it was made from, so no process can store a claim whose turn has gone meanwhile.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import and_, func, select, true
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement, Select

from sayso.monitor.storage import counters
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Json, Rewrite, Stale, new_epoch
from sayso.monitor.storage.summaries import is_part_of
from sayso.monitor.storage.tables import conversations, turns, users, visits

_ITS_CONVERSATION = conversations.c.id == visits.c.conversation
_IS_UNREAD = visits.c.read < conversations.c.turns


@dataclass
class Visit:
    """A user in one conversation."""

    conversation: str
    speaker: str | None = None
    read: int = 0  # How many of its turns the profile has taken in.
    sealed: list[int] = field(default_factory=list)  # The turns that told something since forgotten.
    is_stale: bool = False  # Whether the profile may rest on turns that have been deleted or moved.
    has_deleted: bool = False  # Whether some were deleted, so that it must not wait to be read.


class StoredTurn(NamedTuple):
    entry: Json
    received: float | None
    counts: bool  # False before Rasa's last `/restart`.


@dataclass
class User:
    id: str
    revision: str | None
    profile: Json | None
    visits: dict[str, Visit]
    behind: dict[str, list[StoredTurn]]  # Of the conversations that the profile has to look at.


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, id: str, *, unread: bool) -> User:
        """The user, with the turns of their stale conversations and, if `unread`, of those with new turns."""
        this = users.select().where(users.c.id == id)
        own = select(*(visits.c[name] for name in Visit.__dataclass_fields__), _IS_UNREAD)
        own = own.outerjoin_from(visits, conversations, _ITS_CONVERSATION).where(visits.c.user == id)
        with self._database.transaction() as connection:
            _, revision, profile = connection.execute(this).first() or (id, None, None)
            user = User(id, revision, profile, {}, {})
            for *fields, is_unread in connection.execute(own.order_by(visits.c.conversation)).all():
                user.visits[fields[0]] = visit = Visit(*fields)
                if visit.is_stale or (unread and is_unread):
                    user.behind[visit.conversation] = _turns(connection, visit.conversation)
            if connection.execute(this.with_only_columns(users.c.revision)).scalar() != user.revision:
                raise Stale
        return user

    def save(self, user: User, changed: Iterable[str], *, has_deleted: bool) -> None:
        """Store the profile and the `changed` visits, or raise `Stale`. A user with no visits is deleted."""
        this, revision = users.c.id == user.id, new_epoch()
        with self._database.writing() as connection:
            unchanged = users.update().where(this, users.c.revision == user.revision)
            if not connection.execute(unchanged.values(revision=revision, profile=user.profile)).rowcount:
                raise Stale
            for conversation in changed:
                if visit := user.visits.get(conversation):
                    connection.execute(visits.update().where(_visit(user.id, conversation)), vars(visit))
                else:
                    connection.execute(visits.delete().where(_visit(user.id, conversation)))
            if not user.visits:
                connection.execute(users.delete().where(this))
            if has_deleted:
                counters.advance(connection, counters.DELETIONS)
        user.revision = revision

    def listing(self, q: str, limit: int) -> list[Json]:
        """The most recently active first."""
        updated = func.max(conversations.c.updated).label("updated")
        query = select(visits.c.user.label("id"), func.count().label("conversations"), updated)
        query = query.join_from(visits, conversations, _ITS_CONVERSATION).group_by(visits.c.user)
        query = query.where(is_part_of(visits.c.user, q))
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(updated.desc()).limit(limit))
            return [dict(row) for row in rows.mappings()]

    def named_in(self, conversation: str) -> list[str]:
        return self._ids(_of_visits(visits.c.conversation == conversation))

    def with_deleted_turns(self) -> list[str]:
        """The users whose profiles may still hold deleted words."""
        return self._ids(_of_visits(visits.c.has_deleted == true()))

    def unread(self, since: float, until: float) -> list[str]:
        """The users with a profile and unread turns, in a conversation that was last active in that time."""
        has_profile = and_(users.c.id == visits.c.user, users.c.profile.is_not(None))
        is_recent = conversations.c.updated.between(since, until)
        return self._ids(_of_visits(has_profile, _ITS_CONVERSATION, _IS_UNREAD, is_recent))

    def unread_words(self, conversation: str) -> list[tuple[str, str]]:
        """Each user of the conversation, with each turn that their profile has yet to read."""
        later = and_(turns.c.conversation == visits.c.conversation, turns.c.turn >= visits.c.read)
        query = select(visits.c.user, turns.c.words).join_from(visits, turns, later)
        with self._database.transaction() as connection:
            return list(connection.execute(query.where(visits.c.conversation == conversation)))

    def sealed(self, conversation: str) -> set[int]:
        query = select(visits.c.sealed).where(visits.c.conversation == conversation)
        with self._database.transaction() as connection:
            return set().union(*connection.execute(query).scalars())

    def _ids(self, query: Select) -> list[str]:
        with self._database.transaction() as connection:
            return sorted(connection.execute(query).scalars())


def note_erased(connection: Connection, conversation: str) -> None:
    """The profiles that have read the conversation may hold words that are deleted now."""
    _outdate(connection, visits.c.conversation == conversation, has_deleted=True)


def note_rewritten(connection: Connection, conversation: str, rewrite: Rewrite) -> None:
    """The profiles that have read the conversation may quote turns that have moved."""
    here = visits.c.conversation == conversation
    _outdate(connection, here)
    _renumber(connection, here, rewrite)
    note_named(connection, conversation, rewrite.entries)


def note_named(connection: Connection, conversation: str, entries: list[Json]) -> None:
    """Give each user that the turns name a visit to the conversation."""
    for user in sorted({entry["user"] for entry in entries if "user" in entry}):
        _add_visit(connection, user, conversation)


def before_deleting(connection: Connection, chosen: ColumnElement) -> None:
    """Outdate the profiles of these conversations' users. The visits stay until the profiles are clean."""
    theirs = visits.c.conversation.in_(select(conversations.c.id).where(chosen))
    _outdate(connection, theirs, read=0, sealed=[], has_deleted=True)


def _outdate(connection: Connection, chosen: ColumnElement, **more: object) -> None:
    connection.execute(users.update().where(users.c.id.in_(_of_visits(chosen))).values(revision=new_epoch()))
    connection.execute(visits.update().where(chosen).values(is_stale=True, **more))


def _renumber(connection: Connection, here: ColumnElement, rewrite: Rewrite) -> None:
    """A conversation is read afresh if a turn that had been read has moved."""
    for row in connection.execute(visits.select().where(here)).all():
        sealed = [new for new, old in enumerate(rewrite.sources) if old in row.sealed]
        this = visits.update().where(_visit(row.user, row.conversation))
        connection.execute(this.values(sealed=sealed, read=row.read if row.read <= rewrite.first else 0))


def _add_visit(connection: Connection, user: str, conversation: str) -> None:
    known = connection.execute(select(visits.c.is_stale).where(_visit(user, conversation))).first()
    if known and not known.is_stale:  # Another process may be about to remove a stale one.
        return
    if not connection.execute(users.update().where(users.c.id == user).values(revision=new_epoch())).rowcount:
        connection.execute(users.insert(), {"id": user, "revision": new_epoch()})
    if not connection.execute(visits.select().where(_visit(user, conversation))).first():
        connection.execute(visits.insert(), {"user": user, **vars(Visit(conversation))})


def _turns(connection: Connection, conversation: str) -> list[StoredTurn]:
    query = select(turns.c.entry, turns.c.received, turns.c.turn >= conversations.c.start).join(conversations)
    rows = connection.execute(query.where(turns.c.conversation == conversation).order_by(turns.c.turn))
    return [StoredTurn(*row) for row in rows]


def _visit(user: str, conversation: str) -> ColumnElement:
    return and_(visits.c.user == user, visits.c.conversation == conversation)


def _of_visits(*conditions: ColumnElement) -> Select:
    return select(visits.c.user).where(*conditions).distinct()
