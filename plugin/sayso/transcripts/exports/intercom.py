"""Intercom's conversations, as its API gives them and as rows of its CSV export."""

import re

from sayso.plain_data import at, given
from sayso.transcripts.exports.parts import (
    AGENT,
    BOT,
    CUSTOMER,
    NOTICE,
    PRIVATE,
    Exported,
    JsonObject,
    Note,
    html_text,
    spoken,
)
from sayso.transcripts.transcript import Message, Source

_ROLES = {"user": CUSTOMER, "lead": CUSTOMER, "contact": CUSTOMER, "admin": AGENT, "team": AGENT, "bot": BOT}
_MARKUP = re.compile(r"<(?:p|div|br|img|a|b|i|ul|ol|h\d)\b[^<>]*>")


def conversation(whole: JsonObject, _: Source) -> Exported:
    opening = given(whole, "source", default={}) | {"created_at": whole.get("created_at")}
    parts = [opening, *given(whole, "conversation_parts.conversation_parts", default=[])]
    return Exported(whole.get("id"), [_turn(part) for part in parts])


def row(cells: JsonObject, _: Source) -> JsonObject | Note:
    part = {
        "part_type": cells.get("message_type"),
        "body": cells["message_body"],
        "author": {"type": cells["message_author_type"]},
        "created_at": cells.get("message_created_at"),
    }
    turn = _turn(part)
    return (
        turn if isinstance(turn, Note) else turn._asdict() | {"conversation_id": cells.get("conversation_id")}
    )


def _turn(part: JsonObject) -> Message | Note:
    if "note" in given(part, "part_type", default="").split("_"):
        return PRIVATE
    body, kind = given(part, "body", default=""), at(part, "author.type")
    speaker = _ROLES.get(kind, kind)
    if part.get("redacted"):
        return Message(speaker, "", time=part.get("created_at"))
    if not body:
        return NOTICE
    text = html_text(body) if _MARKUP.search(body) else body
    return spoken(speaker, text, part.get("created_at"))
