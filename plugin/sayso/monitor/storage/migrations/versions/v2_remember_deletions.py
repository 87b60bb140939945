"""Remember deletions, so that neither a late retry nor a crash undoes one."""

from alembic import op
from sqlalchemy import JSON, Column, Float, Integer, Text, column, select, table

revision = "2"
down_revision = "1"

_NAMELESS = {"": ""}  # A click on such an offer is a blank turn.


def upgrade() -> None:
    op.create_table(
        "sayso_tombstones",
        Column("digest", Text, primary_key=True),
        Column("checksum", Integer),
        Column("time", Float, primary_key=True, index=True),
    )
    counts = {"deletions": _drop_buttons_of_deleted_turns(), "deletions wiped": 0}
    op.bulk_insert(
        table("sayso_counters", column("name"), column("value")),
        [{"name": name, "value": value} for name, value in counts.items()],
    )


def _drop_buttons_of_deleted_turns() -> int:
    """Until now they stayed, with nothing to say which turn had offered them."""
    conversations = table("sayso_conversations", column("id"), column("reader", JSON))
    turns = table("sayso_turns", column("conversation"), column("received"))
    erased = select(turns.c.conversation).where(turns.c.received.is_(None))
    rows = op.get_bind().execute(conversations.select().where(conversations.c.id.in_(erased))).all()
    readers = {row.id: row.reader for row in rows if row.reader}
    for name, reader in readers.items():
        marks = [[count, offer and _NAMELESS] for count, offer in reader["marks"]]
        bare = reader | {"buttons": reader["buttons"] and _NAMELESS, "marks": marks}
        op.get_bind().execute(conversations.update().where(conversations.c.id == name).values(reader=bare))
    return len(readers)
