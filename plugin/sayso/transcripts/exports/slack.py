"""A Slack channel's messages: a day of a workspace's export, or what the API's history gives."""

import html
import json
import re
from pathlib import Path

from sayso.plain_data import given
from sayso.transcripts.exports.parts import BOT, NOTICE, Exported, JsonObject, Note, spoken
from sayso.transcripts.transcript import Message, Source

_SPOKEN = (None, "bot_message", "me_message", "thread_broadcast", "reply_broadcast", "file_share")
_LISTS = ("users", "channels", "groups", "dms", "mpims", "integration_logs", "canvases", "org_users")
_LINK = re.compile(r"<([@#!]|(?=\w+:))([^<>|]*)(?:\|([^<>]*))?>")
_QUOTED_OR_STRUCK = re.compile(r"^&gt;.*$|(?<!\S)~[^\s~](?:[^~\n]*[^\s~])?~(?!\w)", re.MULTILINE)


def channel(messages: list[JsonObject], source: Source) -> Exported:
    """Each thread follows the message that began it, so that a reply stands next to what it answers."""
    people = [{"id": message.get("user"), "profile": message.get("user_profile")} for message in messages]
    names = {person["id"]: name for person in [*people, *_members(source.path)] if (name := _name(person))}
    threads: dict[float, list[JsonObject]] = {}
    for message in sorted(messages, key=lambda message: float(message["ts"])):
        threads.setdefault(float(given(message, "thread_ts", "ts")), []).append(message)
    turns: list[Message | Note] = []
    gap: list[Message] = []  # After a thread, so that what comes next answers nothing that was asked in it.
    for start, thread in sorted(threads.items()):
        read = [_turn(message, names) for message in thread]
        if said := [turn for turn in read if isinstance(turn, Message)]:
            turns += gap
            gap = [Message(said[-1].speaker, "")] if said[-1].time != start else []
        turns += read
    return Exported(None, turns)


def is_list_of_workspace(file: Path) -> bool:
    """Whether it is one of the files at the top of an export, which hold no messages."""
    return file.name in (f"{name}.json" for name in _LISTS) and _is_export(file.parent)


def _is_export(folder: Path) -> bool:
    return (folder / "users.json").is_file() and (folder / "channels.json").is_file()


def _members(file: Path | None) -> list[JsonObject]:
    if file and _is_export(top := file.resolve().parent.parent):
        return list(json.loads((top / "users.json").read_bytes()))
    return []


def _name(person: JsonObject) -> str | None:
    name: str | None = given(person, "profile.real_name", "profile.display_name", "profile.name", "name")
    return name


def _turn(message: JsonObject, names: dict[str, str]) -> Message | Note:
    time = float(message["ts"])
    own_name = given(message, "username", "bot_profile.name", "user", default=BOT)
    speaker = names.get(given(message, "user", default=""), own_name)
    if message.get("subtype") == "tombstone":  # A deleted message whose thread lives on.
        return Message(speaker, "", time=time)
    if message.get("subtype") not in _SPOKEN:
        return NOTICE

    def shown(link: re.Match[str]) -> str:
        sign, target, label = link.groups()
        return f"{sign.replace('!', '@')}{names.get(target, label or target).lstrip('@')}"

    text = html.unescape(_LINK.sub(shown, _QUOTED_OR_STRUCK.sub("", given(message, "text", default=""))))
    return spoken(speaker, text, time)
