"""The users that turns name, and their profiles."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "sayso_users",
        Column("id", Text, primary_key=True),
        Column("revision", Text, nullable=False),
        Column("profile", JSON),
    )
    op.create_table(
        "sayso_visits",
        Column("user", Text, ForeignKey("sayso_users.id", ondelete="CASCADE"), primary_key=True),
        Column("conversation", Text, primary_key=True, index=True),
        Column("speaker", JSON),
        Column("read", Integer, nullable=False),
        Column("sealed", JSON, nullable=False),
        Column("is_stale", Boolean, nullable=False),
        Column("has_deleted", Boolean, nullable=False, index=True),
    )
