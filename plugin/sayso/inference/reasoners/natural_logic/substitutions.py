"""The edits that put one word in the place of another."""

from collections.abc import Iterator

from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.lexical import OTHER_ANSWER, SAME
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.quantities import Quantity
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import SINGLE_VALUED
from sayso.language.clauses.tree import WORDS
from sayso.language.graph import Tense


def substitutions(matching: Matching) -> Iterator[AtomicEdit]:
    for old, new in matching.pairs():
        if (link := matching.links[new]) is not SAME:
            yield AtomicEdit(old.text, new.text, _in_place(link, old, new, matching), old.context)
        if old.is_comparative != new.is_comparative:  # The faster of two need not be fast.
            yield AtomicEdit(old.text, new.text, gap("degree"))
        if {old.joiner, new.joiner} == {"and", "or"}:
            relation = Relation.FORWARD if old.joiner == "and" else Relation.REVERSE
            yield AtomicEdit(old.joiner, new.joiner, Link(relation, "connective"), old.context)


def _in_place(link: Link, old: MarkedWord, new: MarkedWord, matching: Matching) -> Link:
    """Two values exclude each other only where there is room for one: a cat does not rule out a dog."""
    if not link.relation.excludes or link is OTHER_ANSWER:
        return link
    if old.role == new.role == "count":
        return link if _count_the_same(old, new, matching) else gap("compatible")
    verb = old.clause
    if old.quantity and new.quantity:
        single = not _may_both_hold(old, old.quantity, new.quantity)
    else:
        several = old.role == "mod" and old.head is not None and old.head.token.tag == "NNS"
        always = link.kind == "number" or (link.kind == "antonym" and old.pos != "NOUN" and not several)
        single = old.role != "subj" and (always or _has_one_value(verb))
    anyone = verb is not None and any(subject.is_indefinite for subject in verb.linked("subj"))
    return link if single and not anyone else gap("compatible")


def _has_one_value(verb: MarkedWord | None) -> bool:
    """What is wanted is chosen, whatever the verb: "wants to see Dr Amin"."""
    return verb is not None and any(word.lemma in SINGLE_VALUED for word in (verb, verb.head) if word)


def _count_the_same(old: MarkedWord, new: MarkedWord, matching: Matching) -> bool:
    """Two cats leave room for three pets."""
    if new.head is None or not matching.in_one_slot(old, new):
        return False
    return matching.links[new.head].kind != "hypernym"


def _may_both_hold(word: MarkedWord, old: Quantity, new: Quantity) -> bool:
    """What went on for two years went on for one, and who wrote a book in May may write one in June."""
    verb = word.clause
    if not verb or not verb.event or verb.event.tense is not Tense.PAST:
        return False
    if old.dimension == "duration":
        return word.role == "for" and new.high * new.unit < old.low * old.unit and not new.bound
    lasts = verb.lemma in WORDS["states"] or verb.token.tag == "VBG"
    return word.role in ("in", "on") and (lasts or any(thing.is_indefinite for thing in verb.linked("obj")))
