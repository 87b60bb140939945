"""The edits of who does what to whom: "man bites dog" has all the words of "dog bites man"."""

from collections.abc import Iterator

from sayso.english.stance import WANTING
from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.vocabulary import (
    COMPARING,
    MARKED_PREPOSITIONS,
    OPPOSED_ROLES,
    TRANSPARENT,
)

_CORE = frozenset(("subj", "obj"))


def role_edits(matching: Matching, strict: bool) -> Iterator[AtomicEdit]:
    """Unless `strict`, a link that the claim merely lacks is taken for the parser's whim."""
    if reversal := _reversal(matching):
        yield reversal
        return
    yield from _exchanges(matching)
    for old, new in matching.pairs():
        for role, word in new.links:
            partner = matching.partner.get(word)
            roles = [name for name, other in old.links if other is partner]
            if role in roles or ({role, *roles} == _CORE and _equates(old) and _equates(new)):
                continue
            if role in ("subj", "poss") and (other := _other_owner(old, new, role, matching)):
                kind = "doer" if role == "subj" and new.head else "subject"
                is_request = other.is_asked_to_act and other not in matching.partner
                change = Link(Relation.EQUIVALENCE, "errand", 0.85) if is_request else gap(kind)
                yield AtomicEdit(f"{role} {other.text}", f"{role} {word.text}", change)
            elif partner and roles:
                if link := _changed(roles[0], role, partner, word):
                    yield AtomicEdit(f"{roles[0]} {partner.text}", f"{role} {word.text}", link, old.context)
            elif partner and strict and not _connected(old, partner, role):
                yield AtomicEdit("", f"{role}({new.lemma}, {word.text})", gap("role"))


def _reversal(matching: Matching) -> AtomicEdit | None:
    """The loser of the claim's comparison is the winner of the hypothesis's."""
    loser = _loser(matching.claim)
    winner = matching.partner.get(loser) if loser else None
    if loser is None or winner is None or winner.head is None:
        return None
    other = _loser(matching.hypothesis)
    is_choice = winner.head.lemma in WANTING
    compares = other in matching.partner if other else is_choice
    if compares and winner.role == ("obj" if is_choice else "subj"):
        return AtomicEdit(
            f"{loser.text} (second)", f"{winner.text} (first)", Link(Relation.NEGATION, "reversal", 0.9)
        )
    return None


def _loser(marked: MarkedSentence) -> MarkedWord | None:
    prefers = any(word.lemma == "prefer" for word in marked.roots)
    markers = COMPARING if prefers else ("than",)
    nouns = (word for word in marked.words if word.token.dep == "pobj" and not word.quantity)
    return next((word for word in nouns if word.token.head and word.token.head.lower in markers), None)


def _exchanges(matching: Matching) -> Iterator[AtomicEdit]:
    """Two nouns that change places, with all else the same, change roles whatever the parser says."""
    olds, news = matching.claim.sentence, matching.hypothesis.sentence
    changed = [(old, new) for old, new in zip(olds, news, strict=False) if old.lower != new.lower]
    if len(olds) == len(news) and len(changed) == 2:
        (first, new_first), (second, new_second) = changed
        between = {token.lemma for token in olds.tokens[first.i + 1 : second.i]}
        swapped = (first.lower, second.lower) == (new_second.lower, new_first.lower)
        if swapped and between and between.isdisjoint(("and", "or", ",", "be")):
            yield AtomicEdit(
                f"{first.text} … {second.text}", f"{new_first.text} … {new_second.text}", gap("role")
            )


def _equates(verb: MarkedWord) -> bool:
    """ "Ann is the owner" says the same both ways round."""
    return verb.lemma == "be" and any(word.pos in ("NOUN", "PROPN", "NAME") for word in verb.linked("obj"))


def _other_owner(old: MarkedWord, new: MarkedWord, role: str, matching: Matching) -> MarkedWord | None:
    """The claim's subject or possessor, if it is not the hypothesis's."""
    head = (old.clause or old) if role == "subj" else old
    ours, theirs = _with_contents(head.linked(role)), _with_contents(new.linked(role))
    return ours[0] if ours and not any(matching.partner.get(word) in ours for word in theirs) else None


def _with_contents(words: list[MarkedWord]) -> list[MarkedWord]:
    """ "A lot of boys" also stands for the boys, and "the mayor, Ann" for Ann."""
    partitives = [word for word in words if word.lemma in TRANSPARENT or word.pos in ("NUM", "PRON", "ADJ")]
    parts = [part for word in partitives for part in word.linked("of")]
    return [*words, *parts, *(other for word in words for other in word.linked("is"))]


def _changed(before: str, after: str, old: MarkedWord, new: MarkedWord) -> Link | None:
    """None where the new role is only another way to put the old one."""
    if any(word.quantity and word.quantity.bound for word in (old, new)):
        return None  # The preposition is part of the quantity.
    if (before, after) in OPPOSED_ROLES:
        return Link(Relation.ALTERNATION, "preposition", 0.8)
    return gap("role") if MARKED_PREPOSITIONS & {before, after} or {before, after} == _CORE else None


def _connected(head: MarkedWord, word: MarkedWord, role: str) -> bool:
    """Phrases attach high or low at the parser's whim, so anything in the same clause will do for them."""
    if role == "poss" or word.role in MARKED_PREPOSITIONS:
        return role in ("poss", word.role)
    return (head.clause or head) in word.above() or word in head.above() or (role in _CORE and not head.event)
