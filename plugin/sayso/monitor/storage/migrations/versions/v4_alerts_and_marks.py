"""Alerts with their marks and examples, watches that can be edited, and words that can be searched."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    Text,
    bindparam,
    column,
    false,
    select,
    table,
    tuple_,
)

from sayso.monitor.storage.records import searchable

revision = "4"
down_revision = "3"

_BATCH = 2_000


def upgrade() -> None:
    op.add_column("sayso_watches", Column("ever", Boolean, nullable=False, server_default=false()))
    op.add_column("sayso_watches", Column("examples", JSON))
    for name in ("sayso_watches", "sayso_states"):
        op.add_column(name, Column("edition", Integer, nullable=False, server_default="0"))
    op.add_column("sayso_turns", Column("words", Text, nullable=False, server_default=""))
    alerts = op.create_table(
        "sayso_alerts",
        Column("id", BigInteger, _part_of("changes"), primary_key=True, autoincrement=False),
        Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
        Column("watch", Integer, _part_of("watches"), nullable=False),
        Column("time", Float, nullable=False),
        Column("since", Integer, nullable=False),
        Column("status", Text, nullable=False, index=True),
        Column("closed", Float),
        Column("mark", Text),
    )
    op.create_table(
        "sayso_examples",
        Column("id", Integer, primary_key=True),
        Column("conversation", Text, _part_of("conversations"), nullable=False, index=True),
        Column("watch", Integer, _part_of("watches"), nullable=False),
        Column("alert", BigInteger),
        Column("mark", Text, nullable=False),
        Column("first", Integer, nullable=False),
        Column("last", Integer, nullable=False),
    )
    _fill_in_words()
    op.bulk_insert(alerts, _past_alerts())


def _part_of(parent: str) -> ForeignKey:
    return ForeignKey(f"sayso_{parent}.id", ondelete="CASCADE")


def _fill_in_words() -> None:
    turns = table(
        "sayso_turns", column("conversation"), column("turn"), column("entry", JSON), column("words")
    )
    key = turns.c.conversation, turns.c.turn
    fill = turns.update().where(turns.c.conversation == bindparam("of"), turns.c.turn == bindparam("at"))
    query = first = turns.select().order_by(*key).limit(_BATCH)
    while rows := op.get_bind().execute(query).all():
        filled = [{"of": r.conversation, "at": r.turn, "words": searchable(r.entry["text"])} for r in rows]
        op.get_bind().execute(fill, filled)
        query = first.where(tuple_(*key) > tuple_(*rows[-1][:2]))


def _past_alerts() -> list[dict[str, object]]:
    """One for each change to `entailed`. The watch's next change in that conversation ended it."""
    connection = op.get_bind()
    watches = table("sayso_watches", column("id"), column("name"), column("hypothesis", JSON))
    states = table("sayso_states", column("conversation"), column("watch"), column("label"), column("since"))
    names = ("id", "conversation", "turn", "cause", "time", "name")
    changes = table("sayso_changes", *map(column, names), column("verdict", JSON))
    of_watches = select(changes, watches.c.id.label("watch"), watches.c.hypothesis)
    standing: dict[tuple[str, int], dict[str, object]] = {}
    alerts, resets = [], {}
    for row in connection.execute(of_watches.where(changes.c.name == watches.c.name).order_by(changes.c.id)):
        if row.verdict["hypothesis"] != row.hypothesis:  # An earlier watch had the name.
            continue
        if ended := standing.pop(place := (row.conversation, row.watch), None):
            ended.update(status="dealt" if row.cause == "reset" else "lapsed", closed=row.time)
        if row.cause == "reset":
            resets[place] = row.turn + 1
        if row.verdict["label"] == "entailed":
            standing[place] = {name: getattr(row, name) for name in ("id", "conversation", "watch", "time")}
            standing[place].update(since=resets.get(place, 0), status="lapsed", closed=None)
            alerts.append(standing[place])
    for state in connection.execute(states.select().where(states.c.label == "entailed")):
        standing.get((state.conversation, state.watch), {}).update(status="open", since=state.since)
    return alerts
