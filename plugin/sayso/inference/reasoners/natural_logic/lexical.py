"""How one word relates to another."""

from sayso.inference.memo import shared
from sayso.inference.reasoners.natural_logic.edits import Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.quantities import age_named
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import (
    ALIKE,
    KINDS,
    NEGATIVE_PREFIXES,
    OCCUPATIONS,
    OPPOSITES,
    SERVING,
    STRONGER,
    VAGUE_VERBS,
    WANTING,
)
from sayso.language.graph import Tense
from sayso.models.lexicon import lexicon

# A relation between rarer senses than these is an accident.
_RAREST = {"NOUN": 0.08, "VERB": 0.25, "ADJ": 0.15, "ADV": 0.15}
_RAREST_SIBLINGS = 0.25
_COMPARABLE = 0.3  # A cosine.
_OLDEST = 130  # A greater number is no age: 1987 is in the eighties.


SAME = Link(Relation.EQUIVALENCE, "same")
OTHER_ANSWER = Link(Relation.ALTERNATION, "other answer", 0.75)


def word_class(word: MarkedWord) -> str:
    return "NOUN" if word.pos == "PROPN" else word.pos


def link_between(old: MarkedWord, new: MarkedWord) -> Link | None:
    if old.quantity or new.quantity:
        return _numeric(old, new)
    if old.lemma == new.lemma or old.text.lower() == new.text.lower():
        return SAME
    if "NAME" in (old.pos, new.pos):
        return None
    if "be" in (old.lemma, new.lemma) and any(
        word.lemma in SERVING and word.linked("as") for word in (old, new)
    ):
        return Link(Relation.EQUIVALENCE, "synonym", 0.9)
    if (new.lemma == "want" or ("want", new.lemma) in ALIKE) and _is_wanting(old):
        return Link(Relation.EQUIVALENCE, "synonym", 0.9)
    return _listed(old.lemma, new.lemma) or _from_wordnet(old, new)


def _is_wanting(verb: MarkedWord) -> bool:
    if verb.event and verb.event.tense is Tense.FUTURE and f"will {verb.lemma}" in WANTING:
        return True
    return any(f"{verb.lemma} {role}" in WANTING for role, _ in verb.links)


def by_place(old: MarkedWord, new: MarkedWord) -> Link:
    """The link of two words that share only their place."""
    if old.pos == "NAME":
        return gap("other person")
    if old.pos == "VERB":
        return gap("other verb")
    if _is_capitalised(new) and (_is_capitalised(old) or _may_be_name(old)):
        return Link(Relation.ALTERNATION, "name", 0.8)
    words, pos = lexicon(), word_class(old)
    if all(any(words.is_a(word.lemma, job, pos) == 1 for job in OCCUPATIONS) for word in (old, new)):
        return Link(Relation.ALTERNATION, "sibling", 0.7)
    classes = {words.supersense(word.lemma, pos) for word in (old, new)}
    return gap("same class" if pos == "NOUN" and len(classes) == 1 and None not in classes else "other word")


def are_comparable(old: MarkedWord, new: MarkedWord) -> bool:
    """Whether the two could answer the same question."""
    is_value = word_class(old) in ("NOUN", "ADJ")
    return is_value and lexicon().distributional(old.lemma, new.lemma) >= _COMPARABLE


def _is_capitalised(word: MarkedWord) -> bool:
    return word.token.i > 0 and word.text.istitle()


def _may_be_name(word: MarkedWord) -> bool:
    """People type names in lower case."""
    return word.pos == "PROPN" or lexicon().supersense(word.lemma, "NOUN") in (None, "noun.location")


def _numeric(old: MarkedWord, new: MarkedWord) -> Link | None:
    one, other = (word.quantity or age_named(word.lemma) for word in (old, new))
    relation = one.relation_to(other) if one and other else None
    if relation is None or one is None or other is None:
        return None
    if not (old.quantity and new.quantity) and max(one.low, other.low) > _OLDEST:
        return None
    sure = one.dimension == other.dimension or relation is Relation.EQUIVALENCE
    return Link(relation, "number", 1.0 if sure else 0.9)


def _listed(old: str, new: str) -> Link | None:
    if (old, new) in ALIKE:
        return Link(Relation.EQUIVALENCE, "synonym", 0.92)
    if (old, new) in STRONGER:
        return Link(Relation.FORWARD, "hypernym")
    if (new, old) in STRONGER:
        return Link(Relation.REVERSE, "hyponym")
    return Link(Relation.ALTERNATION, "antonym", 0.9) if (old, new) in OPPOSITES else None


def _from_wordnet(old: MarkedWord, new: MarkedWord) -> Link | None:
    pos, new_pos = word_class(old), word_class(new)
    if pos == new_pos:
        return _within_class(old.lemma, new.lemma, pos)
    kin = new.lemma in _derived(old.lemma, pos) or old.token.lower in _derived(new.lemma, new_pos)
    return Link(Relation.EQUIVALENCE, "derived", 0.85) if kin else None


@shared
def _within_class(one: str, other: str, pos: str) -> Link | None:
    words = lexicon()
    if not (words.knows(one, pos) and words.knows(other, pos)):
        return None
    shorter, longer = sorted((one, other), key=len)
    opposite = (
        Relation.NEGATION if longer.removesuffix(shorter) in NEGATIVE_PREFIXES else Relation.ALTERNATION
    )
    scores = [
        (words.synonymy(one, other, pos), Relation.EQUIVALENCE, "synonym"),
        (words.antonymy(one, other, pos), opposite, "antonym"),
        (_implies(one, other, pos), Relation.FORWARD, "hypernym"),
        (_implies(other, one, pos), Relation.REVERSE, "hyponym"),
    ]
    score, relation, kind = max(scores, key=lambda scored: scored[0])
    if score >= _RAREST[pos]:
        return Link(relation, kind, 1 - (1 - score) * (0.5 if pos == "VERB" else 0.3))
    if pos != "VERB" and words.exclusion(one, other, pos) >= _RAREST_SIBLINGS:
        return Link(Relation.ALTERNATION, "sibling", 0.8)
    return None


@shared
def _derived(lemma: str, pos: str) -> list[str]:
    return lexicon().derived(lemma, pos)


def _implies(specific: str, general: str, pos: str) -> float:
    words = lexicon()
    if pos == "ADJ":
        return words.resemblance(specific, general)
    if pos == "VERB" and general in VAGUE_VERBS:
        return 0.0
    also = words.entails(specific, general) if pos == "VERB" else words.part_of(specific, general) / 2
    kinds = KINDS.get(general, ()) if pos == "NOUN" else ()
    return max(also, specific in kinds, *[words.is_a(specific, kind, pos) for kind in (general, *kinds)])
