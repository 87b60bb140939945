"""The edits that put one word in the place of another."""

from collections.abc import Iterator

from sayso.english.lists import LISTS
from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.lexical import OTHER_ANSWER, SAME
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import SINGLE_VALUED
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
    clauses = [word for word in (old, *old.above()) if word.event][:2]
    if old.role == new.role == "count":
        single = _count_the_same(old, new, matching)
    elif old.quantity and new.quantity:
        single = not any(_may_both_hold(old, verb) for verb in clauses[:1])
    else:
        always = link.kind == "number" or (link.kind == "antonym" and old.pos != "NOUN")
        # What is wanted is chosen, whatever the verb below: "wants to see Dr Amin".
        single = old.role != "subj" and (always or any(verb.lemma in SINGLE_VALUED for verb in clauses))
    return link if single and not any(verb.is_about_anyone for verb in clauses[:1]) else gap("compatible")


def _count_the_same(old: MarkedWord, new: MarkedWord, matching: Matching) -> bool:
    """Two cats leave room for three pets."""
    return (
        new.head is not None
        and matching.in_one_slot(old, new)
        and matching.links[new.head].kind != "hypernym"
    )


def _may_both_hold(time: MarkedWord, verb: MarkedWord) -> bool:
    """Who wrote a book in May may have written one in June."""
    recurs = verb.lemma in LISTS["stative"] or any(thing.is_indefinite for thing in verb.linked("obj"))
    return recurs and verb.tense is Tense.PAST and time.role in ("in", "on")
