"""The edits that put one word in the place of another."""

from collections.abc import Iterator

from sayso.english.lists import LISTS
from sayso.inference.reasoners.natural_logic.edits import JOINERS, AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.lexical import SAME
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.vocabulary import SINGLE_VALUED
from sayso.language.graph import Tense


def substitutions(matching: Matching) -> Iterator[AtomicEdit]:
    for old, new in matching.pairs():
        if (link := matching.links[new]) is not SAME:
            yield AtomicEdit(old.text, new.text, _in_place(link, old, new, matching), old.context)
        if old.is_comparative != new.is_comparative:  # The faster of two need not be fast.
            yield AtomicEdit(old.text, new.text, gap("degree"))
        if {old.joiner, new.joiner} == {"and", "or"}:
            link = Link(JOINERS[old.joiner].relation, "connective")
            yield AtomicEdit(old.joiner, new.joiner, link, old.context)


def _in_place(link: Link, old: MarkedWord, new: MarkedWord, matching: Matching) -> Link:
    """Two values exclude each other only where there is room for one: a cat does not rule out a dog."""
    if not link.relation.excludes:
        return link
    if old.role == new.role == "count":  # Two cats leave room for three pets.
        is_single = matching.in_one_slot(old, new) and matching.links[next(new.above())].kind != "hypernym"
    elif link.kind == "number":
        is_single = not _may_recur(old, old.clause)
    else:  # What is wanted is chosen, whatever the verb below: "wants to see Dr Amin".
        is_opposite = link.kind == "antonym" and old.pos != "NOUN"
        is_single = is_opposite or not SINGLE_VALUED.isdisjoint(verb.lemma for verb in old.verbs[:2])
    is_of_one_thing = old.role != "subj" and not old.clause.is_about_anyone
    return link if is_single and is_of_one_thing else gap("compatible")


def _may_recur(time: MarkedWord, verb: MarkedWord) -> bool:
    """Whether the event may also have held at another time: who wrote a book in May may have in June."""
    recurs = verb.lemma in LISTS["stative"] or any(thing.is_indefinite for thing in verb.linked("obj"))
    return recurs and verb.event.tense is Tense.PAST and time.role in ("in", "on")
