"""What the exports' readers return, and what they share."""

from html.parser import HTMLParser
from typing import Any, NamedTuple

from sayso.limits import Time
from sayso.transcripts.transcript import Message

CUSTOMER, AGENT, BOT = "customer", "agent", "bot"
_BLOCKS = {"p", "div", "br", "li", "tr", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_NOT_THEIR_WORDS = {"blockquote", "head", "script", "style"}

JsonObject = dict[str, Any]


class Note(NamedTuple):
    """A warning, in the place of what it is about."""

    text: str


NOTICE = Note("left out as a notice, which nobody said.")
PRIVATE = Note("left out as a private note, which the customer never saw.")
WORDLESS = Note("left out as a message with no words, such as a picture or a tool's result.")


class Exported(NamedTuple):
    id: object
    turns: list[Message | Note]


def spoken(speaker: str, text: str, time: Time) -> Message | Note:
    """The turn, or a warning if it has no words."""
    return Message(speaker, text, time=time) if text.strip() else WORDLESS


def html_text(html: str) -> str:
    """A line for each paragraph, without the earlier messages that an email quotes."""
    page = _HtmlText()
    page.feed(html)
    page.close()
    return "\n".join(filter(None, (" ".join(line.split()) for line in page.lines)))


class _HtmlText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self._hidden = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._cross(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._cross(tag, -1)

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.lines[-1] += data

    def _cross(self, tag: str, step: int) -> None:
        if tag in _NOT_THEIR_WORDS:
            self._hidden = max(0, self._hidden + step)
        if tag in _BLOCKS | _NOT_THEIR_WORDS:
            self.lines.append("")
        elif tag in ("td", "th"):
            self.lines[-1] += " "
