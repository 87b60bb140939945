"""How alike two words are, by each kind of evidence. Callers weigh the kinds for themselves."""

from typing import NamedTuple

from rapidfuzz.distance import Indel

from sayso.english.words import Word
from sayso.models.lexicon import lexicon


class Likeness(NamedTuple):
    """Each runs from 0 to 1."""

    usage: float  # They turn up among the same words.
    meaning: float  # They are near each other in WordNet, or opposites.
    spelling: float


def likeness(first: Word, second: Word) -> Likeness:
    known, lemmas = lexicon(), (first.lemma, second.lemma)
    return Likeness(
        max(known.distributional(*lemmas), known.distributional(first.said, second.said)),
        max(known.similarity(*lemmas, "NOUN"), known.antonymy(*lemmas, "ADJ")),
        Indel.normalized_similarity(first.said, second.said),
    )
