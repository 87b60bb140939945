"""Words that can be rearranged into new sentences, each remembering the token that it came from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sayso.language.syntax import Sentence, Token
from sayso.language.wordlists import read_data

_DATA = read_data("sayso.discourse", "words.yml")
LISTS: dict[str, frozenset[str]] = {name: frozenset(words) for name, words in _DATA["lists"].items()}
TABLES: dict[str, dict[str, str]] = _DATA["tables"]

_CLOSING = frozenset(",.;:!?")
_LEMMAS = {form: lemma for lemma, forms in _DATA["auxiliaries"].items() for form in forms}
_FINITE_TAGS = {form: tag for tag, forms in _DATA["finite"].items() for form in forms}


class Word(NamedTuple):
    """A resolved pronoun stays one word, though its text may be a whole phrase."""

    text: str
    tag: str
    lemma: str
    said: str  # In lower case, before any resolution: "i" where the text is now "Jordan".
    glued: bool = False  # No space comes before it.
    token: Token | None = None

    @property
    def dep(self) -> str:
        return self.token.dep if self.token else ""

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith(("VB", "MD"))

    @property
    def is_finite(self) -> bool:
        return self.tag in ("VBZ", "VBP", "VBD", "MD")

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
    def is_mark(self) -> bool:
        """Punctuation or an emoji."""
        return not any(letter.isalnum() for letter in self.text) and self.text not in LISTS["symbols"]

    def reworded(self, text: str, tag: str, lemma: str | None = None) -> Word:
        return Word(text, tag, lemma or self.lemma, self.said, self.glued, self.token)


Words = tuple[Word, ...]


def word(text: str, tag: str, lemma: str | None = None) -> Word:
    return Word(text, tag, lemma or text.lower(), text.lower())


def name(alias: str) -> Word:
    return word(alias, "NNP")


GAP = word("_", "GAP")  # Where the answer goes in a question.
NOT = word("not", "RB")
AND = word("and", "CC")
THE = word("the", "DT")
TO = word("to", "TO")
IS = word("is", "VBZ", "be")
COMMA = word(",", ",")


def words_of(sentence: Sentence) -> Words:
    """The sentence's words, with contractions spelt out."""
    found = []
    glued = False
    for token in sentence:
        said = token.lower.replace("’", "'")
        full = _spelt_out(said, token, sentence)
        text = full or token.text
        said = full or said
        tag = token.tag if token.tag.startswith("NNP") and not full else _tag(said, token)
        found.append(Word(text, tag, _LEMMAS.get(said, token.lemma), said, glued and not full, token))
        glued = not token.space and not full
    return tuple(found)


def _tag(said: str, token: Token) -> str:
    is_noun = token.tag.startswith("NN") and said in ("am", "will", "can", "may")
    after_number = said == "am" and not any(child.lower == "i" for child in (token.head or token).children)
    if is_noun or (after_number and token.child("nummod")):
        return "NN"
    return _FINITE_TAGS.get(said, token.tag)


def _spelt_out(said: str, token: Token, sentence: Sentence) -> str | None:
    if said not in TABLES["contractions"]:
        return None
    before = sentence.tokens[token.i - 1].lower if token.i else ""
    ahead = sentence.tokens[token.i + 1 : token.i + 4]
    after = next((later for later in ahead if not later.tag.startswith("RB")), token)
    if said == "'s":
        if before == "let":
            return "us"
        if token.tag == "POS" and before not in LISTS["pronouns"]:
            return None
        is_perfect = after.lower in ("got", "been", "had") or (after.tag == "VBN" and after.child("dobj"))
        return "has" if is_perfect else "is"
    if said == "'d":
        return "had" if after.tag == "VBN" or after.lower == "better" else "would"
    if said[0] != "'" and said not in ("n't", "nt"):  # The halves of "won't" and "gonna" are words too.
        pair = (before + said, said + (ahead[0].lower.replace("’", "'") if ahead else ""))
        if LISTS["fused"].isdisjoint(pair):
            return None
    return TABLES["contractions"][said]


def text_of(words: Iterable[Word]) -> str:
    spaced = (w.text if w.glued or w.text in _CLOSING else f" {w.text}" for w in words)
    return "".join(spaced).strip()


def sentence_of(words: Iterable[Word]) -> str:
    text = text_of(words)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", '."', ".”")) else ".")


def inside(words: Words) -> Words:
    """The words as they are written in the middle of another sentence."""
    if not words:
        return words
    first = words[0]
    opened = first.token is not None and first.token.i == 0 and first.text.istitle()
    is_name = first.tag.startswith("NNP") or first.text.lower() != first.said
    text = first.text.lower() if opened and not is_name else first.text
    return (first._replace(text=text, glued=False), *words[1:])


def trimmed(words: Words) -> Words:
    """Without the punctuation and emoji at either end, except what closes a bracket or a quotation."""
    start, end = 0, len(words)
    while start < end and words[start].is_mark and words[start].text not in LISTS["brackets"]:
        start += 1
    while start < end and words[end - 1].is_mark and words[end - 1].text not in LISTS["brackets"]:
        end -= 1
    return words[start:end]


def has_any(words: Iterable[Word], list_name: str) -> bool:
    listed = LISTS[list_name]
    return any(w.said in listed or w.lemma in listed for w in words)


def content(words: Iterable[Word]) -> frozenset[str]:
    """The lemmas that carry meaning."""
    return frozenset(w.lemma for w in words if w.lemma not in LISTS["empty"] and not w.is_mark and w != GAP)


def skip_adverbs(words: Words, index: int) -> int:
    while index < len(words) and words[index].is_adverb:
        index += 1
    return index


def at(words: Words, index: int) -> Word:
    """The word at `index`, or a blank beyond either end."""
    return words[index] if 0 <= index < len(words) else _BLANK


_BLANK = word("", "")
