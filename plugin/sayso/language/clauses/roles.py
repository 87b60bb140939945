"""Who does what to whom: the arguments of each word, with those that the grammar leaves unsaid."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS
from sayso.english.syntax import Token
from sayso.english.syntax.tree import NOUNS, SUBJECTS, children, conjuncts, is_count, is_event, top_down
from sayso.language.clauses.stance import is_none

Role = tuple[str, Token]

_RELATIONS = {
    **dict.fromkeys(("nsubj", "csubj"), "subj"),
    **dict.fromkeys(("nsubjpass", "csubjpass", "dobj", "attr", "acomp", "xcomp", "ccomp"), "obj"),
    **dict.fromkeys(("compound", "nmod", "amod"), "mod"),
    **dict.fromkeys(("npadvmod", "advmod", "advcl", "dep", "parataxis"), "adv"),
    "oprd": "as",
    "dative": "to",
    "poss": "poss",
    "appos": "is",
    "nummod": "count",
}
_TELLING = ("tell", "ask", "remind", "inform", "promise", "assure")
_RESUMPTIVE = ("he", "him", "she", "her", "it", "they", "them")
_MOST_SHARED = 8  # Conjuncts that share an argument; more would cost the square of a text's length.


def roles_of(root: Token) -> dict[Token, list[Role]]:
    """Each token's relations to other tokens. A token's governor is always worked out before it."""
    roles: dict[Token, list[Role]] = {}
    for token in top_down(root):
        found = list(_stated(token))
        if is_event(token):
            found = _with_referents(token, found)
            found += _understood(token, found, roles)
        roles[token] = found
    return roles


def _stated(head: Token) -> Iterator[Role]:
    for child in head.children:
        if child.dep in ("prep", "agent") or (child.dep == "dative" and child.pos == "ADP"):
            for preposition in conjuncts(child):
                yield from _collapsed(preposition)
        elif child.dep == "advmod" and child.child("prep"):
            for preposition in children(child, "prep"):
                yield from _collapsed(preposition)
        elif relation := _relation(child, head):
            yield from ((relation, member) for member in _members(child))


def _members(token: Token) -> list[Token]:
    """A verb that the parser joined to a noun is a clause of its own."""
    return [member for member in conjuncts(token) if is_event(token) or not is_event(member)]


def _relation(child: Token, head: Token) -> str | None:
    if child.dep == "attr" and head.child("expl"):
        return "subj"
    if child.dep == "nummod" and not is_count(child):
        return "mod"
    if child.dep == "npadvmod" and head.pos in ("ADJ", "ADV"):
        return "measure"
    if child.dep == "dobj" and head.child("ccomp") and head.lemma in _TELLING:
        return "to"
    if child.dep in ("advcl", "acl") and (mark := child.child("mark")):
        return mark.lower
    return _RELATIONS.get(child.dep)


def _collapsed(preposition: Token) -> Iterator[Role]:
    name = "subj" if preposition.dep == "agent" else preposition.lower
    for word in (preposition.governor, *preposition.children):
        if word.i == preposition.i - 1 and word.lower in LISTS["before_a_preposition"]:
            name = f"{word.lower} {name}"
    for child in preposition.children:
        if child.dep == "prep":  # "From Leeds to York", "out of milk".
            for noun in children(child, "pobj", "pcomp"):
                joined = f"{name} {child.lower}" if child.i == preposition.i + 1 else child.lower
                yield from ((joined, member) for member in _members(noun))
        elif child.dep in ("pobj", "pcomp"):
            for member in _members(child):
                yield "without" if name == "with" and is_none(member) else name, member


def _with_referents(event: Token, stated: list[Role]) -> list[Role]:
    """Put nouns in place of the relative and resumptive pronouns that stand for them."""
    if noun := _modified_noun(event):
        return [
            ("in", noun) if token.tag == "WRB" else (relation, noun if _is_relative(token) else token)
            for relation, token in stated
        ]
    pronoun = next((token for _, token in stated if token.lower in _RESUMPTIVE), None)
    loose = next((token for _, token in stated if _is_dislocated(token, event)), None)
    if not (pronoun and loose):
        return stated
    return [
        (relation, loose if token is pronoun else token) for relation, token in stated if token is not loose
    ]


def _modified_noun(event: Token) -> Token | None:
    clause = event.governor if event.dep == "conj" else event
    return clause.head if clause.dep in ("relcl", "acl") and not clause.child("mark") else None


def _is_relative(token: Token) -> bool:
    return token.lower in ("who", "whom", "which", "that")


def _is_dislocated(token: Token, event: Token) -> bool:
    """ "John, I like him" and "they are late, the buses"."""
    if token.head is not event or token.pos not in ("NOUN", "PROPN") or is_alias(token.text):
        return False
    return token.dep in ("npadvmod", "dep") and token.lemma not in LISTS["adverbial_nouns"]


def _understood(event: Token, stated: list[Role], roles: dict[Token, list[Role]]) -> list[Role]:
    passive = event.child("auxpass") or (event.tag == "VBN" and not event.child("aux"))
    slot = "obj" if passive else "subj"
    if noun := _modified_noun(event):
        is_stated = noun.lemma in ("reason", "way") or any(token is noun for _, token in stated)
        return [] if is_stated else [(_gap_in(event, slot), noun)]
    found: list[Role] = []
    if not event.child(*SUBJECTS, "expl"):
        found += [(slot, token) for token in _controllers(event, roles)[:_MOST_SHARED]]
    following = event.child("conj")
    if following and following.i == event.i + 2 and following.tag == event.tag:  # "Buys and sells cars".
        found += [("obj", noun) for noun in children(following, "dobj")]
    return found


def _gap_in(clause: Token, slot: str) -> str:
    """The role of the noun that a clause modifies, where no pronoun holds its place."""
    if not clause.child(*SUBJECTS) and not any(word.tag == "TO" for word in clause.children):
        return slot
    stranded = (word.lower for word in children(clause, "prep") if not word.children)
    return next(stranded, "in" if clause.child("dobj") else "obj")


def _controllers(event: Token, roles: dict[Token, list[Role]]) -> list[Token]:
    """Who is understood to do an event that has no subject of its own."""
    governor = event.head
    while governor and not is_event(governor):
        governor = governor.head
    if not governor:
        return []
    objects = [token for relation, token in roles[governor] if relation == "obj" and token.pos in NOUNS]
    takes_object = event.dep in ("xcomp", "ccomp") and governor.lemma not in LISTS["subject_control"]
    if (takes_object or event.governor.lower == "from") and objects:
        return objects
    return [token for relation, token in roles[governor] if relation == "subj"] or objects
