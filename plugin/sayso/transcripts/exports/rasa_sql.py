"""The `events` table of Rasa's SQL tracker store."""

import json

from sayso.plain_data import given
from sayso.transcripts.exports.parts import JsonObject
from sayso.transcripts.transcript import Source


def row(cells: JsonObject, _: Source) -> JsonObject:
    event = json.loads(cells["data"]) if isinstance(cells["data"], str) else cells["data"]
    time = event.get("timestamp") or float(given(cells, "timestamp", default=0)) or None
    return {"event": cells["type_name"], **event, "sender_id": cells["sender_id"], "timestamp": time}
