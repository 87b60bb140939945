"""The edits of who does what to whom: "man bites dog" has all the words of "dog bites man"."""

from collections.abc import Iterator

from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import MARKED_PREPOSITIONS, OPPOSED_ROLES

_CORE = frozenset(("subj", "obj"))


def role_edits(matching: Matching, strict: bool) -> Iterator[AtomicEdit]:
    """An edit for each link of the hypothesis that the claim has otherwise.

    Unless `strict`, a link that the claim merely lacks is put down to the parser.
    """
    for old, new in matching.pairs():
        for role, word in new.links:
            partner = matching.partner.get(word)
            roles = [name for name, other in old.links if other is partner]
            # "Ann is the owner" says the same both ways round.
            if role in roles or (old.lemma == "be" and {role, *roles} == _CORE):
                continue
            if role in ("subj", "poss") and (other := _other_owner(old, new, role, matching)):
                change = Link(Relation.EQUIVALENCE, "request", 0.85) if other.is_asked_to_act else gap(role)
                yield AtomicEdit(f"{role} {other.text}", f"{role} {word.text}", change)
            elif roles:
                if link := _changed(old, roles[0], role, (matching.partner[word], word)):
                    yield AtomicEdit(f"{roles[0]} {word.text}", f"{role} {word.text}", link, old.context)
            elif partner and strict and not _connected(old, partner):
                yield AtomicEdit("", f"{role}({new.lemma}, {word.text})", gap("role"))


def _other_owner(old: MarkedWord, new: MarkedWord, role: str, matching: Matching) -> MarkedWord | None:
    """The claim's subject or possessor, if it is not the hypothesis's."""
    head = old.clause if role == "subj" else old
    ours, theirs = _with_contents(head.linked(role)), _with_contents(new.linked(role))
    return next(iter(ours), None) if set(ours).isdisjoint(map(matching.partner.get, theirs)) else None


def _with_contents(words: list[MarkedWord]) -> list[MarkedWord]:
    """The words and those that they stand for: the boys of "a lot of boys", Ann of "the mayor, Ann"."""
    return [*words, *(part for word in words for role in ("of", "is") for part in word.linked(role))]


def _changed(head: MarkedWord, before: str, after: str, words: tuple[MarkedWord, ...]) -> Link | None:
    """None where the new role is only another way to put the old one."""
    if any(word.quantity and word.quantity.bound for word in words):
        return None  # The preposition is part of the quantity.
    if (before, after) in OPPOSED_ROLES:
        return Link(Relation.ALTERNATION, "preposition", 0.8)
    is_taken = after in _CORE and (before in _CORE or head.linked(after))
    return gap("role") if is_taken or MARKED_PREPOSITIONS & {before, after} else None


def _connected(head: MarkedWord, word: MarkedWord) -> bool:
    """Phrases attach high or low by chance, so any in the clause will do, unless it governs the head."""
    return word not in head.above() and (head.clause in word.above() or not head.is_event)
