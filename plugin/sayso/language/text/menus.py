"""Typed menus ("1. Yes 2. No", "Reply 1 for billing"), and the option that a bare key picks."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.language.segment import RawTurn, Segment
from sayso.language.text.characters import plain
from sayso.language.text.spelling import key_of, normalise
from sayso.language.text.voices import side_of
from sayso.language.text.words import TypedWord

_KEY = r"(?P<key>\d\d?|[a-z])"
_KEYCAP = r"\ufe0f?\u20e3"
_PRESS = r"(?:press|reply|type|text|send|enter|dial|select|choose)(?: with)?"
_REPLY = re.compile(
    rf"(?:(?:option|number) )?[#(]?{_KEY}(?:[.)!]|{_KEYCAP})?(?:,? please\.?)?", re.IGNORECASE
)
_LISTED = re.compile(rf"(?<![^\s(\[*])[(\[]?{_KEY}(?:[.)\]:]| ?[-–=]|{_KEYCAP})\**(?=\s)", re.IGNORECASE)
_KEY_FIRST = re.compile(rf"\b(?:{_PRESS} )?(?<!['’]){_KEY} (?P<link>for|to) ", re.IGNORECASE)
_KEY_LAST = re.compile(
    rf"\b(?P<link>for|to) (?P<label>[^.,;?!\n]{{1,80}}?),? {_PRESS} {_KEY}\b", re.IGNORECASE
)
_PRESSING = re.compile(rf"\b(?:{_PRESS} \w\w?|\w for yes)\b", re.IGNORECASE)
_LABEL = re.compile(r"[^\n]{1,120}?(?=,? (?:or|and)\s*$|[.?!;](?:\s|$)|[,)]?[.?]?\s*$|\n)")
_CHOOSING = re.compile(r"\b(?:which|choose|pick|select|option|prefer|like|want)\b", re.IGNORECASE)
_AS_THE_USER = {"your": "my", "yours": "mine", "yourself": "myself"}


class _Option(NamedTuple):
    start: int
    end: int
    words: str  # What someone who picks it would have typed.


def chosen_option(turn: RawTurn, recent: Sequence[Segment]) -> TypedWord | None:
    """The whole turn as one word, spelt as its option, if it is a key of the menu that it follows."""
    typed = turn.text.strip()
    if (
        not (reply := _REPLY.fullmatch(plain(typed).strip()))
        or not recent
        or recent[-1].turn.index != turn.index - 1
    ):
        return None
    theirs = takewhile(
        lambda u: u.turn.speaker != turn.speaker and u.turn.index >= recent[-1].thread_start, reversed(recent)
    )
    text = "\n".join(reversed([earlier.text for earlier in dict.fromkeys(u.turn for u in theirs)]))
    option = _menu_in(plain(text)).get(reply["key"].lower())
    start = turn.text.index(typed)
    return option and TypedWord(
        start, start + len(typed), reply[0], normalise(turn.cast.with_aliases(option.words))
    )


def offered_options(turn: RawTurn) -> range:
    """Where a bot or an agent lists the answers to its own question, and so claims none of them."""
    options = list(_menu_in(turn.text).values()) if side_of(turn.speaker, turn.cast) == "bot" else []
    is_asked = options and "?" in turn.text[: options[0].start]
    return range(options[0].start, options[-1].end) if is_asked else range(0)


def _menu_in(text: str) -> dict[str, _Option]:
    """By key. After a question on another matter, a number answers that."""
    for found in (_key_last(text), _labelled(text, _key_first(text)), _labelled(text, _listed(text))):
        if len(menu := dict(found)) > 1:
            rest = text[max(option.end for option in menu.values()) + 1 :]
            return menu if "?" not in rest or _CHOOSING.search(rest) else {}
    return {}


def _listed(text: str) -> list[re.Match[str]]:
    """The keys of the last list that counts up from 1 or from a."""
    keys: list[re.Match[str]] = []
    for match in _LISTED.finditer(text):
        place = int(match["key"]) if match["key"].isdecimal() else ord(match["key"].lower()[0]) - ord("a") + 1
        if place in (1, len(keys) + 1):
            keys[place - 1 :] = [match]
    return keys


def _key_first(text: str) -> list[re.Match[str]]:
    """Without a word such as "press", "1 for $5, 2 for $9" is no menu."""
    pressing = _PRESSING.search(text)
    return list(_KEY_FIRST.finditer(text, pressing.start())) if pressing else []


def _key_last(text: str) -> Iterator[tuple[str, _Option]]:
    for match in _KEY_LAST.finditer(text):
        if not _KEY_FIRST.match(text, match.start("key")):  # "Press 1 for tea, press 2 for coffee."
            yield match["key"].lower(), _Option(*match.span(), _as_typed(match["label"], match["link"]))


def _labelled(text: str, keys: Sequence[re.Match[str]]) -> Iterator[tuple[str, _Option]]:
    """Each key with the words that follow it."""
    ends = [*(following.start() for following in keys[1:]), len(text)]
    for key, end in zip(keys, ends, strict=False):
        if label := _LABEL.match(text, key.end(), end):
            words = _as_typed(label[0], key.groupdict().get("link", ""))
            yield key["key"].lower(), _Option(key.start(), label.end(), words)


def _as_typed(label: str, link: str) -> str:
    words = " ".join(_AS_THE_USER.get(word.lower(), word) for word in label.strip(" *").split())
    if link.lower() == "to":
        return f"I want to {words}"
    is_reply = key_of(words.partition(" ")[0]) in LISTS["yes"] | LISTS["no"] | LISTS["negations"]
    return words if is_reply else f"{words}, please"
