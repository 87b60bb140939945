"""Keep Rasa's events, so that a late one can be put in its place."""

from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, Text, column, table

revision = "3"
down_revision = "2"

_CONVERSATIONS = table(
    "sayso_conversations", column("id"), column("start"), column("reader", JSON), column("heard")
)
_TURNS = table("sayso_turns", column("conversation"), column("turn"), column("entry", JSON))


def upgrade() -> None:
    op.add_column("sayso_conversations", Column("heard", Float, nullable=False, server_default="0"))
    owner = ForeignKey("sayso_conversations.id", ondelete="CASCADE")
    events = op.create_table(
        "sayso_events",
        Column("conversation", Text, owner, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("time", Float, nullable=False),
        Column("turn", Integer),
        Column("event", JSON, nullable=False),
    )
    for head in op.get_bind().execute(_CONVERSATIONS.select()).all():
        found, heard, rows = list(_events_behind(head)) if head.reader else [], 0.0, []
        for number, (turn, event) in enumerate(found, -len(found)):  # Before any that is yet to come.
            heard = max(heard, event.get("timestamp", 0))
            rows.append(
                {"conversation": head.id, "number": number, "time": heard, "turn": turn, "event": event}
            )
        if rows:
            op.bulk_insert(events, rows)
            op.execute(_CONVERSATIONS.update().where(_CONVERSATIONS.c.id == head.id).values(heard=heard))


def _events_behind(head: Any) -> Iterator[tuple[int | None, dict[str, Any]]]:
    """Events that give the stored turns again, and then the buttons on offer."""
    own = _TURNS.select().where(_TURNS.c.conversation == head.id).order_by(_TURNS.c.turn)
    for _, turn, entry in op.get_bind().execute(own).all():
        speaker, text, time = entry["speaker"], entry["text"], entry["time"]
        if speaker in ("user", "bot", "agent") and isinstance(time, int | float) and abs(time) < 1e15:
            yield turn, {"event": speaker, "text": text, "timestamp": time, "unreadable": not text}
        if turn + 1 == head.start:
            yield None, {"event": "restart"}
    if head.reader["buttons"]:
        yield None, {"event": "bot", "titles": head.reader["buttons"]}
