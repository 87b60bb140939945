"""The relation of natural logic that holds between two words."""

from sayso.english.quantities import age_named
from sayso.english.stance import WANTING, is_negation_of
from sayso.english.word_relations import are_derived, listed_relation, plain_verb, relate
from sayso.inference.memo import shared
from sayso.inference.reasoners.natural_logic.edits import Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.ranges import compare
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import OCCUPATIONS
from sayso.models.lexicon import lexicon

# A relation between rarer senses than these is an accident.
_RAREST = {"NOUN": 0.08, "VERB": 0.25, "ADJ": 0.08}
_RAREST_SIBLINGS = 0.25
_COMPARABLE = 0.3  # A cosine.
_OLDEST = 130  # A greater number is no age: 1987 is in the eighties.
_relate = shared(relate)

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
    if _are_paraphrases(old, new):
        return Link(Relation.EQUIVALENCE, "synonym", 0.9)
    if word_class(old) == word_class(new) or listed_relation(old.lemma, new.lemma):
        return _by_meaning(old, new)
    return Link(Relation.EQUIVALENCE, "derived", 0.85) if are_derived(old.lemma, old.pos, new.lemma) else None


def _are_paraphrases(old: MarkedWord, new: MarkedWord) -> bool:
    """As "is" and "works as" are. Only a claim's future counts: to want a thing is not yet to take it."""
    one = plain_verb(old.lemma, [str(old.tense), *dict(old.links)])
    other = plain_verb(new.lemma, [*dict(new.links)])
    return (one, other) != (old.lemma, new.lemma) and (one == other or {one, other}.issubset(WANTING))


def by_place(old: MarkedWord, new: MarkedWord) -> Link:
    """The link of two words that share only their place."""
    if old.pos == "NAME":
        return gap("other person")
    if old.pos == "VERB":
        return gap("other verb")
    if new.token.i > 0 and new.text.istitle() and _may_be_name(old):
        return Link(Relation.ALTERNATION, "name", 0.8)
    words, pos = lexicon(), word_class(old)
    if all(any(words.is_a(word.lemma, job, pos) == 1 for job in OCCUPATIONS) for word in (old, new)):
        return Link(Relation.ALTERNATION, "sibling", 0.7)
    classes = {words.supersense(word.lemma, pos) for word in (old, new)}
    return gap("same class" if pos == "NOUN" and len(classes) == 1 and None not in classes else "other word")


def are_comparable(old: MarkedWord, new: MarkedWord) -> bool:
    """Whether the two could answer the same question."""
    return old.pos != "VERB" and lexicon().distributional(old.lemma, new.lemma) >= _COMPARABLE


def _may_be_name(word: MarkedWord) -> bool:
    """People type names in lower case."""
    return (
        word.text.istitle()
        or word.pos == "PROPN"
        or lexicon().supersense(word.lemma, "NOUN") in (None, "noun.location")
    )


def _numeric(old: MarkedWord, new: MarkedWord) -> Link | None:
    one, other = (word.quantity or age_named(word.lemma) for word in (old, new))
    if not (one and other and (relation := compare(one, other))):
        return None
    if None in (old.quantity, new.quantity) and max(one.low, other.low) > _OLDEST:
        return None
    return Link(relation, "number", 1.0 if one.dimension == other.dimension else 0.95)


def _by_meaning(old: MarkedWord, new: MarkedWord) -> Link | None:
    one, other, pos = old.lemma, new.lemma, word_class(old)
    found = _relate(one, other, old.pos)
    scores = [
        (found.same, Relation.EQUIVALENCE, "synonym"),
        (
            found.opposite,
            Relation.NEGATION if is_negation_of(one, other) else Relation.ALTERNATION,
            "antonym",
        ),
        (found.incompatible, Relation.ALTERNATION, "antonym"),
        (found.narrower, Relation.FORWARD, "hypernym"),
        (found.broader, Relation.REVERSE, "hyponym"),
    ]
    score, relation, kind = max(scores, key=lambda scored: scored[0])
    if score >= _RAREST.get(pos, 0.15):
        return Link(relation, kind, 1 - (1 - score) * (0.5 if pos == "VERB" else 0.3))
    if pos != "VERB" and lexicon().exclusion(one, other, pos) >= _RAREST_SIBLINGS:
        return Link(Relation.ALTERNATION, "sibling", 0.8)
    return None
