"""The first tables."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Float, ForeignKey, Index, Integer, Text

revision = "1"
down_revision = None


def _part_of(parent: str) -> ForeignKey:
    return ForeignKey(f"sayso_{parent}.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "sayso_conversations",
        Column("id", Text, primary_key=True),
        Column("epoch", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("turns", Integer, nullable=False),
        Column("start", Integer, nullable=False),
        Column("reader", JSON),
        Column("started", Float, nullable=False),
        Column("updated", Float, nullable=False, index=True),
    )
    op.create_table(
        "sayso_turns",
        Column("conversation", Text, _part_of("conversations"), primary_key=True),
        Column("turn", Integer, primary_key=True),
        Column("entry", JSON, nullable=False),
        Column("received", Float, index=True),
    )
    op.create_table(
        "sayso_receipts",
        Column("conversation", Text, _part_of("conversations"), primary_key=True),
        Column("digest", Text, primary_key=True),
        Column("turn", Integer, nullable=False),
    )
    op.create_table(
        "sayso_watches",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False, unique=True),
        Column("hypothesis", JSON, nullable=False),
        Column("threshold", Float),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sayso_states",
        Column("conversation", Text, _part_of("conversations"), primary_key=True),
        Column("watch", Integer, _part_of("watches"), primary_key=True),
        Column("label", Text, nullable=False),
        Column("since", Integer, nullable=False),
        Index("ix_sayso_states_watch", "watch", "label"),
    )
    op.create_table(
        "sayso_changes",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
        Column("turn", Integer, nullable=False),
        Column("cause", Text, nullable=False),
        Column("time", Float, nullable=False),
        Column("name", Text, nullable=False),
        Column("before", Text, nullable=False),
        Column("verdict", JSON, nullable=False),
    )
    op.create_table(
        "sayso_deliveries",
        Column("change", BigInteger, _part_of("changes"), primary_key=True),
        Column("webhook", Text, primary_key=True),
        Column("attempts", Integer, nullable=False),
        Column("due", Float, nullable=False),
    )
    counters = op.create_table(
        "sayso_counters",
        Column("name", Text, primary_key=True),
        Column("value", BigInteger, nullable=False),
    )
    op.bulk_insert(counters, [{"name": "changes", "value": 0}, {"name": "watches", "value": 0}])
