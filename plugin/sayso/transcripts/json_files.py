"""JSON and JSON Lines: turns, chat messages, conversations that hold either, and Rasa's events."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from sayso.transcripts.fields import as_id, canonical, names_for
from sayso.transcripts.rasa_events import Event, read_dialogues
from sayso.transcripts.rows import Rows
from sayso.transcripts.transcript import Message, Source, Transcript

Item = tuple[str, Any]  # A value, after its place in the file.


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    try:
        yield from _conversations(_items(stream, source), source, None)
    except RecursionError:
        raise source.error("line 1", "this JSON is nested too deeply. Give a list of turns.") from None


def _items(stream: TextIO, source: Source) -> Iterator[Item]:
    """A file whose first line is a whole value has one a line, whatever its extension, and is streamed."""
    lines = ((number, line) for number, line in enumerate(stream, 1) if line.strip())
    for number, first in lines:
        try:
            value = json.loads(first)
        except ValueError:
            yield from _parts("", _decode(first + stream.read(), number, source))
            return
        yield f"line {number}", value
        yield from ((f"line {n}", _decode(line.rstrip(), n, source)) for n, line in lines)


def _decode(text: str, first_line: int, source: Source) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        place = f"line {first_line + getattr(error, 'lineno', 1) - 1}"
        cause = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        raise source.error(
            place, f"this is not valid JSON ({cause}). Mend it there, or export the file again."
        ) from None


def _parts(place: str, value: Any) -> list[Item]:
    if not isinstance(value, list):
        return [(place or "top level", value)]
    return [(f"{place}, item {n}".lstrip(", "), item) for n, item in enumerate(value, 1)]


def _conversations(items: Iterable[Item], source: Source, id: str | None) -> Iterator[Transcript]:
    """Whole conversations come at once. Loose turns and events wait, since theirs may go on further down."""
    name = id or source.default_id
    rows = Rows(source)
    events: dict[str, list[Item]] = {}
    for place, item in items:
        if isinstance(item, list) and len(item) == 2 and all(isinstance(part, str) for part in item):
            rows.add(place, {"speaker": item[0], "text": item[1]})
        elif isinstance(item, list):
            yield from _conversations(_parts(place, item), source, id)
        elif not isinstance(item, dict):
            raise source.error(place, 'this is not a turn. Write one as {"speaker": "user", "text": "Hi"}.')
        elif {"speaker", "role"} & set(map(canonical, item)):
            rows.add(place, item)
        elif "event" in item:
            item.pop("parse_data", None)  # Most of an event's size.
            events.setdefault(as_id(item.get("sender_id")) or name, []).append((place, item))
        elif key := _turns_key(place, item, source):
            inner = _parts(f"{place}, {key!r}".removeprefix("top level, "), item[key])
            own_id = _own_id(item) or id
            yield from _conversations(inner, source, own_id) if inner else [Transcript(own_id or name, [])]
        else:
            rows.add(place, item)
    yield from rows.transcripts(name, split=id is None)
    for sender, logged in events.items():
        yield from _rasa_dialogues(sender, logged, source)


def _turns_key(place: str, item: dict[str, Any], source: Source) -> str | None:
    keys = names_for("turns", [key for key, value in item.items() if isinstance(value, list)])
    if len(keys) > 1:
        raise source.error(place, f"{keys[0]!r} and {keys[1]!r} could each hold the turns. Call one 'turns'.")
    return keys[0] if keys else None


def _own_id(conversation: dict[str, Any]) -> str | None:
    plain = {key: value for key, value in conversation.items() if isinstance(value, str | int)}
    return next(
        filter(
            None, (as_id(plain.get(key)) for key in ["id", *names_for("conversation", plain), "sender_id"])
        ),
        None,
    )


def _rasa_dialogues(sender: str, logged: list[Item], source: Source) -> Iterator[Transcript]:
    events: list[Event] = [event for _, event in logged]
    for dialogue in read_dialogues(events) or [[]]:
        place = f"the events of {sender!r} from {logged[0][0]}"
        turns = (Message(said.speaker, said.text, time=said.time) for said in dialogue)
        yield Transcript(sender, [source.checked(place, turn) for turn in turns])
