"""Words that can be rearranged into new sentences, each remembering the token that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from sayso.english.aliases import is_alias
from sayso.english.months import MONTHS
from sayso.english.syntax import Sentence, Token
from sayso.models.lexicon import lexicon
from sayso.package_data import read_data

_DATA = read_data("sayso.discourse", "words.yml")
LISTS: dict[str, frozenset[str]] = {name: frozenset(words) for name, words in _DATA["lists"].items()}
TABLES: dict[str, dict[str, str]] = _DATA["tables"]

_CAPITALISED = LISTS["capitalised"] | MONTHS.keys() - LISTS["also_verbs"]
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_AFTER_CURRENCY = re.compile(r"(?<=[$£€¥₹]) (?=\d)")
_CLOSING = frozenset(",.;:!?")
_LEMMAS: dict[str, str] = {form: lemma for lemma, forms in _DATA["auxiliaries"].items() for form in forms}
_FINITE_TAGS: dict[str, str] = {form: tag for tag, forms in _DATA["finite"].items() for form in forms}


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
        return self.tag in _FINITE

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
        is_common = (
            self.tag in ("NN", "NNS") and self.sense == "noun.person" and self.lemma not in LISTS["things"]
        )
        return is_common or self.lemma in LISTS["people"] or is_alias(self.text)

    @property
    def is_mark(self) -> bool:
        """Punctuation or an emoji."""
        return not (any(map(str.isalnum, self.text)) or self.text in LISTS["symbols"])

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
_BLANK = word("", "")


def words_of(sentence: Sentence) -> Words:
    """The sentence's words, with contractions spelt out."""
    found: list[Word] = []
    glued = False
    second = sentence.tokens[1].tag if len(sentence) > 1 else ""
    for token in sentence:
        said = token.lower.replace("’", "'")
        full = "I" if said == "i." else _spelt_out(said, token, sentence)
        text = full or _cased(token)
        said = (full or said).lower()
        tag = token.tag if token.tag.startswith("NNP") and not full else _tag(said, token)
        if full == "had":
            tag = "VBD"
        elif token.i == 0 and said in LISTS["opening_prepositions"] and second in ("DT", "NNP", "CD"):
            text, tag = said, "IN"  # The tagger seldom sees a text open with one.
        elif tag == "NN" and said.endswith("ing") and found and found[-1].is_verb:
            tag = "VBG" if sentence.tokens[token.i - 1].tag == "POS" else tag  # "Lucy's coming."
        found.append(Word(text, tag, _LEMMAS.get(said, token.lemma), said, glued and not full, token))
        glued = not token.space and not full
    return tuple(found)


def _cased(token: Token) -> str:
    """The word as it is written in the middle of a sentence."""
    if token.lower in _CAPITALISED:
        return token.text.capitalize()
    if token.i or not token.text.istitle() or is_alias(token.text):
        return token.text
    if token.tag.startswith("NNP"):
        return token.lower if token.lower in LISTS["any"] else token.text
    is_name = token.tag.startswith("NN") and lexicon().supersense(token.lower, "NOUN") == "noun.location"
    is_name = is_name or (token.tag == "JJ" and token.lower.endswith(("ian", "ese")))
    is_common = not token.tag.startswith("NN") or lexicon().knows(token.lemma, "NOUN") or token.pos == "PRON"
    return token.lower if is_common and not is_name else token.text


def _tag(said: str, token: Token) -> str:
    is_noun = token.tag.startswith("NN") and said in ("am", "will", "can", "may")
    after_number = said == "am" and not any(child.lower == "i" for child in (token.head or token).children)
    if is_noun or (after_number and token.child("nummod")):
        return "NN"
    return "VBN" if said == "been" else _FINITE_TAGS.get(said, token.tag)


def _spelt_out(said: str, token: Token, sentence: Sentence) -> str | None:
    before = sentence.tokens[token.i - 1].lower if token.i else ""
    if before in LISTS["pronouns"] and not sentence.tokens[token.i - 1].space:
        said = "'" + said.lstrip("'")  # The tokenizer splits "id" and "im" too.
    if said not in TABLES["contractions"]:
        return None
    ahead = sentence.tokens[token.i + 1 : token.i + 4]
    after = next((later for later in ahead if not later.tag.startswith("RB")), token)
    if said == "'s":
        if before == "let":
            return "us"
        if token.tag == "POS" and before not in LISTS["pronouns"] and not _must_be_verb(after, sentence):
            return None
        is_perfect = after.lower in ("got", "been", "had") or (
            after.tag in ("VBN", "VBD") and _is_active(after)
        )
        return "has" if is_perfect else "is"
    if said == "'d":
        return "had" if after.tag == "VBN" or after.lower == "better" else "would"
    if said[0] != "'" and said not in ("n't", "nt"):  # The halves of "won't" and "gonna" are words too.
        pair = (before + said, said + (ahead[0].lower.replace("’", "'") if ahead else ""))
        if LISTS["fused"].isdisjoint(pair):
            return None
    return TABLES["contractions"][said]


def _must_be_verb(after: Token, sentence: Sentence) -> bool:
    """Whether an "'s" that was tagged as possessive is a verb: "the train's late"."""
    following = sentence.tokens[after.i + 1 : after.i + 2]
    takes_object = after.tag in ("VBG", "VBD", "VBN") and any(
        token.tag in ("DT", "PRP$") for token in following
    )
    if after.lower in ("a", "an", "been", "got") or takes_object:
        return True
    ends_phrase = not following or following[0].tag in ("IN", ".", ",")
    is_state = after.lower in LISTS["states"] | {"open", "shut", "due"}
    is_predicate = ends_phrase and (after.tag == "JJ" or after.lower.endswith("ing") or is_state)
    opens_predicate = is_predicate or after.tag in ("VBN", "VBG", "IN", "RP", "DT", "CD")
    is_question = sentence.tokens[0].lower == "what"
    opens_predicate = opens_predicate or sentence.tokens[max(0, after.i - 2)].lower in LISTS["fields"]
    is_clause = any(token.tag in _FINITE or (token.tag == "VB" and token.i < after.i) for token in sentence)
    return (opens_predicate or is_question) and not is_clause


def _is_active(participle: Token) -> bool:
    return (
        participle.child("dobj", "ccomp", "dative") is not None or participle.lemma in LISTS["never_passive"]
    )


def text_of(words: Iterable[Word]) -> str:
    spaced = (w.text if w.glued or w.text in _CLOSING else f" {w.text}" for w in words)
    return _AFTER_CURRENCY.sub("", "".join(spaced).strip().replace(" can not ", " cannot "))


def sentence_of(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", '."', ".”")) else ".")


def inside(words: Words) -> Words:
    """The words, ready to follow others."""
    return (words[0]._replace(glued=False), *words[1:]) if words and words[0].glued else words


def trimmed(words: Words) -> Words:
    """Without the punctuation and emoji at either end, except what closes a bracket or a quotation."""
    start, end = 0, len(words)
    while start < end and words[start].is_mark and words[start].text not in LISTS["brackets"]:
        start += 1
    while start < end and words[end - 1].is_mark and words[end - 1].text not in LISTS["brackets"]:
        end -= 1
    return words[start:end]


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
    return frozenset(w.lemma for w in words if w.lemma not in LISTS["empty"] and not w.is_mark and w != GAP)


def skip_adverbs(words: Words, index: int) -> int:
    while index < len(words) and words[index].is_adverb:
        index += 1
    return index


def at(words: Words, index: int) -> Word:
    """The word at `index`, or a blank beyond either end."""
    return words[index] if 0 <= index < len(words) else _BLANK


def before_comma(words: Words) -> Words:
    return tuple(takewhile(lambda current: current.said != ",", words))
