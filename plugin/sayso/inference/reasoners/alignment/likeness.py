"""How a word of the hypothesis resembles a word of the premise (thesis, 3.3.1)."""

from __future__ import annotations

from typing import NamedTuple

from rapidfuzz.distance import Prefix

from sayso.english.numbers import digits_in
from sayso.english.word_relations import are_derived, relate
from sayso.inference.reasoners.alignment.graph import Node
from sayso.models.lexicon import lexicon

STEM = 4  # Letters.


class TermLikeness(NamedTuple):
    """The inputs of the alignment models. Each is at most 1."""

    string: float = 0.0
    stem: float = 0.0
    acronym: float = 0.0
    name: float = 0.0
    synonym: float = 0.0
    hypernym: float = 0.0  # The hypothesis has the more general word.
    hyponym: float = 0.0
    antonym: float = 0.0
    wordnet: float = 0.0
    distributional: float = 0.0
    both_values: float = 0.0  # Two different names or numbers have like vectors, and are not the same.
    same_class: float = 0.0
    lightness: float = 0.0  # A light word such as "be" is easily left unsaid.

    def negated(self) -> TermLikeness:
        """Under a negation, it is the more general word that entails."""
        return self._replace(hypernym=self.hyponym, hyponym=self.hypernym)


def likeness_of(ours: Node, theirs: Node, cosine: float, lightness: float) -> TermLikeness:
    one, other, pos = ours.word, theirs.word, ours.pos
    same_class = float(pos == theirs.pos)
    if one == other:
        return TermLikeness(1, 1, wordnet=1, distributional=1, same_class=same_class, lightness=lightness)
    kinds = {value_kind(ours), value_kind(theirs)}
    if "number" in kinds:
        is_same = digits_in(one) == digits_in(other) != ""
        return TermLikeness(name=float(is_same), both_values=1.0, same_class=same_class)
    related = relate(other, one, pos)
    shares_stem = Prefix.similarity(one, other) >= max(STEM, 0.75 * min(len(one), len(other)))
    return TermLikeness(
        stem=float(shares_stem or are_derived(one, pos, other)),
        acronym=float(one == _initials(other) or other == _initials(one)),
        name=float(not name_parts(one).isdisjoint(name_parts(other))),
        synonym=related.same,
        hypernym=related.narrower,
        hyponym=related.broader,
        antonym=related.opposite,
        wordnet=lexicon().similarity(one, other, pos) * same_class,
        distributional=cosine,
        both_values=float(kinds == {"name"}),
        same_class=same_class,
        lightness=lightness,
    )


def value_kind(node: Node) -> str | None:
    """Whether the word is a "number" or a "name". None for an ordinary word."""
    if node.pos == "NUM" or node.word[:1].isdigit():
        return "number"
    return "name" if node.pos == "PROPN" else None


def name_parts(name: str) -> set[str]:
    """What a name may be shortened to: any of its words, or its acronym."""
    return {*name.split(), _initials(name)}


def _initials(name: str) -> str:
    """A single word is its own acronym."""
    return "".join(word[0] for word in name.split() if word != "of") if " " in name else name
