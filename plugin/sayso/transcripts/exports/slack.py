"""A Slack channel's messages: a day of a workspace's export, or what the API's history gives."""

import html
import json
import re
from pathlib import Path

from sayso.transcripts.exports.parts import BOT, NOTICE, WORDLESS, Exported, JsonObject, Note, at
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
        threads.setdefault(float(message.get("thread_ts") or message["ts"]), []).append(message)
    turns: list[Message | Note] = []
    last: Message | None = None
    was_aside = False
    for start, thread in sorted(threads.items()):
        read = [_turn(message, names) for message in thread]
        said = [turn for turn in read if isinstance(turn, Message)]
        if said and last and was_aside:  # What comes next answers nothing that was asked in the thread.
            turns.append(Message(last.speaker, ""))
        turns += read
        if said:
            last, was_aside = said[-1], said[-1].time != start
    return Exported(None, turns)


def is_list_of_workspace(file: Path) -> bool:
    """Whether it is one of the files at the top of an export, which hold no messages."""
    return file.name in (f"{name}.json" for name in _LISTS) and _is_export(file.parent)


def _is_export(folder: Path) -> bool:
    return (folder / "users.json").is_file() and (folder / "channels.json").is_file()


def _members(file: Path | None) -> list[JsonObject]:
    top = file and file.resolve().parent.parent
    return list(json.loads((top / "users.json").read_bytes())) if top and _is_export(top) else []


def _name(person: JsonObject) -> str | None:
    paths = ("profile.real_name", "profile.display_name", "profile.name", "name")
    return next(filter(None, (at(person, path) for path in paths)), None)


def _turn(message: JsonObject, names: dict[str, str]) -> Message | Note:
    user, time = message.get("user"), float(message["ts"])
    speaker = (
        names.get(user or "") or message.get("username") or at(message, "bot_profile.name") or user or BOT
    )
    if message.get("subtype") == "tombstone":  # A deleted message whose thread lives on.
        return Message(speaker, "", time=time)
    if message.get("subtype") not in _SPOKEN:
        return NOTICE

    def shown(link: re.Match[str]) -> str:
        sign, target, label = link.groups()
        return f"{sign.replace('!', '@')}{(names.get(target) or label or target).lstrip('@')}"

    text = html.unescape(_LINK.sub(shown, _QUOTED_OR_STRUCK.sub("", message.get("text") or "")))
    return Message(speaker, text, time=time) if text.strip() else WORDLESS
