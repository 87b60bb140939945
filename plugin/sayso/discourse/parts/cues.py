"""Set phrases such as "not really", "no wait" and "probably", which say how to take the words round them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from sayso.english.lists import LISTS
from sayso.english.words import Words, at, has_verb
from sayso.package_data import read_data

_MOST_IN_A_ROW = 4
_OPENERS = LISTS["wh_words"] | LISTS["auxiliaries"] | {"the", "that", "just", "not", "only", "my", "our"}
MARKS = frozenset(("repair", "second_thought", "please", "filler"))  # The other kinds are replies.


@dataclass(frozen=True, slots=True)
class Cue:
    kind: str
    said: tuple[str, ...]
    opens: bool  # It counts before any word.
    closes: bool  # It counts after any word.
    adverb: str = ""
    probability: float = 1.0


def _read_cues() -> Iterator[Cue]:
    data = read_data("sayso.discourse", "cues.yml")
    for hedge in data.pop("hedges"):
        yield from _spelt_out("hedge", **hedge)
    for kind, phrases in data.items():
        yield from _spelt_out(kind, phrases)


def _spelt_out(kind: str, phrases: list[str], adverb: str = "", probability: float = 1.0) -> Iterator[Cue]:
    for phrase in phrases:
        for choice in product(*(piece.split("|") for piece in phrase.strip(".").split())):
            said = tuple(filter(None, choice))
            yield Cue(kind, said, phrase.endswith("..."), phrase.startswith("..."), adverb, probability)


_CUES = sorted(_read_cues(), key=lambda cue: -len(cue.said))
_BY_FIRST: dict[str, list[Cue]] = {}
_BY_LAST: dict[str, list[Cue]] = {}
for _cue in _CUES:
    _BY_FIRST.setdefault(_cue.said[0], []).append(_cue)
    _BY_LAST.setdefault(_cue.said[-1], []).append(_cue)
HEDGING_ADVERBS = {adverb: _BY_FIRST[adverb][-1] for adverb in LISTS["hedging_adverbs"]}


def cue_at(words: Words, index: int, depth: int = 0) -> tuple[Cue, int] | None:
    """The longest cue that starts at `index` and stands apart from what follows, with where it ends."""
    for cue in _BY_FIRST.get(at(words, index).said, ()):
        end = _match(words, index, cue)
        if end and (cue.opens or _stands_apart(words, end, cue, depth)):
            return cue, end
    return None


def opening_kind(text: str) -> str:
    """The kind of cue that raw text opens with."""
    said = tuple(re.findall(r"\w+", text[:40].lower().removeprefix("and ")))
    cues = _BY_FIRST.get("".join(said[:1]), ())
    return next((cue.kind for cue in cues if said[: len(cue.said)] == cue.said), "")


def closing_cue(words: Words) -> Cue | None:
    """The cue that ends the words, after a comma if it needs one."""
    for cue in _BY_LAST.get(at(words, len(words) - 1).said, ()):
        start = len(words) - len(cue.said)
        if start > 0 and _match(words, start, cue):
            before = words[start - 1]
            # "She said yes" and "I am so sorry" end in no cue.
            is_governed = before.lemma in ("say", "answer", "vote", "a", "be", "so", "very", "really")
            if before.is_mark or (cue.closes and not is_governed):
                return cue
    return None


def _match(words: Words, index: int, cue: Cue) -> int | None:
    for said in cue.said:
        index += at(words, index).said == "," and cue.kind in ("repair", "decline")
        if at(words, index).said != said:
            return None
        index += 1
    return index


def _stands_apart(words: Words, end: int, cue: Cue, depth: int) -> bool:
    following = at(words, end)
    if cue.kind == "back_to_you":
        return all(w.is_mark for w in words[end : end + 3])
    if following.is_mark:  # As is the blank after the last word.
        return not (following.said == "-" and at(words, end + 1).glued)  # "no-one"
    if _determines_subject(words, end - 1):
        return False
    is_clause = has_verb(words[end - len(cue.said) : end]) or cue.kind == "unsure"
    if depth < _MOST_IN_A_ROW and (found := cue_at(words, end, depth + 1)):
        return not is_clause or found[0].kind in ("filler", "please")
    if following.said in LISTS["subjects"]:  # Most cues with a verb could govern a clause: "I think | it is".
        return not is_clause or cue.kind in ("withdraw", "right", "consent", "filler", "check")
    return not is_clause and _phrase_ends(words, end, cue)


def _determines_subject(words: Words, index: int) -> bool:
    """ "no small dogs are allowed" denies its clause, where "no my dog is small" does not."""
    noun = words[index].token.governor
    return words[index].dep == "det" and noun.dep.startswith("nsubj")


def _phrase_ends(words: Words, end: int, cue: Cue) -> bool:
    following = words[end]
    if following.said in ("but", "and"):
        return cue.kind in ("no", "filler", "okay")
    if cue.said[-1] in LISTS["leaning"] or cue.kind in ("all_yes", "all_no", "same"):
        return False
    # "no Thursday", but not "no onions".
    is_new = following.tag in ("DT", "PRP$", "NNP", "IN") or words[end - 1].tag == "UH"
    return following.said in _OPENERS or (cue.said == ("no",) and is_new)
