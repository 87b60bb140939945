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

# By word class: the score below which a relation is an accident, and how much a low score lowers confidence.
_SENSES = {"NOUN": (0.08, 0.3), "VERB": (0.25, 0.5), "ADJ": (0.08, 0.3)}
_RAREST_SIBLINGS = 0.25
_OLDEST = 130  # A greater number is no age: 1987 is in the eighties.
_relate = shared(relate)

SAME = Link(Relation.EQUIVALENCE, "same")


def word_class(word: MarkedWord) -> str:
    return "NOUN" if word.pos == "PROPN" else word.pos


def link_between(old: MarkedWord, new: MarkedWord) -> Link | None:
    """How the two relate wherever they stand. None if they are unrelated."""
    if old.quantity or new.quantity:
        return _numeric(old, new)
    if old.lemma == new.lemma or old.text.lower() == new.text.lower():
        return SAME
    if _are_paraphrases(old, new):
        return Link(Relation.EQUIVALENCE, "synonym", 0.9)
    if word_class(old) == word_class(new) or listed_relation(old.lemma, new.lemma):
        return _by_meaning(old, new)
    return Link(Relation.EQUIVALENCE, "derived", 0.85) if are_derived(old.lemma, old.pos, new.lemma) else None


def _are_paraphrases(old: MarkedWord, new: MarkedWord) -> bool:
    """Whether they stand for one plain verb, as "is" and "works as" do.

    Only a claim's future counts: to want a thing is not yet to take it.
    """
    one = plain_verb(old.lemma, [str(old.event.tense), *dict(old.links)])
    other = plain_verb(new.lemma, [*dict(new.links)])
    return one == other or {one, other}.issubset(WANTING)


def by_place(old: MarkedWord, new: MarkedWord) -> Link:
    """The link of two words of one class that share only their place. Two names or siblings are rivals."""
    if old.pos in ("NAME", "VERB"):
        return gap(f"other {old.pos.lower()}")
    if new.text.istitle() and _may_be_name(old):
        return Link(Relation.ALTERNATION, "name", 0.8)
    words, pos = lexicon(), word_class(old)
    are_jobs = all(any(words.is_a(word.lemma, job, pos) == 1 for job in OCCUPATIONS) for word in (old, new))
    if are_jobs or words.exclusion(old.lemma, new.lemma, pos) >= _RAREST_SIBLINGS:
        return Link(Relation.ALTERNATION, "sibling", 0.8)
    return gap("other word")


def _may_be_name(word: MarkedWord) -> bool:
    """People type names in lower case."""
    return word.text.istitle() or lexicon().supersense(word.lemma, "NOUN") in (None, "noun.location")


def _numeric(old: MarkedWord, new: MarkedWord) -> Link | None:
    one, other = (word.quantity or age_named(word.lemma) for word in (old, new))
    if not (one and other and (relation := compare(one, other))):
        return None
    if None in (old.quantity, new.quantity) and max(one.low, other.low) > _OLDEST:
        return None
    return Link(relation, "number")


def _by_meaning(old: MarkedWord, new: MarkedWord) -> Link | None:
    rarest, doubt = _SENSES.get(word_class(old), (0.15, 0.3))
    found = _relate(old.lemma, new.lemma, old.pos)
    opposition = Relation.NEGATION if is_negation_of(old.lemma, new.lemma) else Relation.ALTERNATION
    scores = [
        (found.same, Relation.EQUIVALENCE, "synonym"),
        (found.opposite, opposition, "antonym"),
        (found.incompatible, Relation.ALTERNATION, "antonym"),
        (found.narrower, Relation.FORWARD, "hypernym"),
        (found.broader, Relation.REVERSE, "hyponym"),
    ]
    score, relation, kind = max(scores, key=lambda scored: scored[0])
    return Link(relation, kind, 1 - (1 - score) * doubt) if score >= rarest else None
