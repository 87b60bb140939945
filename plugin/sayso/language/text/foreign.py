"""Tell English from other languages, in texts as short as one word.

General language identifiers go by letter patterns, so they call "pad thai" or "Siobhan" foreign. Here
the evidence is whole words that another language uses all the time and English hardly ever does.
"""

import unicodedata
from collections.abc import Mapping, Sequence

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS
from sayso.language.text.frequencies import frequencies
from sayso.language.text.spelling import key_of
from sayso.language.text.words import TypedWord

FOREIGN = 1.5  # The score from which a text is not English.
_UNLISTED = 3.0  # Below this Zipf value, all words are equally uninformative.
_KNOWN = 3.6
_EVERYDAY = 5.0
_VERY_COMMON = 5.5
_SAMPLE = 60
_CLAUSE = 3  # Words.
_OPENERS = LISTS["subjects"] | LISTS["auxiliaries"] | LISTS["wh_words"] | {"please", "my", "the", "this"}
_AT_HOME = LISTS["at_home"] | LISTS["fillers"]
_REPLIES = LISTS["foreign_replies"] | {"no"}


def foreignness(words: Sequence[TypedWord]) -> float:
    """Log odds that the words are not English. Zero means that they could be either."""
    sample = words[:_SAMPLE]
    openings = [True, *(word.aliased.endswith((".", "?", "!")) for word in sample)]
    keys = [key for key in map(_evidence, sample, openings) if key]
    english = frequencies().english
    if other_script := sum(min(len(key), 6) / 3 for key in keys if not _is_latin(key)):
        return 2 * other_script - 3 * sum(english.get(key, 0.0) >= _EVERYDAY for key in keys) + FOREIGN / 2
    usual = [max(_UNLISTED, english.get(key, 0.0)) for key in keys]
    known = sum(z >= _KNOWN and key not in _REPLIES for key, z in zip(keys, usual, strict=True))
    # "Non" is a denial by itself, and a prefix in "non refundable".
    if sum(key in LISTS["foreign_replies"] for key in keys) > known or keys == ["non"]:
        return 2 * FOREIGN
    if sum(zipf >= _EVERYDAY for zipf in usual) >= 0.75 * len(keys):
        return -float(len(keys))
    return max(_odds(keys, usual, table) for table in frequencies().foreign.values())


def has_english_clause(words: Sequence[TypedWord]) -> bool:
    """Whether some words in a row open as an English clause does, and fit no other language as well."""
    spelt = " ".join(key_of(word.aliased if _is_listed(word) else word.standard) for word in words)
    keys = spelt.replace("’", "'").split()
    return any(
        _is_english(keys[start:end])
        for start, key in enumerate(keys)
        if key.partition("'")[0] in _OPENERS
        for end in range(start + _CLAUSE - ("'" in key), min(start + _CLAUSE + 1, len(keys)) + 1)
    )


def _is_english(keys: Sequence[str]) -> bool:
    usual = [frequencies().english.get(key, 0.0) for key in keys]
    tables = frequencies().foreign.values()
    return min(usual) >= _UNLISTED and all(_odds(keys, usual, table) < -FOREIGN for table in tables)


def _odds(keys: Sequence[str], usual: Sequence[float], table: Mapping[str, float]) -> float:
    gains = [table.get(key, _UNLISTED) - zipf for key, zipf in zip(keys, usual, strict=True)]
    telling = [key for key, gain in zip(keys, gains, strict=True) if gain >= 1.2 and key not in _AT_HOME]
    listed = sum(key in table for key in keys) / len(keys)
    commonest = max((table[key] for key in telling), default=0.0)
    # Names and dishes are a few nouns and links. Talk has everyday words, or at least many words.
    if len(keys) == 1:
        is_talk = commonest >= _VERY_COMMON and len(keys[0]) >= 5
    elif len(keys) <= 3:
        is_talk = listed > 0.6 and commonest >= (_VERY_COMMON if listed == 1 else _VERY_COMMON + 0.3)
    else:
        is_talk = listed >= 0.5 and (commonest >= _EVERYDAY or len(telling) >= 3)
    return sum(gains) if is_talk else min(sum(gains), FOREIGN / 2)


def _evidence(word: TypedWord, opens_sentence: bool) -> str:
    """The word, unless it is a name or a number. Chat abbreviations count as the English they stand for."""
    key = key_of(word.aliased).replace("’", "'")
    if not any(map(str.isalpha, key)) or any(map(str.isdigit, key)) or is_alias(key.capitalize()):
        return ""
    if word.aliased.istitle() and not opens_sentence and len(key) > 1 and _is_latin(key):
        return ""
    return key if _is_listed(word) else key_of(word.standard).partition(" ")[0]


def _is_listed(word: TypedWord) -> bool:
    """Whether another language has the word, so that its English respelling means nothing."""
    key = key_of(word.aliased).replace("’", "'")
    return len(key) > 3 and any(key in table for table in frequencies().foreign.values())


def _is_latin(key: str) -> bool:
    return key.isascii() or any(unicodedata.name(letter, "").startswith("LATIN") for letter in key[:4])
