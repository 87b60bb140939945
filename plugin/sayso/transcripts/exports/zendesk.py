"""Zendesk's comments, alone or with their ticket and its users."""

import html
import re
from collections.abc import Iterator

from sayso.transcripts.exports.parts import (
    AGENT,
    BOT,
    CUSTOMER,
    PRIVATE,
    WORDLESS,
    Exported,
    JsonObject,
    Note,
    at,
    html_text,
)
from sayso.transcripts.transcript import Message, Source

_AUTOMATION = -1  # The author of whatever Zendesk writes itself.
_CHAT_LINE = re.compile(r"^\((\d\d?:\d\d:\d\d(?: [AP]M)?)\) (?:([^*:\n][^:\n]*): )?", re.MULTILINE)
_GUESSED = Note(
    "no requester is named, so the first to write was taken for the customer. "
    "Export the ticket with its comments, or the comments with `include=users`."
)


def comments(listed: list[JsonObject], source: Source) -> Exported:
    return ticket({"comments": listed}, source)


def ticket(whole: JsonObject, _: Source) -> Exported:
    about = whole.get("ticket") or whole
    listed = sorted(whole["comments"], key=lambda comment: comment.get("created_at") or "")
    users = {user["id"]: user for user in whole.get("users") or []}
    staff = {comment.get("author_id") for comment in listed if not comment.get("public", True)}
    staff |= {id for id, user in users.items() if user.get("role") in ("agent", "admin")}
    customer = about.get("requester_id") or at(about, "requester.id")
    turns: list[Message | Note] = [] if customer or users else [_GUESSED]
    authors = (comment.get("author_id") for comment in listed)
    customer = customer or next((id for id in authors if id not in {*staff, _AUTOMATION}), None)
    # Whoever else is known not to be staff has been copied in, and speaks for themselves.
    copied = {*users, *(about.get("collaborator_ids") or [])} - staff
    speakers = {id: at(users.get(id), "name") or f"User {id}" for id in copied}
    speakers |= {customer: CUSTOMER, _AUTOMATION: BOT}
    for comment in listed:
        turns += _turns(comment, speakers.get(comment["author_id"], AGENT))
    return Exported(about.get("id"), turns)


def _turns(comment: JsonObject, speaker: str) -> Iterator[Message | Note]:
    plain = html.unescape(comment.get("plain_body") or comment.get("body") or "")
    if at(comment, "via.channel") in ("chat", "chat_transcript") and _CHAT_LINE.match(plain):
        yield from _chat(plain)
    elif not comment.get("public", True):
        yield PRIVATE
    else:
        text = html_text(comment["html_body"]) if comment.get("html_body") else plain
        yield Message(speaker, text, time=comment.get("created_at")) if text.strip() else WORDLESS


def _chat(transcript: str) -> Iterator[Message]:
    """A whole chat is kept as one comment. Its lines without a name are notices."""
    pieces = _CHAT_LINE.split(transcript)
    for time, name, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if name:
            yield Message(name, text, time=time)
