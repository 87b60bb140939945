"""The words of a claim: which of them carry its content, and how its speaker spelled them."""

import re

from rapidfuzz import fuzz, process
from spacy.lang.en.stop_words import STOP_WORDS
from text_to_num import alpha2digit

from sayso.language.text.frequencies import frequencies
from sayso.profiles.lines import OTHER, SUBJECT, spelled

_WORD = re.compile(
    r"[$£€#+]?\w(?:[^\s,;!?()\"“”]*\w|(?<=\d),(?=\d{3})\w+)*?(?=['’]s\b|\W*(?:[\s,;!?()\"“”](?!(?<=\d,)\d{3})|$))%?"
)
_STEM_LETTERS = 5
_COMMON = 2.5  # A Zipf value: about once in three million words.
_ALIKE = 66  # Of 100.
_UNSAID = frozenset([SUBJECT, OTHER, "wants", "does"]) | STOP_WORDS


def stems(text: str) -> set[str]:
    """The start of each content word, so that "asthma" and "asthmatic" are one."""
    words = re.findall(r"\w\w+", spelled(text).lower())
    return {
        word if word.isdigit() else word.removesuffix("s")[:_STEM_LETTERS]
        for word in words
        if word not in _UNSAID
    }


def numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", alpha2digit(text, "en", threshold=0)))


def as_typed(claim: str, said: str) -> str | None:
    """The claim with its names and values as they stand in `said`. Nothing, if one is not there."""
    typed = {_key(word): word for word in _WORD.findall(said)}
    counts, missing = numbers(said), []

    def copy(match: re.Match[str]) -> str:
        word, key = match[0], _key(match[0])
        if key in typed:
            return _cased(typed[key], word)
        if not _is_name_or_value(word, opens=match.start() == 0) or _is_respelled(key, typed, counts):
            return word
        nearest = process.extractOne(key, list(typed), scorer=fuzz.ratio, score_cutoff=_ALIKE)
        missing.extend([] if nearest else [word])
        return _cased(typed[nearest[0]], word) if nearest else word

    copied = _WORD.sub(copy, claim)
    return None if missing else copied


def _key(word: str) -> str:
    return spelled(word).lower().replace("'", "")


def _is_name_or_value(word: str, *, opens: bool) -> bool:
    parts = re.split(r"[-/']", word.lower())
    is_rare = any(frequencies().english.get(part, 0) < _COMMON for part in parts)
    return is_rare or any(map(str.isdigit, word)) or (word[0].isupper() and not opens)


def _is_respelled(key: str, typed: dict[str, str], counts: set[str]) -> bool:
    """Whether it differs from what was typed only in an ending, in a number's form or where words part."""
    digits, letters = numbers(key), set(re.findall(r"[a-z]+", key))
    parts = {part for word in typed for part in re.findall(r"[a-z]+", word)}
    is_inflected = f"{key}s" in typed or key.removesuffix("s") in typed
    return is_inflected or (
        digits <= counts and letters <= parts and "@" not in key and len(key) < 8 + len(digits)
    )


def _cased(typed: str, written: str) -> str:
    """A plain word takes the writer's capitals and apostrophes. Anything else is as it was typed."""
    is_plain = (
        typed.isascii()
        and typed.replace("'", "").isalpha()
        and (typed.islower() or typed.isupper() or typed.istitle())
    )
    if is_plain and _key(typed) == _key(written):
        return written
    return typed.capitalize() if typed.isalpha() and typed.islower() and written[0].isupper() else typed
