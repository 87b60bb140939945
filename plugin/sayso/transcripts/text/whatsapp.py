"""WhatsApp's "Export chat", from Android and from iOS. Every message starts with a date and a time."""

import re
from collections.abc import Iterator

from sayso.transcripts.structured.fields import WORDS
from sayso.transcripts.text.speaker_lines import DATE, HALF_OF_DAY, parse_line, saved_messages
from sayso.transcripts.transcript import Message, Source, as_typed

_DAY = rf"(?:{DATE}),? \d\d?[:.]\d\d"
_STAMP = re.compile(rf"({_DAY}{HALF_OF_DAY}) - |\[(?!\d{{4}}-\d\d-\d\d )({_DAY}[:.]\d\d{HALF_OF_DAY})\] ")
_NAME = re.compile(r'(?:~ ?)?([^:"“]{1,100}):(?: |$)')
# On iOS, a direction mark comes before whatever WhatsApp wrote itself.
_MARKED = re.compile(r"(?:(?!:\s).)*:\s\u200e")
_OWN = {kind: re.compile("|".join(patterns), re.IGNORECASE) for kind, patterns in WORDS["whatsapp"].items()}


def stamp_of(line: str) -> re.Match[str] | None:
    return _STAMP.match(as_typed(line).strip())


def turns(lines: list[tuple[str, str]], source: Source) -> Iterator[tuple[str, Message]]:
    """The turns with their places. The first of the lines must start a message."""
    messages = saved_messages(lines, stamp_of)
    names = {parse_line(message.place, message.line).key for message in messages} - {""}
    for place, line in (placed for message in messages for placed in message.rest):
        if parse_line(place, line).key in names:
            source.note(place, "a speaker's name with no time was read as part of the message above.")
    for place, first, stamp, rest in messages:
        name = _NAME.match(stamp.string, stamp.end())
        if not name or _OWN["not_a_name"].search(name[1]):
            source.leave_out(place, "a notice, with a time but no speaker")
            continue
        body = "\n".join([stamp.string[name.end() :], *(as_typed(line).strip() for _, line in rest)])
        text = _words(body, is_marked=_MARKED.match(first) is not None)
        if text is None:
            source.leave_out(place, "a notice or a message with no words, such as a picture")
        else:
            yield place, Message(name[1], text, time=stamp[1] or stamp[2])


def _words(body: str, *, is_marked: bool) -> str | None:
    """A message's words: blank if it was said but cannot be read, and None if it is not speech."""
    if _OWN["unreadable"].fullmatch(body):
        return ""
    text = _OWN["added"].sub("", body).strip()
    return None if not text or (is_marked and text == body) else text
