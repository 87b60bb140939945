"""Dependency parses as small plain objects, since a spaCy `Doc` is too heavy to keep for every turn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from sys import intern

from spacy.language import Language
from spacy.tokens import Doc
from spacy.tokens import Token as SpacyToken

from sayso.models.loading import fork_safe_lock
from sayso.models.parser import pipeline

LONGEST_WORD = 80  # Characters.
_OVERLONG = re.compile(rf"(?<!\S)(\S{{{LONGEST_WORD + 1},}})( ?)")
_parsing = fork_safe_lock()


@dataclass(slots=True, eq=False)
class Token:
    """A word, with spaCy's English labels. The lemma is in lower case; the root has no head."""

    i: int
    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    space: str
    head: Token | None = field(default=None, repr=False)
    children: tuple[Token, ...] = field(default=(), repr=False)

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def governor(self) -> Token:
        """Its head. The root governs itself."""
        return self.head or self

    @property
    def main_verb(self) -> Token:
        """The verb that it helps, if it is an auxiliary."""
        return self.governor if self.dep in ("aux", "auxpass") else self

    def child(self, *deps: str) -> Token | None:
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def subtree(self) -> list[Token]:
        """This token and all below it, in spoken order."""
        found = [self]
        for token in found:
            found.extend(token.children)
        return sorted(found, key=lambda token: token.i)


NO_TOKEN = Token(-1, "", "", "", "", "", "")  # Behind a word that Sayso wrote, and nobody said.


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    """One tree. It has no tokens if the text was blank."""

    text: str
    tokens: tuple[Token, ...]

    @property
    def root(self) -> Token | None:
        return next((token for token in self.tokens if token.head is None), None)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)


def parse(text: str) -> Sentence:
    return parse_all([text])[0]


def parse_all(texts: Sequence[str]) -> list[Sentence]:
    """Parse each text as one sentence. A batch takes half the time of separate calls."""
    nlp = pipeline()
    # The zone and the cleared cache keep users' words out of the shared pipeline.
    with _parsing, nlp.memory_zone():
        docs = [_tokenised(" ".join(text.split()), nlp) for text in texts]
        for doc in docs:
            for token in doc[1:]:
                token.is_sent_start = False
        sentences = [_sentence(doc) for doc in nlp.pipe(docs)]
        for _, component in nlp.pipeline:
            getattr(component, "cache", {}).clear()
    return sentences


def _tokenised(text: str, nlp: Language) -> Doc:
    """spaCy peels marks off a word one at a time, reading all of it each time. So a long one stays whole."""
    parts = _OVERLONG.split(text)
    if len(parts) == 1:
        return nlp.make_doc(text)
    words, spaces = [], []
    for ordinary, overlong, space in zip_longest(parts[::3], parts[1::3], parts[2::3]):
        tokens = [(token.text, token.whitespace_) for token in nlp.make_doc(ordinary)]
        for word, after in [*tokens, (overlong, space)] if overlong else tokens:
            words.append(word)
            spaces.append(bool(after))
    return Doc(nlp.vocab, words, spaces)


def _token(parsed: SpacyToken) -> Token:
    """Tokens are most of a conversation's memory, so equal strings are shared."""
    text, lemma = parsed.text, parsed.lemma_.lower()
    labels = intern(parsed.pos_), intern(parsed.tag_), intern(parsed.dep_)
    return Token(parsed.i, text, text if lemma == text else lemma, *labels, parsed.whitespace_)


def _sentence(doc: Doc) -> Sentence:
    tokens = tuple(map(_token, doc))
    for parsed, token in zip(doc, tokens, strict=True):
        if parsed.head.i != parsed.i:
            token.head = tokens[parsed.head.i]
            token.head.children += (token,)
    return Sentence(doc.text, tokens)
