"""Zendesk's comments, alone or with their ticket and its users."""

import html
import re
from collections.abc import Iterator

from sayso.plain_data import at, given
from sayso.transcripts.exports.parts import (
    AGENT,
    BOT,
    CUSTOMER,
    PRIVATE,
    Exported,
    JsonObject,
    Note,
    html_text,
    spoken,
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
    about = given(whole, "ticket", default=whole)
    listed = sorted(whole["comments"], key=lambda comment: given(comment, "created_at", default=""))
    users = {user["id"]: user for user in given(whole, "users", default=[])}
    staff = {comment.get("author_id") for comment in listed if not comment.get("public", True)}
    staff |= {id for id, user in users.items() if user.get("role") in ("agent", "admin")}
    customer = given(about, "requester_id", "requester.id")
    turns: list[Message | Note] = [] if customer or users else [_GUESSED]
    authors = (comment.get("author_id") for comment in listed)
    customer = customer or next((id for id in authors if id not in {*staff, _AUTOMATION}), None)
    # Whoever else is known not to be staff has been copied in, and speaks for themselves.
    copied = {*users, *given(about, "collaborator_ids", default=[])} - staff
    speakers = {id: given(users.get(id), "name", default=f"User {id}") for id in copied}
    speakers |= {customer: CUSTOMER, _AUTOMATION: BOT}
    for comment in listed:
        turns += _turns(comment, speakers.get(comment["author_id"], AGENT))
    return Exported(about.get("id"), turns)


def _turns(comment: JsonObject, speaker: str) -> Iterator[Message | Note]:
    plain = html.unescape(given(comment, "plain_body", "body", default=""))
    if at(comment, "via.channel") in ("chat", "chat_transcript") and _CHAT_LINE.match(plain):
        yield from _chat(plain)
    elif not comment.get("public", True):
        yield PRIVATE
    else:
        text = html_text(comment["html_body"]) if comment.get("html_body") else plain
        yield spoken(speaker, text, comment.get("created_at"))


def _chat(transcript: str) -> Iterator[Message]:
    """A whole chat is kept as one comment. Its lines without a name are notices."""
    pieces = _CHAT_LINE.split(transcript)
    for time, name, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if name:
            yield Message(name, text, time=time)
