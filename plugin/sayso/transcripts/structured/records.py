"""Make conversations of a table's rows or a JSON file's values, whatever shapes they have."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sayso.errors import SaysoError
from sayso.transcripts import exports
from sayso.transcripts.exports.parts import Exported, JsonObject, Note
from sayso.transcripts.named_fields import canonical
from sayso.transcripts.rasa.events import UNREADABLE, Event, read_dialogues
from sayso.transcripts.structured.fields import as_id, conversation_names, names_for, the_one
from sayso.transcripts.structured.rows import Rows
from sayso.transcripts.transcript import Message, Source, Transcript

# A place in the file and the value there, or an error if the value could not be read.
Placed = tuple[str, Any]


class TableRow(dict[str, str]):
    """A table's row. It is always a turn, even if a column is called "event"."""


def conversations(items: Iterable[Placed], source: Source, id: str = "") -> Iterator[Transcript]:
    """The conversations among the items.

    An item that is a whole conversation is given at once. Loose turns and events are given at the end,
    since more of the same conversation may follow.
    """
    collector = _Collector(source, id)
    for place, item in items:
        try:
            inner = collector.take(place, item)
        except SaysoError as error:
            source.fail(place, str(error))
            collector.lose(item)
        else:
            yield from inner
    yield from collector.rest()


def with_messages_read(turns: Iterable[Any]) -> Iterator[Any]:
    """The turns, with each chat message read as it would be in a file. What nobody said is left out."""
    source = Source(None, name="The turns")
    for number, turn in enumerate(turns):
        if isinstance(turn, Mapping):
            yield from (
                read for one in conversations([(f"item {number}", dict(turn))], source) for read in one.turns
            )
        else:
            yield turn


def parts(place: str, value: Any) -> list[Placed]:
    """The items of a list, or any other value alone, each with its place."""
    if not isinstance(value, list):
        return [(place or "top level", value)]
    return [(f"{place}, item {n}".lstrip(", "), item) for n, item in enumerate(value, 1)]


class _Collector:
    """The items of one file, or of one list in it."""

    def __init__(self, source: Source, id: str) -> None:
        self._source, self._id, self._name = source, id, id or source.default_id
        self._rows = Rows(source)
        self._events: dict[str, list[tuple[str, int, Event]]] = {}  # Each with the count of losses so far.
        self._logs: dict[exports.Shape[list[JsonObject], Exported], list[Placed]] = {}
        self._losses = 0

    def take(self, place: str, item: Any) -> Iterable[Transcript]:
        """Keep a loose turn or event, or give the conversations that the item holds."""
        match item:
            case SaysoError():
                raise item
            case Note(text):
                self._source.note(place, text)
            case Message():
                self._rows.add_message(place, item)
            case [str(speaker), str(text)]:
                self._rows.add(place, {"speaker": speaker, "text": text})
            case list():
                return conversations(parts(place, item), self._source, self._id)
            case dict():
                return self._take_record(place, item)
            case _:
                raise SaysoError('this is not a turn. Write one as {"speaker": "user", "text": "Hi"}.')
        return ()

    def lose(self, item: Any) -> None:
        self._losses += 1
        self._rows.lose(item if isinstance(item, dict) else {})

    def rest(self) -> Iterator[Transcript]:
        yield from self._rows.transcripts(self._name, is_named=bool(self._id))
        for sender, logged in self._events.items():
            yield from self._rasa_dialogues(sender, logged)
        for shape, log in self._logs.items():
            place, records = "the messages", [record for _, record in log]
            try:
                exported = shape.read(records, self._source)
            except SaysoError as error:
                self._source.fail(place, str(error))
            else:
                yield from self._inside(place, exported.turns, self._name)

    def _take_record(self, place: str, record: JsonObject) -> Iterable[Transcript]:
        fields = self._source.fields
        if not fields.replace_shapes:
            if whole := exports.shape_of(record, exports.CONVERSATIONS):
                exported = whole.read(record, self._source)
                id = as_id(fields.value("id", record) or exported.id)
                return self._inside(place, exported.turns, id or self._name)
            if log := exports.shape_of(record, exports.LOGS):
                self._logs.setdefault(log, []).append((place, record))
                return ()
        spelled = exports.snake_case_keys(record)
        row = exports.shape_of(spelled, exports.ROWS)
        plain = row.read(spelled, self._source) if row else record
        if isinstance(plain, Note):
            return self.take(place, plain)
        is_row, plain = isinstance(plain, TableRow), fields.applied(plain, record)
        if is_row or not {"speaker", "role"}.isdisjoint(map(canonical, plain)):
            self._rows.add(place, plain)
        elif "event" in plain:
            plain.pop("parse_data", None)  # Most of an event's size.
            sender = as_id(plain.get("sender_id")) or self._name
            self._events.setdefault(sender, []).append((place, self._losses, plain))
        elif key := _turns_key(plain):
            return self._inside(f"{place}, {key!r}", plain[key], _own_id(plain) or self._id)
        else:
            self._rows.add(place, plain)
        return ()

    def _inside(self, place: str, value: Any, id: str) -> Iterable[Transcript]:
        inner = parts(place.removeprefix("top level").lstrip(", "), value)
        return conversations(inner, self._source, id) if inner else [Transcript(id or self._name, [])]

    def _rasa_dialogues(self, sender: str, logged: list[tuple[str, int, Event]]) -> Iterator[Transcript]:
        events: list[Event] = []
        place, known_losses, _ = logged[0]
        for _, losses, event in logged:
            events += [UNREADABLE, event] if losses > known_losses else [event]
            known_losses = losses
        for dialogue in read_dialogues(events) or [[]]:
            turns = [Message(said.speaker, said.text, time=said.time) for said in dialogue]
            yield from self._inside(f"the events of {sender!r} from {place}", turns, sender)


def _turns_key(record: JsonObject) -> str | None:
    """The key that holds the turns: a list with a known name, or else the only key that holds objects."""
    keys = names_for("turns", [key for key, value in record.items() if isinstance(value, list)])
    if not keys and not names_for("text", record):
        keys = [key for key, value in record.items() if _holds_records(value)]
    return the_one(keys, "turns", "hold the turns")


def _holds_records(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_records, value.values()))
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _own_id(conversation: JsonObject) -> str:
    plain = {key: value for key, value in conversation.items() if isinstance(value, str | int)}
    keys = ["id", *conversation_names(plain), "sender_id", "uuid"]
    return next(filter(None, (as_id(plain.get(key)) for key in keys)), "")
