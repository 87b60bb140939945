"""Speakers' names, swapped for fixed aliases so that no name can sway a parser or a model."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from sayso.english.aliases import ALIAS, ALIASES, alias_at, is_alias
from sayso.language.roles import ROLE_NAMES, role_named
from sayso.language.text.characters import plain
from sayso.package_data import read_data

_WORDS = read_data("sayso.language", "names.yml")
_ROLES = frozenset(_WORDS["roles"])
_EVERYDAY = frozenset(_WORDS["everyday"])

# A real "Morgan" in a text is written "Morganh" inside Sayso, and "Morganh" is written "Morganhh".
_LOOKALIKE = rf"\b(?:{'|'.join(ALIASES)})\d*h*\b"
_SWAPPED = re.compile(_LOOKALIKE, re.IGNORECASE)
_SIDE = re.compile(
    rf"(?:\bthe\s+|^)({'|'.join(ROLE_NAMES)})\b(?![ -](?:{'|'.join(_WORDS['after_a_modifier'])})\b)",
    re.IGNORECASE,
)
_NEIGHBOUR = re.compile(r"\w+|[^\w\s]")


def is_role(word: str) -> bool:
    return word.lower() in _ROLES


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
        names = {alias_at(position): speaker for position, speaker in enumerate(self.speakers)}
        first = names.get(alias_at(0), "").lower()
        return names.get(alias, str(_WORDS["counterparts"].get(first, "listener")))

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

    def goes_by_role(self, hypothesis: str) -> bool:
        """Whether "the user" and "the bot" tell the speakers apart as well as the hypothesis needs."""
        roles = [self.role(speaker) for speaker in self.speakers]
        named = {self._mentioned(match) for match in self._mentions.finditer(hypothesis)}
        return all(roles) and all(
            role_named(speaker) and roles.count(role) == 1
            for speaker, role in zip(self.speakers, roles, strict=True)
            if speaker in named
        )

    def with_roles(self, text: str) -> str:
        """The text with "the user" or "the bot" for each alias."""

        def swap(match: re.Match[str]) -> str:
            speaker = self.speaker(match[0])
            return f"{_article(match)} {self.role(speaker) or speaker}"

        return ALIAS.sub(swap, text)

    def with_aliases(self, text: str, *, roles: bool = True) -> str:
        """The text with an alias for every mention of a speaker. `roles=False` leaves "the agent" alone."""

        def swap(match: re.Match[str]) -> str:
            speaker = self._mentioned(match)
            if speaker is not None and (roles or not role_named(speaker)) and _stands_as_name(match, speaker):
                return self.alias(speaker)
            return _SWAPPED.sub(r"\g<0>h", match[0])

        return self._mentions.sub(swap, text)

    def in_hypothesis(self, text: str) -> str:
        """Like `with_aliases`, but any name of a role also stands for the first speaker who has it."""

        def swap(match: re.Match[str]) -> str:
            speaker = self.named(match[0])
            return self.alias(speaker) if speaker else match[0]

        return _SIDE.sub(swap, self.with_aliases(plain(text)))

    def with_names(self, text: str) -> str:
        """Undo `with_aliases`. Roles come back with their article: "The user"."""

        def swap(match: re.Match[str]) -> str:
            if match[0].endswith("h"):
                return match[0][:-1]
            if not is_alias(match[0].capitalize()):
                return match[0]
            speaker = self.speaker(match[0].capitalize())
            if speaker in self.speakers and not is_role(speaker):
                return speaker
            return f"{_article(match)} {speaker.lower()}"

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


def _article(match: re.Match[str]) -> str:
    return "The" if _opens_sentence(match) else "the"


def _word_before(match: re.Match[str]) -> str:
    return "".join(_NEIGHBOUR.findall(match.string[max(0, match.start() - 24) : match.start()].lower())[-1:])


def _stands_as_name(match: re.Match[str], speaker: str) -> bool:
    """Tell "Will is late" from "Will you come?", and "the user is" from "a user error"."""
    word, text = match[0], match.string
    before = _word_before(match)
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
    return _is_subject(match)


def _is_subject(match: re.Match[str]) -> bool:
    """Of an everyday word that opens a sentence, where its capital shows nothing."""
    after = "".join(_NEIGHBOUR.findall(match.string[match.end() : match.end() + 24].lower())[:1])
    if len(match[0]) == 1:
        is_verb = re.search(r"([^su]s|ed|[^aeiouw]n)$", after) and after not in _WORDS["not_verbs"]
        return not after.isalnum() or bool(is_verb) or after in _WORDS["after_a_name"]
    return after not in _WORDS["not_after_a_name"] and not after[:1].isdigit()
