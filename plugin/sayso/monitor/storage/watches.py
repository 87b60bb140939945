"""The watches, which apply to every conversation."""

from collections.abc import Mapping

from sqlalchemy import and_, select, union
from sqlalchemy.engine import Connection

from sayso import limits
from sayso.conversation.spec import KEYS, Examples, WatchSpec
from sayso.labels import Label
from sayso.monitor.errors import Refusal
from sayso.monitor.storage import counters
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.examples import ExampleStore, Marked
from sayso.monitor.storage.records import AlertStatus, StoredWatch
from sayso.monitor.storage.tables import alerts, states, watches

_BEHIND = (
    select(watches.c.name, states.c.conversation).join(states).where(states.c.edition < watches.c.edition)
)
_TO_RECHECK = union(
    _BEHIND.where(states.c.label == Label.ENTAILED.value),
    _BEHIND.join(
        alerts, and_(alerts.c.conversation == states.c.conversation, alerts.c.watch == states.c.watch)
    ).where(alerts.c.status == AlertStatus.DROPPED.value),
)


class WatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._examples = ExampleStore(database)

    def listing(self) -> dict[str, StoredWatch]:
        """The watches as they were defined."""
        with self._database.transaction() as connection:
            return _listing(connection)

    def taught(self) -> dict[str, StoredWatch]:
        """The watches as they run: with the examples from their marks."""
        marks = self._examples.listing()
        return {
            name: watch._replace(spec=_taught(watch.spec, [mark for mark in marks if mark.name == name]))
            for name, watch in self.listing().items()
        }

    def with_marks(self, name: str, spec: WatchSpec) -> WatchSpec:
        return _taught(spec, self._examples.listing(name))

    def put(self, specs: Mapping[str, WatchSpec]) -> None:
        """Store the watches. One with a known name is an edit, which keeps its alerts, resets and marks."""
        with self._database.writing() as connection:
            counters.advance(connection, counters.WATCHES)
            known = _listing(connection)
            limits.check_room("watches", len({*known, *specs}), limits.WATCHES)
            for name, spec in specs.items():
                if name not in known:
                    connection.execute(watches.insert(), {"name": name, "edition": 0, **spec.to_dict()})
                elif known[name].spec != spec:
                    edited = watches.update().where(watches.c.name == name)
                    connection.execute(edited.values(edition=known[name].edition + 1, **spec.to_dict()))

    def to_recheck(self) -> list[tuple[str, str]]:
        """Each edited watch and conversation with an alert that is open, or that an earlier edit dropped."""
        with self._database.transaction() as connection:
            return [(name, conversation) for name, conversation in connection.execute(_TO_RECHECK)]

    def delete(self, name: str) -> None:
        watch = named_watch(self.listing(), name)
        with self._database.writing() as connection:
            counters.advance(connection, counters.WATCHES)
            connection.execute(watches.delete().where(watches.c.name == watch.name))


def named_watch(known: Mapping[str, StoredWatch], name: str) -> StoredWatch:
    if name not in known:
        raise Refusal(404, f"There is no watch {name!r}. The watches are: {list(known)}.")
    return known[name]


def _listing(connection: Connection) -> dict[str, StoredWatch]:
    rows = connection.execute(watches.select().order_by(watches.c.id)).mappings()
    return {
        row["name"]: StoredWatch(
            row["id"], row["name"], WatchSpec(*(row[key] for key in KEYS)), row["edition"]
        )
        for row in rows
    }


def _taught(spec: WatchSpec, marks: list[Marked]) -> WatchSpec:
    """The watch with its marks as examples. If two disagree, or there are too many, the newer count."""
    given = [(example, answer) for answer, own in spec.examples._asdict().items() for example in own]
    newest_first = reversed([*given, *((mark.turns, mark.answer) for mark in marks)])
    answers: dict[object, str] = {}
    for example, answer in newest_first:
        answers.setdefault(example, answer)
    sorted_out = {
        wanted: [example for example, answer in answers.items() if answer == wanted][: limits.EXAMPLES][::-1]
        for wanted in Examples._fields
    }
    return spec.but(examples=sorted_out)
