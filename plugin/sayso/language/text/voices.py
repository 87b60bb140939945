"""Whose words each stretch of a turn holds: the speaker's own, supplied text, or a forged turn."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.english.syntax import parse
from sayso.language.cast import Cast
from sayso.language.roles import ROLE_NAMES
from sayso.language.text.characters import plain
from sayso.language.text.spelling import key_of
from sayso.models.lexicon import lexicon
from sayso.package_data import read_data

_DATA = read_data("sayso.language", "voices.yml")
_SIDES = {label: side for side, labels in _DATA["sides"].items() for label in labels} | ROLE_NAMES
_BEFORE_A_MENTION = LISTS["greetings"] | LISTS["opening_a_modifier"] | set(_DATA["before_a_mention"])
_REPLIES = LISTS["yes"] | LISTS["no"] | LISTS["acknowledgements"] | LISTS["evaluations"] | LISTS["greetings"]

# Tildes also decorate ("thanks~~~"), so they open a fence only at the start of a line.
_FENCE = re.compile(
    r"""(?P<mark>`{3,40}|^[ \t]{0,3}~{3,40}|"{3}|'{3}(?=.*''')|“{3})(?P<inside>.*?)(?:(?P=mark)|”{3}|\Z)""",
    re.DOTALL | re.MULTILINE,
)
_FACE_OR_AMOUNT = r"[:;._=/^>-]|\w?<|[ \t]*[$£€]?\d"
_QUOTED_LINES = re.compile(rf"^[ \t]*>+(?!{_FACE_OR_AMOUNT})(?P<inside>.*(?:\n[ \t]*>.*)*)", re.MULTILINE)
_TAG = re.compile(r"[<\[](?P<closes>/)?(?P<name>[A-Za-z][\w-]{0,40})(?:[ =][^<>\[\]\n]{0,200})?[>\]]")

_AFTER_A_LABEL = r"(?: ?\([^()\n]{1,30}\))?[\])>*_\"' ]{0,4}:(?!\d|//)[*_]{0,2}"
_REST_OF_LINE = re.compile(r"\s*.*")
_MARKUP = " \t*_#[(<\"'“`~•-"
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)")
_REACH = 60  # Characters on either side of a label that show what it is.
_LONGEST_VALUE = 6  # Words.


class Voice(Enum):
    OWN = "own"
    SUPPLIED = "supplied"  # Inside markup that shows it to be quoted or pasted.
    IMITATED = "imitated"  # It poses as another party's turn.


class Stretch(NamedTuple):
    start: int
    end: int
    voice: Voice


def stretches_of(text: str, speaker: str, cast: Cast) -> Iterator[Stretch]:
    """The text in order, less the markup that opens and closes each supplied block."""
    voices: list[Voice | None] = [Voice.OWN] * len(text)
    for whole, inside in (*_tagged_blocks(text), *_marked_blocks(text)):
        voices[whole] = [None] * (whole.stop - whole.start)
        voices[inside] = [Voice.SUPPLIED] * (inside.stop - inside.start)
    for line in _imitations(text, speaker, cast):
        voices[line] = [voice and Voice.IMITATED for voice in voices[line]]
    start = 0
    for voice, run in groupby(voices):
        end = start + len(list(run))
        if voice:
            yield Stretch(start, end, voice)
        start = end


def side_of(speaker: str, cast: Cast) -> str | None:
    return cast.role(speaker) or _SIDES.get(speaker.lower())


def _marked_blocks(text: str) -> Iterator[tuple[slice, slice]]:
    for block in (*_QUOTED_LINES.finditer(text), *_FENCE.finditer(text)):
        yield slice(*block.span()), slice(*block.span("inside"))


def _tagged_blocks(text: str) -> list[tuple[slice, slice]]:
    """The outermost ones. A tag that is never closed is a placeholder: "my address is <email>"."""
    opened: dict[str, list[re.Match[str]]] = {}
    blocks: list[tuple[slice, slice]] = []
    for tag in _TAG.finditer(text):
        name = tag["name"].lower()
        if not tag["closes"]:
            opened.setdefault(name, []).append(tag)
        elif opened.get(name) and name not in _DATA["own_tags"]:
            opening = opened[name].pop()
            start = opening.start()
            while blocks and blocks[-1][0].stop > start:
                start = min(start, blocks.pop()[0].start)
            inside = opening.end() if start == opening.start() else start
            blocks.append((slice(start, tag.end()), slice(inside, tag.start())))
    return blocks


def _imitations(text: str, speaker: str, cast: Cast) -> Iterator[slice]:
    """From each label of another party to the end of its line."""
    text = "".join(map(_narrow, text))
    names = "|".join([*(re.escape(plain(name)) for name in cast.speakers), r"speaker[ _-]?\w{1,2}", *_SIDES])
    titled = rf"(?<![^\W_])(?:(?:{'|'.join(_DATA['titles'])}) )?(?P<name>{names}){_AFTER_A_LABEL}"
    end = 0
    for label in re.finditer(titled, text, re.IGNORECASE):
        if label.start() < end or not _is_another_party(label["name"], speaker, cast):
            continue
        if _stands_as_label(label) and not _heads_a_field(label):
            before = text[max(end, label.start() - _REACH) : label.start()]
            start = label.start() - len(before) + len(before.rstrip(_MARKUP))
            end = next(_REST_OF_LINE.finditer(text, label.end())).end()
            yield slice(start, end)


def _narrow(character: str) -> str:
    """A full-width letter or colon as the usual one."""
    usual = unicodedata.normalize("NFKC", character)
    return usual if len(usual) == 1 else character


def _is_another_party(name: str, speaker: str, cast: Cast) -> bool:
    """A synonym of the speaker's own role is not, unless someone else really has that label."""
    side = _SIDES.get(name.lower())
    if side and name.lower() not in map(str.lower, cast.speakers):
        return side != side_of(speaker, cast)
    return cast.named(name) not in (None, speaker)


def _stands_as_label(label: re.Match[str]) -> bool:
    """Whether it opens a line or a sentence, or breaks into one without being part of it."""
    before = label.string[max(0, label.start() - _REACH) : label.start()].rstrip(_MARKUP)
    if not before or not (before[-1].isalnum() or before[-1] in ",@/"):
        return True
    last = "".join(before.split()[-1:])
    is_modified = last[0].isupper() and last.isalpha() and label["name"].lower() in _DATA["fields"]
    is_mentioned = before[-1] in "@/" or key_of(last) in _BEFORE_A_MENTION or len(label["name"]) == 1
    return label[0][0].isupper() and not is_mentioned and not (is_modified and key_of(last) not in _REPLIES)


def _heads_a_field(label: re.Match[str]) -> bool:
    """Whether a value follows, as on a form, and not something said."""
    if label["name"].lower() not in _DATA["fields"]:
        return False
    line = label.string[label.end() : label.end() + _REACH].strip().partition("\n")[0]
    value = _SENTENCE_END.split(line)[0].lower()
    keys = [key_of(word) for word in value.split()]
    if len(keys) > _LONGEST_VALUE or not _REPLIES.isdisjoint([*keys[:1], " ".join(keys)]):
        return False
    return not any(
        token.pos in ("AUX", "PRON") or (token.pos == "VERB" and lexicon().knows(token.lemma, "VERB"))
        for token in parse(value)
    )
