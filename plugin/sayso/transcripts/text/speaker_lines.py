"""Take one line of the form "[time] label: text" apart, and judge whether a label is a name."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sayso.language.cast import is_role
from sayso.transcripts.structured.fields import WORDS
from sayso.transcripts.transcript import as_typed

DATE = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|(?:\d{1,2} [A-Z][a-z]{2,8}|[A-Z][a-z]{2,8} \d{1,2},?) \d{4}"
HALF_OF_DAY = r"(?:\s?[AaPp](?:\.\s?)?[Mm]\b\.?)?"
_CLOCK = rf"\d{{1,2}}:\d\d(?::\d\d)?(?:[.,]\d+)?{HALF_OF_DAY}(?:Z|\s?UTC|\s?GMT|[+-]\d\d:?\d\d)?"
_TIME = rf"(?:(?:{DATE}),?[ T])?{_CLOCK}|{DATE}"
_LEADING_TIME = re.compile(
    rf"[\[(]?({_TIME})(?:\s?(?:-->|-|–)\s?{_CLOCK})?(?:[\])]:?|(?=\s))\s*(?:[-–|]\s+)?"
)
_LABEL = re.compile(
    r"(?:\*\*)?(?P<label>[^\s:：\"“*#\[({>-][^:：\"“!?*]{0,79}?)(?:\*\*)?"
    rf"(?:\s{{1,4}}[\[(]?(?P<time>{_TIME})[\])]?|[\[(](?P<close_time>{_TIME})[\])])?"
    # Not the colon of https://, of a smiley or of 10:30.
    r"\s{0,12}(?:：|(?!:(?://|[()\\]))(?:(?<!\d):|:(?!\d)))(?:\*\*)?"
)
_MOST_NAME_WORDS = 5


class SpeakerLine(NamedTuple):
    place: str
    indent: int
    whole: str
    time: str | None
    label: str  # Blank if the line has none.
    text: str

    @property
    def key(self) -> str:
        return self.label.casefold()

    @property
    def has_name(self) -> bool:
        return bool(self.label) and is_name(self.label)


class SavedMessage(NamedTuple):
    """A line that begins a message in an app's export, and the lines under it with their places."""

    place: str
    line: str
    head: re.Match[str]
    rest: list[tuple[str, str]]


def saved_messages(
    lines: list[tuple[str, str]], starts: Callable[[str], re.Match[str] | None]
) -> list[SavedMessage]:
    """The first of the lines must be one that `starts` accepts."""
    found: list[SavedMessage] = []
    for place, line in lines:
        if head := starts(line):
            found.append(SavedMessage(place, line, head, []))
        else:
            found[-1].rest.append((place, line))
    return found


def parse_line(place: str, line: str) -> SpeakerLine:
    line = as_typed(line)
    rest = whole = line.strip()
    time, label = None, ""
    if stamp := _LEADING_TIME.match(rest):
        time, rest = stamp[1], rest[stamp.end() :]
    if (match := _LABEL.match(rest)) and 0 < len(_words(match["label"])) <= _MOST_NAME_WORDS:
        time = time or match["time"] or match["close_time"]
        label, rest = match["label"].strip(), rest[match.end() :]
    indent = len(line[: len(line) - len(line.lstrip())].expandtabs())
    return SpeakerLine(place, indent, whole, time, label, rest.strip())


def names_a_role(label: str) -> bool:
    """Whether it is a name that ends in a role: "Support Agent", but not "I told the agent"."""
    return is_role(_words(label)[-1]) and is_name(label)


def is_heading(label: str) -> bool:
    """Whether it has only heading words and numbers: "Order number" and "Step 2", but not "Tom Price"."""
    return is_title(label) and all(w.lower() in WORDS["headings"] or w.isdigit() for w in _words(label))


def is_title(label: str) -> bool:
    """Whether it has any heading word."""
    return any(word.lower() in WORDS["headings"] for word in _words(label))


def is_name(label: str) -> bool:
    """Whether it is one word or several capitalised ones, and not a heading."""
    first, *rest = _words(label) or [label]
    capitals = [first, *(word for word in rest if word not in WORDS["particles"])] if rest else []
    return not is_heading(label) and not any(word[0].islower() for word in capitals)


def _words(label: str) -> list[str]:
    return label.partition("(")[0].split()
