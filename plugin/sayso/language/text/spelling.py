"""Chat spelling put into the standard spelling that parsers and models were trained on."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from sayso.language.text.characters import plain
from sayso.language.text.frequencies import frequencies
from sayso.language.text.typos import mended, unstretched
from sayso.package_data import read_data

_DATA = read_data("sayso.language", "spelling.yml")
_STANDARD: dict[str, str] = _DATA["standard"]
_ACRONYMS = frozenset(_DATA["acronyms"])
_DECORATIONS = frozenset(_DATA["decorations"])
_BEFORE_A_NAME = frozenset(_DATA["before_a_name"])
_EMOJI = {sign: meaning for meaning in _DATA["emoji"] for sign in meaning["signs"]}

_PICTURE = "\u2600-\u27bf\u2b50\u2b55\U0001f000-\U0001faff"
_EMOJI_RUN = re.compile(rf"[{_PICTURE}][{_PICTURE}\ufe0f\u200d]*")
NOISE = re.compile(
    rf"[\[<(*{{]{{1,2}}(?i:{'|'.join(_DATA['noises'])})[A-Za-z_ -]{{0,24}}[\]>)*}}]{{1,2}}[.,]?"
)
# A missing space, as in "yes,please" and "done.Thanks", also ends a word.
_GLUE = r"(?<=[,;!?…])(?=[^\W\d_])|(?<=\.\.)(?=\w)|(?<=[a-z]{2}\.)(?=[A-Z][a-z]+\b(?![.@/]\w)|I\b)"
_LINK = r"(?:https?://|www\.)\S+"
WORD = re.compile(rf"{NOISE.pattern}|{_LINK}|{_EMOJI_RUN.pattern}|\S(?:(?!{_GLUE})[^\s{_PICTURE}\[<])*")
_OPENERS = "\"'([{*¿¡“"
_CLOSERS = "\"')]}*.,;:!?…”"
_PLAIN = str.maketrans("’‘`´", "''''", "\u200d\ufe0f\u20e3")


class _Place(NamedTuple):
    """The two words before a word and the one after it, and whether it is in a question."""

    earlier: str
    before: str
    after: str
    asked: bool


def normalise(text: str) -> str:
    """The text in standard spelling: "im not sure, u?" becomes "I'm not sure, you?"."""
    return " ".join(filter(None, respelled(WORD.findall(plain(text)))))


def respelled(words: Sequence[str]) -> list[str]:
    """For each word, its standard spelling: several words for "idk", and none for a noise or a smiley."""
    parts = [_parts(word) for word in words]
    keys = [core.lower() for _, core, _ in parts]
    spoken = sum(map(_is_spoken, keys, words))
    if len(words) == 1 and (whole := _DATA["alone"].get(keys[0] or words[0])):
        return [whole + (parts[0][2] if keys[0] else "")]
    shouting = spoken > 1 and "".join(words).isupper()
    asked = _in_question([closing for _, _, closing in parts])
    # A word has no neighbour across punctuation.
    befores = ["^", *("^" if closing else core.lower() for _, core, closing in parts)]
    afters = [*keys[1:], "$"]
    result: list[str] = []
    for i, (opening, core, closing) in enumerate(parts):
        before, after = befores[i], "$" if closing else afters[i]
        if NOISE.fullmatch(words[i]) or (spoken and keys[i] in _DECORATIONS):
            result.append("")
        elif _EMOJI_RUN.match(core):
            result.append(_emoji(core[0], before, first=i == 0, alone=not spoken))
        else:
            place = _Place(keys[max(0, i - 2)], before, after, asked[i])
            result.append(opening + _standard(core, place, shouting) + closing)
    return result


def _is_spoken(key: str, word: str) -> bool:
    return key not in _DECORATIONS and any(map(str.isalnum, key)) and not NOISE.fullmatch(word)


def _in_question(closings: Sequence[str]) -> list[bool]:
    """For each word, whether the next punctuation is a question mark."""
    marks = list(closings)
    for i in reversed(range(len(marks) - 1)):
        marks[i] = marks[i] or marks[i + 1]
    return ["?" in mark for mark in marks]


def key_of(word: str) -> str:
    """A word as the word lists have it: in lower case, without the punctuation around it."""
    return word.lstrip(_OPENERS).rstrip(_CLOSERS + " ").lower()


def _parts(word: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word, and the punctuation after it."""
    word = word.translate(_PLAIN)
    trimmed = word.rstrip(_CLOSERS)
    core = trimmed.lstrip(_OPENERS)
    return trimmed[: len(trimmed) - len(core)], core, word[len(trimmed) :]


def _standard(word: str, place: _Place, shouting: bool) -> str:
    english = frequencies().english
    key, before = word.lower(), place.before
    if word.isupper() and not shouting and (key in _ACRONYMS or len(key) == 1):
        return word
    if before in _BEFORE_A_NAME and key not in _STANDARD and key not in _DATA["contextual"]:
        return word
    spelled = unstretched(key, english)
    spelled = _STANDARD.get(spelled) or _in_context(spelled, place)
    if spelled == key and place.earlier not in _BEFORE_A_NAME and (word.islower() or shouting):
        spelled = mended(key, english)
    return _cased_like(word, spelled, before, shouting)


def _cased_like(word: str, spelled: str, before: str, shouting: bool) -> str:
    key = word.lower()
    if word.isupper():
        is_common = frequencies().english.get(key, 0.0) >= (3.5 if shouting else 4.6)
        return spelled if spelled != key or is_common else word
    if spelled == key or (word.istitle() and before != "^" and "'" not in spelled):
        return word  # A capital inside a sentence marks a name: "Angkor Wat".
    return spelled[0].upper() + spelled[1:] if word[0].isupper() else spelled


def _in_context(key: str, place: _Place) -> str:
    rules = _DATA["contextual"].get(key, ())
    return next((str(rule["becomes"]) for rule in rules if _fits(rule, place)), key)


def _fits(rule: dict[str, Any], place: _Place) -> bool:
    following = rule.get("before", ())
    return (
        len(rule) == 1
        or place.before in rule.get("after", ())
        or place.after in following
        or f"-{place.after[-3:]}" in following
        or (place.asked and "asked" in rule and not place.after.endswith("ing"))
    )


def _emoji(sign: str, before: str, *, first: bool, alone: bool) -> str:
    meaning = _EMOJI.get(sign, {})
    name = unicodedata.name(sign, "").lower().removesuffix(" face")
    thing = name if name.isalpha() else ""  # "dog", but not "smiling face with halo".
    if alone:
        return str(meaning.get("alone", thing)) if first else ""
    if first and meaning.get("answers"):
        return f"{meaning['alone']},"
    return str(meaning.get("inside", thing)) if before in _DATA["before_an_emoji"] else ""
