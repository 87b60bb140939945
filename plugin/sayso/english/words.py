"""Words that can be rearranged into new sentences, each remembering the token that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.english.syntax import NO_TOKEN, Token
from sayso.models.lexicon import lexicon

_PEOPLE = LISTS["people"] | LISTS["he"] | LISTS["she"]
FINITE = ("VBZ", "VBP", "VBD", "MD")
_AFTER_CURRENCY = re.compile(r"(?<=[$£€¥₹]) (?=\d)")
_CLOSING = frozenset(",.;:!?")


class Word(NamedTuple):
    """A resolved pronoun stays one word, though its text may be a whole phrase."""

    text: str
    tag: str
    lemma: str
    said: str  # In lower case, before any resolution: "i" where the text is now "Jordan".
    glued: bool = False  # No space comes before it.
    token: Token = NO_TOKEN
    parts: Words = ()  # Of that phrase.

    @property
    def space_before(self) -> str:
        return "" if self.glued or self.text in _CLOSING else " "

    @property
    def dep(self) -> str:
        return self.token.dep

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith(("VB", "MD"))

    @property
    def is_finite(self) -> bool:
        return self.tag in FINITE

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_adverb(self) -> bool:
        return self.tag.startswith("RB")

    @property
    def is_preposition(self) -> bool:
        return self.tag in ("IN", "TO", "RP") and self.said in LISTS["prepositions"]

    @property
    def sense(self) -> str:
        """WordNet's broad class for it as a noun, such as "noun.person"."""
        return lexicon().supersense(self.lemma, "NOUN") or ""

    @property
    def is_person(self) -> bool:
        is_common = self.tag in ("NN", "NNS") and self.sense == "noun.person"
        return (is_common and self.lemma not in LISTS["things"]) or self.lemma in _PEOPLE

    @property
    def is_mark(self) -> bool:
        """Punctuation or an emoji."""
        return not (any(map(str.isalnum, self.text)) or self.text in LISTS["symbols"])

    @property
    def is_loose_mark(self) -> bool:
        """A mark that is not one of a pair."""
        return self.is_mark and self.text not in LISTS["brackets"]

    def reworded(self, text: str, tag: str, lemma: str | None = None) -> Word:
        return Word(text, tag, lemma or self.lemma, self.said, self.glued, self.token)

    def standing_for(self, phrase: Words, tag: str, lemma: str) -> Word:
        """With the phrase as its text. `lemma` is that of the phrase's head."""
        return Word(text_of(phrase), tag, lemma, self.said, self.glued, self.token, spaced(phrase))


Words = tuple[Word, ...]


class Extent(NamedTuple):
    """A slice of some words, and what kind of thing it holds."""

    start: int
    end: int
    kind: str = ""


def word(text: str, tag: str, lemma: str | None = None) -> Word:
    return Word(text, tag, lemma or text.lower(), text.lower())


def name(alias: str) -> Word:
    return word(alias, "NNP")


def written(text: str, tag: str) -> Words:
    return tuple(word(each, tag) for each in text.split())


def possessive(owner: Words, ending: str = "'s") -> Words:
    return (*owner, Word(ending, "POS", ending, ending, glued=True))


GAP = word("_", "GAP")  # Where the answer goes in a question.
NOT = word("not", "RB")
AND = word("and", "CC")
THE = word("the", "DT")
TO = word("to", "TO")
IS = word("is", "VBZ", "be")
_BLANK = word("", "")


def text_of(words: Iterable[Word]) -> str:
    texts = (w.space_before + w.text for w in words)
    return _AFTER_CURRENCY.sub("", "".join(texts).strip().replace(" can not ", " cannot "))


def sentence_of(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", '."', ".”")) else ".")


def spaced(words: Words) -> Words:
    """The words with a space before the first, so that they can follow others."""
    return (words[0]._replace(glued=False), *words[1:]) if at(words, 0).glued else words


def trimmed(words: Words) -> Words:
    """Without the punctuation and emoji at either end, except what closes a bracket or a quotation."""
    kept = [index for index, current in enumerate(words) if not current.is_loose_mark]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def wording(words: Iterable[Word]) -> str:
    """The words as they were said, to compare with a set phrase."""
    return " ".join(w.said for w in words)


def says(words: Iterable[Word], *said: str) -> bool:
    return any(w.said in said for w in words)


def has_verb(words: Iterable[Word]) -> bool:
    return any(w.is_verb for w in words)


def has_any(words: Iterable[Word], list_name: str) -> bool:
    listed = LISTS[list_name]
    return any(w.said in listed or w.lemma in listed for w in words)


def content(words: Iterable[Word]) -> frozenset[str]:
    """The lemmas that carry meaning."""
    return frozenset(w.lemma for w in words if w.lemma not in LISTS["empty"] and not w.is_mark)


def skip_adverbs(words: Words, index: int) -> int:
    while at(words, index).is_adverb:
        index += 1
    return index


def at(words: Words, index: int) -> Word:
    """The word at `index`, or a blank beyond either end."""
    return words[index] if 0 <= index < len(words) else _BLANK


def before_comma(words: Words) -> Words:
    return tuple(takewhile(lambda current: current.said != ",", words))
