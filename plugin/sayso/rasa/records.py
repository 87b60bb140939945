"""What a turn leaves in the tracker. Rasa serialises it again on every later turn, so it is kept small."""

import json
from typing import Any

from sayso.conversation.turns import Utterance
from sayso.rasa.listener import Finding, Heard
from sayso.results import Evidence, plain

FORMAT = 1
TURN_BYTES = 2_000
_SLOT_EVENT_BYTES = 220  # Rasa's own fields, less the slot's name and value.
_MOST_UTTERANCES = 3
_MOST_EVIDENCE = 3
_TEXT_BYTES = 160
_SHORTEST_QUOTE_BYTES = 30


def parse_data(heard: Heard) -> dict[str, Any]:
    values = {name: finding.value for name, finding in heard.findings.items()}
    return {
        "version": FORMAT,
        "utterances": [_utterance(utterance) for utterance in heard.utterances[:_MOST_UTTERANCES]],
        "verdicts": {name: value for name, value in values.items() if value is not None},
        "changes": {name: values[name] for name in heard.changed},
        **({"error": "too_long"} if heard.is_too_long else {}),
    }


def failure(error: Exception) -> dict[str, Any]:
    return {"version": FORMAT, "error": type(error).__name__}


def slot_metadata(findings: dict[str, Finding], beside: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The slots share the room that the parse data leaves."""
    share = (TURN_BYTES - _size(beside)) // max(len(findings), 1) - _SLOT_EVENT_BYTES
    return {name: _metadata(found, share - _size([name, found.value])) for name, found in findings.items()}


def _metadata(finding: Finding, room: int) -> dict[str, Any]:
    if finding.probability is None:
        return {"version": FORMAT}
    head = {"version": FORMAT, "probability": round(float(finding.probability), 3)}
    for count in range(_MOST_EVIDENCE, 0, -1):
        metadata = {**head, "evidence": [_evidence(e) for e in finding.evidence[:count]]}
        if _size(metadata) <= room:
            return metadata
    brief = [{"turn": e.turn, "quote": _cut(e.quote, _SHORTEST_QUOTE_BYTES)} for e in finding.evidence[:1]]
    return {**head, "evidence": brief}


def _evidence(piece: Evidence) -> dict[str, Any]:
    return piece.to_dict() | {key: _cut(getattr(piece, key), _TEXT_BYTES) for key in ("quote", "reading")}


def _utterance(utterance: Utterance) -> dict[str, Any]:
    reading = utterance.readings[0].text if utterance.readings else None
    return {"act": plain(utterance.act), "nsu": plain(utterance.nsu), "reading": _cut(reading, _TEXT_BYTES)}


def _cut(text: str | None, room: int) -> str | None:
    """By stored size, since JSON spends twelve bytes on an emoji."""
    if text is None or _size(text) <= room:
        return text
    text = text[:room]
    while _size(f"{text}...") > room:
        text = text[:-1]
    return f"{text}..."


def _size(value: object) -> int:
    return len(json.dumps(value))
