"""The schema as it is today. Every change to it needs a step in migrations/versions/.

Whatever people type is kept whole as JSON, because PostgreSQL's text cannot hold a NUL.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _part_of(parent: str) -> ForeignKey:
    return ForeignKey(f"sayso_{parent}.id", ondelete="CASCADE")


conversations = Table(
    "sayso_conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("epoch", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("start", Integer, nullable=False),
    Column("reader", JSON),
    Column("started", Float, nullable=False),
    Column("updated", Float, nullable=False, index=True),
    Column("heard", Float, nullable=False),
)

turns = Table(
    "sayso_turns",
    metadata,
    Column("conversation", Text, _part_of("conversations"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("entry", JSON, nullable=False),
    Column("received", Float, index=True),  # Null once the turn is deleted.
    Column("words", Text, nullable=False),  # Its text, as a search compares it.
)

# What a reader needs of Rasa's events, to read them again in another order.
events = Table(
    "sayso_events",
    metadata,
    Column("conversation", Text, _part_of("conversations"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("time", Float, nullable=False),
    Column("turn", Integer),
    Column("event", JSON, nullable=False),
)

# What has been taken in already, so that a second delivery does nothing.
receipts = Table(
    "sayso_receipts",
    metadata,
    Column("conversation", Text, _part_of("conversations"), primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("turn", Integer, nullable=False),
)

# The receipts of deleted conversations.
tombstones = Table(
    "sayso_tombstones",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("checksum", Integer),  # Of the turn, if it still had its words.
    Column("time", Float, primary_key=True, index=True),
)

watches = Table(
    "sayso_watches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("hypothesis", JSON, nullable=False),
    Column("threshold", Float),
    Column("ever", Boolean, nullable=False),
    Column("examples", JSON),  # Those of its definition. Marks add more.
    Column("edition", Integer, nullable=False),
    sqlite_autoincrement=True,  # An id is never used again.
)

# A watch with no row here is unknown, and has never been reset.
states = Table(
    "sayso_states",
    metadata,
    Column("conversation", Text, _part_of("conversations"), primary_key=True),
    Column("watch", Integer, _part_of("watches"), primary_key=True),
    Column("label", Text, nullable=False),
    Column("since", Integer, nullable=False),
    Column("edition", Integer, nullable=False),
    Index("ix_sayso_states_watch", "watch", "label"),
)

changes = Table(
    "sayso_changes",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("cause", Text, nullable=False),
    Column("time", Float, nullable=False),
    Column("name", Text, nullable=False),
    Column("before", Text, nullable=False),
    Column("verdict", JSON, nullable=False),
)

# Each has the id of the change that raised it.
alerts = Table(
    "sayso_alerts",
    metadata,
    Column("id", BigInteger, _part_of("changes"), primary_key=True, autoincrement=False),
    Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
    Column("watch", Integer, _part_of("watches"), nullable=False),
    Column("time", Float, nullable=False),
    Column("since", Integer, nullable=False),  # The state's at that time, which reopening goes back to.
    Column("status", Text, nullable=False, index=True),
    Column("closed", Float),
    Column("mark", Text),
)

examples = Table(
    "sayso_examples",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
    Column("watch", Integer, _part_of("watches"), nullable=False),
    Column("alert", BigInteger),  # Null for a missed turn.
    Column("mark", Text, nullable=False),
    Column("first", Integer, nullable=False),
    Column("last", Integer, nullable=False),
)

users = Table(
    "sayso_users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Text, nullable=False),
    Column("profile", JSON(none_as_null=True)),  # The library's stored form, once it has been asked for.
)

# A user in a conversation. It outlives the conversation until the profile is rid of that.
visits = Table(
    "sayso_visits",
    metadata,
    Column("user", Text, _part_of("users"), primary_key=True),
    Column("conversation", Text, primary_key=True, index=True),
    Column("speaker", JSON),
    Column("read", Integer, nullable=False),
    Column("sealed", JSON, nullable=False),
    Column("is_stale", Boolean, nullable=False),
    Column("has_deleted", Boolean, nullable=False, index=True),
)

# A webhook's outstanding changes. They hold no copy, so a deletion reaches them too.
deliveries = Table(
    "sayso_deliveries",
    metadata,
    Column("change", BigInteger, _part_of("changes"), primary_key=True),
    Column("webhook", Text, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("due", Float, nullable=False),
)

# Those of counters.py, and for each webhook how far it has queued and until when it rests.
counters = Table(
    "sayso_counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)
