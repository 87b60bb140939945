"""Speakers' names, swapped for fixed aliases so that no name can sway a parser or a model."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from sayso.language.roles import ROLE_NAMES, role_named
from sayso.language.wordlists import read_data

_WORDS = read_data("sayso.language", "names.yml")
_ALIASES: list[str] = _WORDS["aliases"]
_ROLES = frozenset(_WORDS["roles"])
_EVERYDAY = frozenset(_WORDS["everyday"])

_ANY_ALIAS = "|".join(_ALIASES)
ALIAS = re.compile(rf"\b({_ANY_ALIAS})(\d*)\b")
_POSSESSIVE = re.compile(rf"{ALIAS.pattern}['’]s")
# A real "Morgan" in a text is written "Morganh" inside Sayso, and "Morganh" is written "Morganhh".
_LOOKALIKE = rf"\b(?:{_ANY_ALIAS})\d*h*\b"
_SWAPPED = re.compile(_LOOKALIKE, re.IGNORECASE)
_OFFICIAL = re.compile(rf"\b(?:{'|'.join(_WORDS['officials'])})\b", re.IGNORECASE)
_REST_OF_LINE = re.compile(r"[\]*> ]{0,3}[:：](?!\d|//)\s*.*")
_SIDE = re.compile(
    rf"(?:\bthe\s+|^)({'|'.join(ROLE_NAMES)})\b(?![ -](?:{'|'.join(_WORDS['after_a_modifier'])})\b)",
    re.IGNORECASE,
)
_NEIGHBOUR = re.compile(r"\w+|[^\w\s]")


def alias_at(position: int) -> str:
    lap, index = divmod(position, len(_ALIASES))
    return f"{_ALIASES[index]}{lap or ''}"


def is_alias(word: str) -> bool:
    return ALIAS.fullmatch(word) is not None


def is_role(word: str) -> bool:
    return word.lower() in _ROLES


def first_person(text: str) -> str:
    """For a sentence vector: a name would dominate it, and people speak of themselves as "I"."""
    return ALIAS.sub("I", _POSSESSIVE.sub("my", text))


@dataclass(frozen=True)
class Cast:
    """The speakers so far, in order of their first turn. The next free alias is whoever is listening."""

    speakers: tuple[str, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict, hash=False)  # Those that the caller gave.

    def joined_by(self, speaker: str) -> Cast:
        return self if speaker in self.speakers else replace(self, speakers=(*self.speakers, speaker))

    def alias(self, speaker: str) -> str:
        return alias_at(self.speakers.index(speaker))

    def role(self, speaker: str) -> str | None:
        return self.roles.get(speaker) or role_named(speaker)

    def holders(self, role: str) -> list[str]:
        return [speaker for speaker in self.speakers if self.role(speaker) == role]

    def speaker(self, alias: str) -> str:
        """The name behind an alias, or a guess at it for a listener who has not spoken yet."""
        for position, speaker in enumerate(self.speakers):
            if alias_at(position) == alias:
                return speaker
        first = self.speakers[0].lower() if self.speakers else ""
        return str(_WORDS["counterparts"].get(first, "listener"))

    def named(self, name: str) -> str | None:
        """The speaker that a name such as "the user" or "Speaker A" stands for."""
        if name in self.speakers:
            return name
        if match := self._mentions.fullmatch(name.strip()):
            return self._mentioned(match)
        side = _SIDE.fullmatch(name.strip())
        return next(iter(self.holders(ROLE_NAMES[side[1].lower()])), None) if side else None

    def is_mentioned_in(self, text: str) -> bool:
        return any(self._mentioned(match) for match in self._mentions.finditer(text))

    def imitations(self, text: str, speaker: str) -> list[tuple[int, int]]:
        """The stretches of `speaker`'s text that pose as another's turn, as in "Bot: it is approved"."""
        others = [
            match for match in self._mentions.finditer(text) if self._mentioned(match) not in (None, speaker)
        ]
        officials = [match for match in _OFFICIAL.finditer(text) if match[0].lower() != speaker.lower()]
        return sorted(
            (label.start(), line.end())
            for label in (*others, *officials)
            if (line := _REST_OF_LINE.match(text, label.end()))
            and _word_before(label) not in _WORDS["not_before_a_label"]
            and not label[0].lower().startswith("the ")
        )

    def disguise(self, text: str) -> str:
        """The text with every mention of a speaker replaced by that speaker's alias."""

        def swap(match: re.Match[str]) -> str:
            speaker = self._mentioned(match)
            if speaker is not None and _stands_as_name(match, speaker):
                return self.alias(speaker)
            return _SWAPPED.sub(r"\g<0>h", match[0])

        return self._mentions.sub(swap, text)

    def in_hypothesis(self, text: str) -> str:
        """Like `disguise`, but any name of a role also stands for the first speaker who has it."""

        def swap(match: re.Match[str]) -> str:
            speaker = self.named(match[0])
            return self.alias(speaker) if speaker else match[0]

        return _SIDE.sub(swap, self.disguise(unicodedata.normalize("NFC", text)))

    def reveal(self, text: str) -> str:
        """Undo `disguise`. Roles come back with their article: "The user"."""

        def swap(match: re.Match[str]) -> str:
            if match[0].endswith("h"):
                return match[0][:-1]
            if not is_alias(match[0].capitalize()):
                return match[0]
            speaker = self.speaker(match[0].capitalize())
            if speaker in self.speakers and not is_role(speaker):
                return speaker
            return f"{'The' if _opens_sentence(match) else 'the'} {speaker.lower()}"

        return _SWAPPED.sub(swap, text)

    @cached_property
    def _mentions(self) -> re.Pattern[str]:
        longest_first = sorted(enumerate(self.speakers), key=lambda pair: -len(pair[1]))
        names = (f"(?P<s{position}>{_spellings(speaker)})" for position, speaker in longest_first)
        return re.compile(rf"(?<!\w)(?:{'|'.join([*names, _LOOKALIKE])})(?!\w)", re.IGNORECASE)

    def _mentioned(self, match: re.Match[str]) -> str | None:
        if match[0] in self.speakers:  # Two speakers may differ only in case.
            return match[0]
        return self.speakers[int(match.lastgroup[1:])] if match.lastgroup else None


def _spellings(speaker: str) -> str:
    if numbered := re.fullmatch(r"(?i:speaker)[ _-]?([A-Z]|\d+)", speaker):
        mark = numbered[1]
        return rf"speaker[ _-]?{mark}" + (f"|(?-i:{mark})" if mark.isalpha() else "")
    forms = dict.fromkeys([speaker, *(unicodedata.normalize(form, speaker) for form in ("NFC", "NFD"))])
    name = f"(?:{'|'.join(map(re.escape, forms))})"
    if len(speaker) == 1:
        return rf"speaker[ _-]?{name}|(?-i:{name})"
    # A lower-case label such as "chef" is written "the chef" in a sentence.
    takes_article = is_role(speaker) or (speaker.islower() and speaker not in _EVERYDAY)
    return rf"(?:the\s+)?{name}" if takes_article else name


def _opens_sentence(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 8) : match.start()].rstrip()
    return before[-1:] in ("", ".", "!", "?", "(", '"')


def _word_before(match: re.Match[str]) -> str:
    return "".join(_NEIGHBOUR.findall(match.string[max(0, match.start() - 24) : match.start()].lower())[-1:])


def _stands_as_name(match: re.Match[str], speaker: str) -> bool:
    """Tell "Will is late" from "Will you come?", and "the user is" from "a user error"."""
    word, text = match[0], match.string
    before = _word_before(match)
    after = "".join(_NEIGHBOUR.findall(text[match.end() : match.end() + 24].lower())[:1])
    if is_role(word):
        return _opens_sentence(match) or (word[0].isupper() and before not in _WORDS["not_before_a_name"])
    if word.lower() not in _EVERYDAY:
        return True
    if word == "I" or (word.isupper() and text.isupper()):
        return False
    if word.islower() and not (word == speaker and _opens_sentence(match)):
        return False
    if not _opens_sentence(match):
        return before not in _WORDS["not_before_a_name"] and not before[:1].isdigit()
    if len(word) == 1:
        is_verb = re.search(r"([^su]s|ed|[^aeiouw]n)$", after) and after not in _WORDS["not_verbs"]
        return not after.isalnum() or bool(is_verb) or after in _WORDS["after_a_name"]
    return after not in _WORDS["not_after_a_name"] and not after[:1].isdigit()
