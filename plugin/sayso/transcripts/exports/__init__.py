"""Other products' exports: the keys that tell each shape, and what turns it into Sayso's own."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sayso.errors import SaysoError
from sayso.plain_data import at
from sayso.transcripts.exports import amazon, intercom, openai, rasa_sql, slack, zendesk
from sayso.transcripts.exports.parts import Exported, JsonObject, Note
from sayso.transcripts.named_fields import NAME_THEM
from sayso.transcripts.transcript import Source

Given = TypeVar("Given")
Made = TypeVar("Made")


@dataclass(frozen=True)
class Shape(Generic[Given, Made]):
    name: str
    marks: tuple[str, ...]  # Paths that it has, or `path=pattern` for one whose value matches.
    convert: Callable[[Given, Source], Made]

    def read(self, given: Given, source: Source) -> Made:
        try:
            return self.convert(given, source)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise SaysoError(
                f"this looks like {self.name}, but a part of it is missing or of another kind "
                f"({type(error).__name__}). Export it again. {NAME_THEM}"
            ) from None


# A record that is a whole conversation.
CONVERSATIONS: list[Shape[JsonObject, Exported]] = [
    Shape("ChatGPT's export", ("mapping", "title"), openai.chatgpt),
    Shape("ChatGPT's export", ("mapping", "current_node"), openai.chatgpt),
    Shape("Amazon Transcribe's output", ("results.transcripts", "results.items"), amazon.transcribe),
    Shape("Amazon Connect's transcript", ("Transcript.0.ParticipantId",), amazon.connect),
    Shape("Amazon Connect's transcript", ("Transcript.0.ParticipantRole",), amazon.connect),
    Shape("Amazon Connect's transcript", ("Transcript.0.AbsoluteTime",), amazon.connect),
    Shape("a Zendesk ticket", ("comments.0.author_id", "comments.0.public"), zendesk.ticket),
    Shape("an Intercom conversation", ("source", "conversation_parts"), intercom.conversation),
]
# A record that is one message, and can be read only with the rest of its list.
LOGS: list[Shape[list[JsonObject], Exported]] = [
    Shape("Slack's export", ("type=message", "ts"), slack.channel),
    Shape("Zendesk's comments", ("type=(Voice)?Comment", "author_id", "public"), zendesk.comments),
]
# A record that becomes one of Sayso's own shapes by itself. A table may have these as rows, so
# they are given with `snake_case_keys`.
ROWS: list[Shape[JsonObject, JsonObject | Note]] = [
    Shape("Intercom's export", ("message_body", "message_author_type"), intercom.row),
    Shape("Rasa's events table", ("sender_id", "type_name", "data"), rasa_sql.row),
    Shape("an item of OpenAI's Responses", (f"type={openai.UNSPOKEN_ITEMS}",), openai.unspoken_item),
    Shape("one of OpenAI's Responses", ("output.0.type",), openai.response),
]


def shape_of(record: JsonObject, shapes: Sequence[Shape[Given, Made]]) -> Shape[Given, Made] | None:
    if "speaker" in record or "role" in record:  # One of Sayso's own shapes, whatever else it holds.
        return None
    return next((shape for shape in shapes if all(_has(record, mark) for mark in shape.marks)), None)


def snake_case_keys(record: JsonObject) -> JsonObject:
    return {"_".join(key.lower().split()): value for key, value in record.items()}


def _has(record: JsonObject, mark: str) -> bool:
    path, _, pattern = mark.partition("=")
    value = at(record, path, ...)
    return value is not ... and (not pattern or re.fullmatch(pattern, str(value)) is not None)
