"""The values of the slot that holds a sender's profile.

Rasa keeps every event, so the whole profile is written only when a session opens. A turn writes its edits.
"""

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from itertools import accumulate
from typing import Any

from sayso.plain_data import check_version

SLOT = "sayso_profile"
FORMAT = 1
_DECIMALS = 4
_PART = re.compile(r"[^,]{1,24},?|,")  # Short, since one string grows with each turn.


def is_edits(value: object) -> bool:
    return isinstance(value, Mapping) and "edits" in value


def edits_between(old: Any, new: Any) -> dict[str, Any]:
    """Each edit is a start and a stop in the old value's JSON, and the text to put there."""
    before, after = (_PART.findall(_text(value)) for value in (old, new))
    places = [0, *accumulate(map(len, before))]
    edits = [
        [places[start], places[stop], "".join(after[first:last])]
        for kind, start, stop, first, last in SequenceMatcher(None, before, after).get_opcodes()
        if kind != "equal"
    ]
    return {"version": FORMAT, "of": _checksum(_text(old)), "edits": edits}


def edited(whole: Any, later: Iterable[Mapping[str, Any]]) -> Any:
    """The value after the edits. Those made for another text, after a lost event, are skipped."""
    text = _text(whole)
    for value in later:
        check_version(f"An edit of the slot {SLOT}", value, FORMAT)
        for start, stop, part in reversed(value["edits"] if value["of"] == _checksum(text) else ()):
            text = text[: int(start)] + part + text[int(stop) :]
    return json.loads(text)


def _text(value: Any) -> str:
    """JSON that is the same after any tracker store. Some reorder keys, and DynamoDB's rounds numbers."""
    return json.dumps(json.loads(json.dumps(value), parse_float=_number), sort_keys=True)


def _number(written: str) -> float:
    number = round(float(written), _DECIMALS)
    return int(number) if number.is_integer() else number


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
