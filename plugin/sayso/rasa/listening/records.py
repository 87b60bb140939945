"""What a turn leaves in the tracker. Rasa serialises it again on every later turn, so it is kept small."""

import json
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from sayso.conversation.turns import Utterance
from sayso.plain_data import without_nulls
from sayso.rasa.listening.listener import MessageResult, SlotValue
from sayso.rasa.tracker.history import TOO_LONG
from sayso.rasa.tracker.slot_events import KEY, SHARED_WITH, Setting
from sayso.results import Evidence, plain

FORMAT = 1
TURN_BYTES = 2_000
_LONGEST_TIMESTAMP = 1_700_000_000.1234567

Json = dict[str, Any]


class TurnRecord(NamedTuple):
    parse_data: Json
    slots: list[Json]  # The `name`, the `value` and the whole `metadata`, if any, of each slot event.


class _Detail(NamedTuple):
    pieces: int = 3  # Of evidence, for each slot.
    fields: tuple[str, ...] = ("turn", "speaker", "quote", "reading")
    utterances: int = 3
    text_bytes: int = 160
    has_ids: bool = True  # Rasa's own, of the model and the assistant, in each slot's metadata.
    repeats: bool = True  # Whether the parse data also says what the slots do.


_SAVINGS: list[Json] = [
    {"pieces": 1},
    {"text_bytes": 60},
    {"fields": ("turn", "quote"), "text_bytes": 40, "utterances": 1},
    {"has_ids": False},
    {"repeats": False},
    {"fields": ("turn",)},
    {"pieces": 0},
    {"utterances": 0},
]
_DETAILS = list(accumulate(_SAVINGS, lambda detail, saving: detail._replace(**saving), initial=_Detail()))


def of_turn(
    heard: MessageResult, slots: list[str], ids: Json, beside: Iterable[Json] = (), *, may_quote: bool = True
) -> TurnRecord:
    """The most detailed record that fits. `beside` are the other events that Sayso adds to the turn."""
    room = TURN_BYTES - sum(_size({**event, "metadata": ids}) for event in beside)
    details = _DETAILS if may_quote else [detail._replace(fields=("turn",)) for detail in _DETAILS]
    record = _first_within(room, (_of_turn(heard, slots, ids, detail) for detail in details))
    return _with_scores(record, heard.scores, room)


def of_new_session(settings: Mapping[str, Setting]) -> list[Json]:
    """One event for each filled slot. Its evidence is left behind, since turns count afresh in a session."""
    told: list[Json] = []
    given: list[Json] = []
    for name, (value, is_ours) in settings.items():
        if value is not None:
            (told if is_ours else given).append({"name": name, "value": value})
    return _sharing({"version": FORMAT}, told) + given


def of_failure(error: Exception, slots: list[str], ids: Json) -> TurnRecord:
    ours = {"version": FORMAT, "error": type(error).__name__}
    emptied = [{"name": name, "value": None} for name in slots]
    forms = [[{**slot, "metadata": {KEY: ours, **ids}} for slot in emptied], _sharing(ours, emptied)]
    return _first_within(TURN_BYTES, (TurnRecord(ours, form) for form in forms))


def _first_within(room: int, records: Iterable[TurnRecord]) -> TurnRecord:
    """The first record that fits, or else the last, since a slot is never left unset to save room."""
    for record in records:
        if _stored_size(record) <= room:
            break
    return record


def _with_scores(record: TurnRecord, scores: Mapping[str, str], room: int) -> TurnRecord:
    """Add as many of the reader's scores as there is room for. A missing one costs only time."""
    spare = room - _stored_size(record) - _size({"scores": {}})
    sizes = accumulate(_size({key: score}) for key, score in scores.items())
    kept = dict(pair for pair, size in zip(scores.items(), sizes, strict=True) if size <= spare)
    return record._replace(parse_data={**record.parse_data, "scores": kept}) if kept else record


def _stored_size(record: TurnRecord) -> int:
    events = [{"event": "slot", "timestamp": _LONGEST_TIMESTAMP, **slot} for slot in record.slots]
    return _size([{KEY: record.parse_data}, *events])


def _of_turn(heard: MessageResult, names: list[str], ids: Json, detail: _Detail) -> TurnRecord:
    slots = [{"name": name, "value": heard.values[name].value} for name in names]
    if detail.pieces:
        for slot in slots:
            ours = _slot_metadata(heard.values[slot["name"]], detail)
            slot["metadata"] = {KEY: ours, **(ids if detail.has_ids else {})}
    else:
        slots = _sharing({"version": FORMAT}, slots)
    return TurnRecord(_parse_data(heard, names, detail), slots)


def _sharing(ours: Json, slots: list[Json]) -> list[Json]:
    """The first slot's metadata speaks for the rest, which have none."""
    first = [{**slot, "metadata": {KEY: {**ours, SHARED_WITH: len(slots) - 1}}} for slot in slots[:1]]
    return first + slots[1:]


def _parse_data(heard: MessageResult, slots: list[str], detail: _Detail) -> Json:
    values = {name: finding.value for name, finding in heard.values.items()}
    data: Json = {"version": FORMAT}
    if detail.utterances:
        data["utterances"] = [_utterance(each, detail) for each in heard.utterances[: detail.utterances]]
        if heard.full_text:
            data["classified"] = _cut(heard.full_text, detail.utterances * detail.text_bytes)
    if detail.repeats:
        data["verdicts"] = without_nulls(values)
        data["changes"] = {name: values[name] for name in heard.changed}
    elif unrecorded := [name for name in heard.changed if name not in slots]:
        data["changes"] = {name: values[name] for name in unrecorded}
    if heard.is_too_long:
        data["error"] = TOO_LONG
    return data


def _slot_metadata(finding: SlotValue, detail: _Detail) -> Json:
    if finding.probability is None:
        return {"version": FORMAT}
    evidence = [_evidence(piece, detail) for piece in finding.evidence[: detail.pieces]]
    return {"version": FORMAT, "probability": round(float(finding.probability), 3), "evidence": evidence}


def _evidence(piece: Evidence, detail: _Detail) -> Json:
    return {field: _cut(getattr(piece, field), detail.text_bytes) for field in detail.fields}


def _utterance(utterance: Utterance, detail: _Detail) -> Json:
    reading = _cut(utterance.readings[0].text, detail.text_bytes) if utterance.readings else None
    return {"act": plain(utterance.act), "nsu": plain(utterance.nsu), "reading": reading}


def _cut(value: object, room: int) -> object:
    """A text is cut by its stored size, since JSON spends twelve bytes on an emoji."""
    if not isinstance(value, str) or _size(value) <= room:
        return value
    sizes = accumulate(_size(character) - len('""') for character in value[:room])
    return value[: sum(size <= room - _size("...") for size in sizes)] + "..."


def _size(value: object) -> int:
    return len(json.dumps(value))
