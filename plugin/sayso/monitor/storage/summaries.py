"""The list of conversations: filtered, searched and in pages."""

import operator

from sqlalchemy import and_, exists, func, or_, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from sayso.labels import Label
from sayso.monitor.storage.database import filters
from sayso.monitor.storage.records import Json, searchable
from sayso.monitor.storage.tables import conversations, states, turns, watches

_PREVIEW_CHARACTERS = 160
_LEAD_CHARACTERS = 20  # Of a preview, before the word that was searched for.


def listing(
    connection: Connection,
    limit: int,
    watch: str | None,
    label: str | None,
    before: float | None,
    q: str,
    id: str | None,
) -> list[Json]:
    last_turn = and_(turns.c.conversation == conversations.c.id, turns.c.turn == conversations.c.turns - 1)
    shown = (conversations.c[name] for name in ("id", "revision", "turns", "started", "updated"))
    query = select(*shown, turns.c.entry).join_from(conversations, turns, last_turn)
    query = query.where(*map(_mentions, q.split()), *filters({conversations.c.id: id}))
    if watch or label:
        query = query.where(_has_label(watch, label or Label.ENTAILED.value))
    query = query.where(*filters({conversations.c.updated: before}, operator.lt))
    rows = connection.execute(query.order_by(conversations.c.updated.desc()).limit(limit)).mappings()
    summaries = {row["id"]: _summary(**row) for row in rows}
    decided = select(states.c.conversation, watches.c.name, states.c.label).join(watches)
    decided = decided.where(states.c.conversation.in_(summaries), states.c.label != Label.UNKNOWN.value)
    for conversation, name, state in connection.execute(decided.order_by(watches.c.id)):
        summaries[conversation]["labels"][name] = state
    if q.split():
        _add_found(connection, summaries, searchable(max(q.split(), key=len)))
    return list(summaries.values())


def is_part_of(id: ColumnElement, text: str) -> ColumnElement:
    # SQLite lowers only ASCII.
    return or_(id.contains(text, autoescape=True), func.lower(id).contains(text.lower(), autoescape=True))


def _has_label(watch: str | None, label: str) -> ColumnElement:
    holders = select(states.c.conversation).join(watches).where(*filters({watches.c.name: watch}))
    if label == Label.UNKNOWN:
        return conversations.c.id.not_in(holders.where(states.c.label != label))
    return conversations.c.id.in_(holders.where(states.c.label == label))


def _mentions(word: str) -> ColumnElement:
    said = turns.alias()
    return or_(
        is_part_of(conversations.c.id, word),
        exists().where(
            said.c.conversation == conversations.c.id,
            said.c.words.contains(searchable(word), autoescape=True),
        ),
    )


def _add_found(connection: Connection, summaries: dict[str, Json], word: str) -> None:
    holders = turns.select().where(turns.c.conversation.in_(summaries))
    holders = holders.where(turns.c.words.contains(word, autoescape=True))
    for row in connection.execute(holders.order_by(turns.c.turn)):
        start = max(0, row.words.find(word) - _LEAD_CHARACTERS)
        summaries[row.conversation].setdefault("found", {"turn": row.turn, **_preview(row.entry, start)})


def _summary(entry: Json, **head: object) -> Json:
    return {**head, "last": _preview(entry), "labels": {}}


def _preview(entry: Json, start: int = 0) -> Json:
    text = entry["text"][start : start + _PREVIEW_CHARACTERS]
    return {"speaker": entry["speaker"], "text": f"…{text}" if start else text}
