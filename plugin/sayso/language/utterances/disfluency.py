"""Tag each word of a turn: is it a disfluency or an aside, and does an utterance start at it?"""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.language.text.spelling import NOISE, key_of
from sayso.language.text.words import TypedWord, tokens_of
from sayso.language.utterances.network import network
from sayso.models.arrays import softmax

# Switchboard's letters: fluent, aside, reparandum, filler, editing term, discourse marker.
TAGS = "OARFED"
REMOVED = frozenset("RFED")
_SLIGHT = (
    LISTS["subjects"] | LISTS["auxiliaries"] | LISTS["connectives"] | LISTS["dangling"] | LISTS["slight"]
)
_MARKERS = LISTS["fillers"] | LISTS["hesitations"] | LISTS["markers"]
_DENIALS = LISTS["no"] | {"not", "never"}
_REPAIR = 8  # Words after a reparandum in which its repair is looked for.
_SURE = 0.9


class Tagged(NamedTuple):
    word: TypedWord
    key: str
    tag: str
    opens: float  # The probability that an utterance starts here.

    @property
    def stem(self) -> str:
        """The "i" of "i'm"."""
        return self.key.partition("'")[0]

    @property
    def is_fluent(self) -> bool:
        return self.tag not in REMOVED


def tag(words: Sequence[TypedWord], models: Path | None) -> list[Tagged]:
    tokens, starts = tokens_of(word.standard for word in words)
    scores, opening = network("disfluency", models)(tokens)
    shares = softmax(scores)
    doubts = shares[:, 2:].sum(axis=1).tolist()
    kinds = shares[:, 2:].argmax(axis=1).tolist()
    tagged = []
    for word, start in zip(words, starts, strict=True):
        key = key_of(word.standard)
        if start is None:
            letter, opens = "F" if NOISE.fullmatch(word.aliased) else "O", 0.0
        elif doubts[start] > 0.5 and key not in LISTS["never_removed"]:
            letter, opens = TAGS[2 + kinds[start]], float(opening[start])
        else:
            letter, opens = "A" if shares[start, 1] > _SURE else "O", float(opening[start])
        tagged.append(Tagged(word, key, letter, opens))
    return _keeping_content(tagged)


def _keeping_content(tagged: list[Tagged]) -> list[Tagged]:
    """A dropped word can turn a verdict, so what the tagger would drop must also look the part."""
    is_spoken = any(word.key in LISTS["hesitations"] for word in tagged)
    checked: list[Tagged] = []
    for letter, run in groupby(tagged, key=lambda word: word.tag):
        span = list(run)
        end = len(checked) + len(span)
        after = tagged[end : end + _REPAIR]
        if letter == "R":
            is_credible = is_spoken or _is_restart(span, after)
        elif letter == "A":  # An aside is set off from the words round it.
            is_credible = is_spoken or not all(
                w.word.standard[-1:].isalnum() for w in (*checked[-1:], span[-1])
            )
        elif letter == "D" and len(span) == 1 and not is_spoken and _runs_on(checked[-1:], span[0]):
            is_credible = False  # "They treat me well", "it was like flying".
        else:
            is_credible = letter not in REMOVED or _is_marker(span, after)
        checked += span if is_credible else [word._replace(tag="O") for word in span]
    return checked


def _runs_on(before: Sequence[Tagged], word: Tagged) -> bool:
    return word.opens < 0.5 and any(
        last.is_fluent and last.word.standard[-1:].isalnum() and last.key not in LISTS["connectives"]
        for last in before
    )


def _is_marker(span: Sequence[Tagged], after: Sequence[Tagged]) -> bool:
    phrase = " ".join([span[-1].word.standard.lower(), *(word.key for word in after[:1])])
    return all(not word.key or word.key in _MARKERS for word in span) and phrase not in LISTS["evaluations"]


def _is_restart(span: Sequence[Tagged], after: Sequence[Tagged]) -> bool:
    """Whether the words are said again, or are too slight to matter, or are audibly broken off."""
    ending = span[-1].word.standard
    if ending.endswith(("-", "-,", "—", "..", "…")) or (after and after[0].tag in "EF"):
        return True
    if all(word.key in _DENIALS for word in span):
        return ending.endswith(",") and span[0].key not in LISTS["no"]
    again = {word.key for word in after}
    if ending.endswith(",") and (not after or span[0].key == after[0].key):
        return True
    return all(word.key in again or word.stem in _SLIGHT for word in span)
