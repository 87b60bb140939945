"""The text that the models read and write for a profile, in serving and in training."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from anyascii import anyascii

from sayso.inference.evidence.rendering import inert
from sayso.labels import Span, Topic

SUBJECT, OTHER = "user", "bot"  # To the writer, whoever a profile is about is the user.
CONTEXT_TURNS = 3
EVERYTHING = "everything"
SEPARATOR = "|"
_CONTEXT_CHARACTERS = 300
NOTHING = "none"
_LINE = re.compile(rf"(?:forget|(?P<span>{'|'.join(Span)}) (?P<topic>{'|'.join(Topic)})) (?P<text>\S.*)")
_UNSPELLED = re.compile(r"[^\w\s\x21-\x7e$£€]")

Exchange = Sequence[tuple[str, str]]  # Turns as SUBJECT or OTHER and a text. The last is the one to read.


class Line(NamedTuple):
    """A claim as it is written. With no span, it is what the speaker asks to have forgotten."""

    text: str
    span: Span | None = None
    topic: Topic = Topic.OTHER

    def __str__(self) -> str:
        return f"{self.span} {self.topic} {self.text}" if self.span else f"forget {self.text}"

    @classmethod
    def parse(cls, written: str) -> "Line | None":
        match = _LINE.fullmatch(written.strip())
        if match is None:
            return None
        return (
            cls(match["text"], Span(match["span"]), Topic(match["topic"])) if match["span"] else cls(match[3])
        )


def spelled(text: str) -> str:
    """In the characters that the writer knows, and without the marks that structure its input."""
    folded = re.sub(r"[^\W\x00-\x7f]+|[‘’“”–—]", lambda letters: anyascii(letters[0]), text)
    return inert(_UNSPELLED.sub(" ", folded))


def shortened(exchange: Exchange) -> Exchange:
    """With as much of the end of its context as the models have room for."""
    room, kept = _CONTEXT_CHARACTERS, [exchange[-1]]
    for speaker, text in reversed(exchange[-1 - CONTEXT_TURNS : -1]):
        end = text if len(text) <= room else text[len(text) - room :].partition(" ")[2]
        if end != text and len(kept) > 1:
            break
        kept.insert(0, (speaker, end))
        room -= min(len(text), room)
    return kept


def prompt_of(exchange: Exchange) -> str:
    *context, new = (f"{speaker}: {spelled(text)}" for speaker, text in shortened(exchange))
    return " ".join([*context, "NEW", new])


def check_of(exchange: Exchange, claim: str) -> tuple[str, str]:
    """The premise and hypothesis on which the reader tells whether a claim is true and fit to keep."""
    premise = " ".join(f"{speaker.capitalize()}: {inert(text)}" for speaker, text in shortened(exchange))
    return premise, f"Note: {inert(claim)}"  # No user's hypothesis has a colon by the time it is read.


def answer_of(lines: Sequence[Line]) -> str:
    return f" {SEPARATOR} ".join(spelled(str(line)) for line in lines) or NOTHING
