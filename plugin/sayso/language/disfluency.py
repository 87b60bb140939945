"""Tag each word of a turn: is it a disfluency or an aside, and does an utterance start at it?"""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sayso.language.network import network, softmax
from sayso.language.spelling import NOISE, key_of
from sayso.language.words import LISTS, Word, tokens_of

# Switchboard's letters: fluent, aside, reparandum, filler, editing term, discourse marker.
TAGS = "OARFED"
REMOVED = frozenset("RFED")
_SMALL = LISTS["subjects"] | LISTS["auxiliaries"] | LISTS["connectives"] | LISTS["dangling"]
_SURE = 0.9


class Tagged(NamedTuple):
    word: Word
    key: str
    tag: str
    opens: float  # The probability that an utterance starts here.

    @property
    def is_fluent(self) -> bool:
        return self.tag not in REMOVED


def tag(words: Sequence[Word], models: Path | None) -> list[Tagged]:
    tokens, starts = tokens_of(word.standard for word in words)
    scores, opening = network("disfluency", models)(tokens)
    shares = softmax(scores)
    doubts = shares[:, 2:].sum(axis=1).tolist()
    kinds = shares[:, 2:].argmax(axis=1).tolist()
    tagged, confidence = [], []
    for word, start in zip(words, starts, strict=True):
        key = key_of(word.standard)
        if start is None:
            letter, opens = "F" if NOISE.fullmatch(word.disguised) else "O", 0.0
        elif doubts[start] > 0.5 and key not in LISTS["never_removed"]:
            letter, opens = TAGS[2 + kinds[start]], float(opening[start])
        else:
            letter, opens = "A" if shares[start, 1] > _SURE else "O", float(opening[start])
        tagged.append(Tagged(word, key, letter, opens))
        confidence.append(0.0 if start is None else doubts[start])
    return _keeping_content(tagged, confidence)


def _keeping_content(tagged: list[Tagged], confidence: list[float]) -> list[Tagged]:
    """A dropped word can turn a verdict, so a reparandum with content needs a sign of its repair."""
    for letter, run in groupby(range(len(tagged)), key=lambda i: tagged[i].tag):
        places = list(run)
        span, after = [tagged[i] for i in places], tagged[places[-1] + 1 : places[-1] + 7]
        is_sure = min(confidence[i] for i in places) > _SURE
        if (letter == "R" and not (is_sure or _is_restart(span, after))) or (
            letter in REMOVED and all(word.key in LISTS["no"] for word in span) and places[0] == 0
        ):
            for i in places:
                tagged[i] = tagged[i]._replace(tag="O")
    return tagged


def _is_restart(span: Sequence[Tagged], after: Sequence[Tagged]) -> bool:
    keys = {word.key for word in span}
    return (
        all(key.partition("'")[0] in _SMALL for key in keys)
        or span[-1].word.standard.endswith((",", "-", "—", "..", "…"))
        or any(word.key in keys for word in after)
        or (bool(after) and not after[0].is_fluent)
    )
