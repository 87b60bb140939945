"""Amazon Transcribe's words, and the calls and chats of Amazon Connect, Contact Lens and Call Analytics."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sayso.errors import SaysoError
from sayso.plain_data import at, given
from sayso.transcripts.exports.parts import AGENT, BOT, CUSTOMER, NOTICE, Exported, JsonObject, Note
from sayso.transcripts.transcript import Message, Source, takes_more

_ROLES = {"CUSTOMER": CUSTOMER, "AGENT": AGENT, "SUPERVISOR": "supervisor", "SYSTEM": BOT, "CUSTOM_BOT": BOT}
_PAUSE = 1.0  # In seconds.


@dataclass
class _TimedText:
    label: str
    start: float
    end: float
    text: str


def connect(contact: JsonObject, _: Source) -> Exported:
    people = given(contact, "Participants", default=[])
    roles = {one.get("ParticipantId"): given(one, "ParticipantRole", "ParticipantId") for one in people}
    id = given(contact, "ContactId", "CustomerMetadata.ContactId", "InitialContactId", "JobName")
    return Exported(id, [_turn(item, roles) for item in contact["Transcript"]])


def _turn(item: JsonObject, roles: JsonObject) -> Message | Note:
    if item.get("Type", "MESSAGE") != "MESSAGE":
        return NOTICE
    role: Any = item.get("ParticipantRole") or roles.get(item["ParticipantId"], item["ParticipantId"])
    text, kind = given(item, "Content", default=""), given(item, "ContentType", default="")
    if kind.endswith(".interactive"):  # A question with its choices, which are not statements.
        content = given(json.loads(text), "data.content", default={})
        text = "\n".join(filter(None, (content.get("title"), content.get("subtitle"))))
    elif kind.endswith(("json", ".interactive.response")):
        text = given(json.loads(text), "action", default="")
    offset = item.get("BeginOffsetMillis")
    time = item.get("AbsoluteTime") or (None if offset is None else offset / 1000)
    return Message(_ROLES.get(role, role), text, time=time)


def transcribe(job: JsonObject, _: Source) -> Exported:
    """A turn for each sentence. One that another speaker talks over stays whole."""
    sentences: list[_TimedText] = []
    latest: dict[str, _TimedText] = {}
    for word in sorted(_words(job["results"]), key=lambda word: word.start):
        own = latest.get(word.label)
        if own and _goes_on(own, word, is_interrupted=own is not sentences[-1]):
            own.text, own.end = f"{own.text} {word.text}", word.end
        else:
            latest[word.label] = word
            sentences.append(word)
    turns = [Message(f"Speaker {s.label.rpartition('_')[2]}", s.text, time=s.start) for s in sentences]
    return Exported(job.get("jobName"), list(turns))


def _goes_on(sentence: _TimedText, word: _TimedText, *, is_interrupted: bool) -> bool:
    return takes_more(sentence.text) and not (is_interrupted and word.start - sentence.end > _PAUSE)


def _words(results: JsonObject) -> list[_TimedText]:
    """Each with the punctuation that follows it."""
    words: list[_TimedText] = []
    for label, item in _labelled(results):
        text = item["alternatives"][0]["content"]
        if "start_time" not in item:
            for word in words[-1:]:
                word.text += text
        elif label:
            words.append(_TimedText(label, float(item["start_time"]), float(item["end_time"]), text))
        else:
            raise SaysoError(
                "this transcription does not say who spoke. Run it again with speaker partitioning "
                "(ShowSpeakerLabels) or channel identification."
            )
    return words


def _labelled(results: JsonObject) -> Iterator[tuple[str | None, JsonObject]]:
    if channels := at(results, "channel_labels.channels"):
        yield from ((channel["channel_label"], item) for channel in channels for item in channel["items"])
        return
    segments = given(results, "speaker_labels.segments", default=[])
    by_start = {item["start_time"]: part["speaker_label"] for part in segments for item in part["items"]}
    for item in results["items"]:
        yield given(item, "speaker_label", default=by_start.get(item.get("start_time"))), item
