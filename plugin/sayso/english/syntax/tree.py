"""Ways to read and rearrange a dependency tree. None recurses, since a tree may be very deep."""

from __future__ import annotations

from sayso.english.lists import TABLES
from sayso.english.syntax.tokens import Sentence, Token

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
NOUNS = ("NOUN", "PROPN", "PRON", "NUM")
CONTENT = frozenset(("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"))
_NOT_EVENTS = frozenset(
    ("aux", "auxpass", "amod", "compound", "prep", "agent", "flat", "acomp", "case", "punct", "intj")
)


def is_event(token: Token) -> bool:
    return token.pos in ("VERB", "AUX") and first_conjunct(token).dep not in _NOT_EVENTS


def is_count(token: Token) -> bool:
    """Tell "2 rooms" and "$2" from "room 2"."""
    head = token.governor
    return token.dep == "nummod" and (token.i < head.i or head.text in TABLES["currencies"])


def children(token: Token, *deps: str) -> list[Token]:
    return [child for child in token.children if child.dep in deps]


def top_down(root: Token) -> list[Token]:
    found = [root]
    for token in found:
        found.extend(token.children)
    return found


def conjuncts(token: Token) -> list[Token]:
    """The token and those that "and" or "or" join to it."""
    found = [token]
    for member in found:
        found += children(member, "conj")
    return found


def first_conjunct(token: Token) -> Token:
    while token.dep == "conj" and _alike(token, token.governor):
        token = token.governor
    return token


def _alike(one: Token, other: Token) -> bool:
    return (one.pos in ("VERB", "AUX")) == (other.pos in ("VERB", "AUX"))


def verb_name(token: Token) -> str:
    """The lemma with its particle: "give up"."""
    particle = token.child("prt")
    return f"{token.lemma} {particle.lower}" if particle else token.lemma


def text_of(sentence: Sentence, start: int, end: int) -> str:
    return "".join([token.text + token.space for token in sentence.tokens[start:end]]).rstrip()


def copy_of(sentence: Sentence) -> Sentence:
    tokens = tuple([Token(t.i, t.text, t.lemma, t.pos, t.tag, t.dep, t.space) for t in sentence])
    for original, token in zip(sentence, tokens, strict=True):
        if original.head:
            token.head = head = tokens[original.head.i]
            head.children += (token,)
    return Sentence(sentence.text, tokens)


def attach(token: Token, head: Token | None, dep: str) -> None:
    if token.head:
        token.head.children = tuple(child for child in token.head.children if child is not token)
    token.head, token.dep = head, dep
    if head:
        head.children = tuple(sorted((*head.children, token), key=lambda child: child.i))


def promote(child: Token, dep: str) -> None:
    """Let a token take the place and the dependents of its head, which becomes its `dep`."""
    head = child.governor
    attach(child, head.head, head.dep)
    for sibling in head.children:
        attach(sibling, child, sibling.dep)
    attach(head, child, dep)
