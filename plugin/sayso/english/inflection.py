"""The forms of verbs, and of the indefinite article."""

import re

from sayso.english.words import Word, word
from sayso.package_data import read_data

_DATA = read_data("sayso.english", "verbs.yml")
_IRREGULAR: dict[str, list[str]] = _DATA["irregular"]
_DOUBLING = frozenset(_DATA["doubling"])
_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_BE = {"VB": "be", "VBZ": "is", "VBP": "are", "VBD": "was", "VBN": "been", "VBG": "being"}


def inflect(verb: Word, tag: str) -> Word:
    """The verb in the form that a Penn tag names."""
    return verb if verb.tag == "MD" else verb.reworded(_form(verb.lemma, tag), tag)


def agree(verb: Word, plural: bool) -> Word:
    """The finite verb as it follows a third-person subject."""
    if verb.lemma == "be" and verb.tag == "VBD":
        return verb.reworded("were" if plural else "was", "VBD")
    if verb.tag in ("VB", "VBP", "VBZ"):
        return inflect(verb, "VBP" if plural else "VBZ")
    return verb


def _form(lemma: str, tag: str) -> str:
    if lemma == "be":
        return _BE[tag]
    if tag == "VBZ":
        if lemma == "have":
            return "has"
        return _stem(lemma) + "es" if re.search(r"(?:[sxz]|[cs]h|[^aeiou][oy])$", lemma) else lemma + "s"
    if tag in ("VBD", "VBN"):
        if lemma in _IRREGULAR:
            return _IRREGULAR[lemma][0 if tag == "VBD" else -1]
        return _doubled(_stem(lemma)).removesuffix("e") + "ed"
    if tag == "VBG":
        return re.sub(r"(?<=[^eoy])e$", "", re.sub(r"ie$", "y", _doubled(lemma))) + "ing"
    return lemma


def _stem(lemma: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", lemma)


def _doubled(lemma: str) -> str:
    return lemma + lemma[-1] if lemma in _DOUBLING or _ONE_SHORT_SYLLABLE.fullmatch(lemma) else lemma


def article_for(following: str) -> Word:
    return word("an" if re.match(r"[aeio]|u(?!s[eu]|ni)", following) else "a", "DT")
