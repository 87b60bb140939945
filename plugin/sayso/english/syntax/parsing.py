"""Parse text with spaCy, and mend the result."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest
from sys import intern

from spacy.language import Language
from spacy.tokens import Doc
from spacy.tokens import Token as SpacyToken

from sayso.english.syntax.repairs import mend
from sayso.english.syntax.tokens import Sentence, Token
from sayso.models.loading import fork_safe_lock
from sayso.models.parser import pipeline

LONGEST_WORD = 80  # Characters.
_OVERLONG = re.compile(rf"(?<!\S)(\S{{{LONGEST_WORD + 1},}})( ?)")
_parsing = fork_safe_lock()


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
    for token in tokens:
        mend(token)
    return Sentence(doc.text, tokens)
