"""Who does what to whom: the arguments of each word, with those that the grammar leaves unsaid."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.english.lists import LISTS
from sayso.english.syntax import NO_TOKEN, Token
from sayso.english.syntax.tree import (
    NOUNS,
    SUBJECTS,
    children,
    conjuncts,
    first_conjunct,
    is_count,
    is_event,
    top_down,
)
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
_RELATIVE = ("who", "whom", "which", "that")
_RESUMPTIVE = ("he", "him", "she", "her", "it", "they", "them")
_MOST_SHARED = 8  # Conjuncts that share an argument; more would cost the square of a text's length.


def roles_of(root: Token) -> dict[Token, list[Role]]:
    """Each token's relations to other tokens. A token's governor is always worked out before it."""
    roles: dict[Token, list[Role]] = {NO_TOKEN: []}
    above: dict[Token, Token] = {root: NO_TOKEN}  # The nearest event.
    for token in top_down(root):
        found, governor = _stated(token), above[token]
        above.update(dict.fromkeys(token.children, token))
        if not is_event(token):
            roles[token] = found
            above.update(dict.fromkeys(token.children, governor))
        elif noun := _modified_noun(token):
            roles[token] = _with_modified_noun(token, found, noun)
        else:
            roles[token] = [*_with_dislocated(token, found), *_understood(token, governor, roles[governor])]
    return roles


def _stated(head: Token) -> list[Role]:
    named = [(relation, child) for child in head.children if (relation := _relation(child, head))]
    roles = [
        (name, member) for name, word in (*named, *_after_prepositions(head)) for member in _members(word)
    ]
    return sorted(roles, key=lambda role: role[1].i)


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


def _after_prepositions(head: Token) -> Iterator[Role]:
    """A preposition may hang on another, or on an adverb: "from Leeds to York", "back to Leeds"."""
    prepositions = children(head, "prep", "agent", "dative")
    prepositions += [word for adverb in children(head, "advmod") for word in children(adverb, "prep")]
    for preposition in prepositions:
        prepositions += children(preposition, "prep", "conj")
        for noun in children(preposition, "pobj", "pcomp"):
            yield _preposition_name(preposition, noun), noun


def _preposition_name(preposition: Token, noun: Token) -> str:
    if preposition.dep == "agent":
        return "subj"
    if preposition.lower == "with" and is_none(noun):
        return "without"
    near = (word for word in (preposition.governor, *preposition.children) if word.i == preposition.i - 1)
    opening = LISTS["before_a_preposition"].intersection(word.lower for word in near)
    return " ".join((*opening, preposition.lower))


def _modified_noun(event: Token) -> Token | None:
    clause = first_conjunct(event)
    return clause.head if clause.dep in ("relcl", "acl") and not clause.child("mark") else None


def _with_modified_noun(clause: Token, stated: list[Role], noun: Token) -> list[Role]:
    """The noun takes the place of the relative pronoun, or else the role that is left open."""
    roles = [
        ("in", noun) if token.tag == "WRB" else (relation, noun if token.lower in _RELATIVE else token)
        for relation, token in stated
    ]
    is_placed = noun.lemma in ("reason", "way") or any(token is noun for _, token in roles)
    return roles if is_placed else [*roles, (_gap_in(clause), noun)]


def _with_dislocated(event: Token, stated: list[Role]) -> list[Role]:
    """A loose noun takes the place of its pronoun: "John, I like him" and "they are late, the buses"."""
    pronouns = (token for _, token in stated if token.lower in _RESUMPTIVE)
    loose = (
        token
        for token in children(event, "npadvmod", "dep")
        if token.pos in ("NOUN", "PROPN") and token.lemma not in LISTS["adverbial_nouns"]
    )
    nouns = dict(zip(pronouns, loose, strict=False))
    return [(relation, nouns.get(token, token)) for relation, token in stated if token not in nouns.values()]


def _understood(event: Token, governor: Token, its_roles: list[Role]) -> list[Role]:
    """Who is understood to do an event that has no subject: the subject or object of the event above."""
    if event.child(*SUBJECTS, "expl"):
        return []
    subjects = [token for relation, token in its_roles if relation == "subj"]
    objects = [token for relation, token in its_roles if relation == "obj" and token.pos in NOUNS]
    takes_object = event.dep in ("xcomp", "ccomp") and governor.lemma not in LISTS["subject_control"]
    is_prevented = event.governor.lower == "from"
    first, second = (objects, subjects) if takes_object or is_prevented else (subjects, objects)
    return [(_subject_role(event), token) for token in (first or second)[:_MOST_SHARED]]


def _subject_role(event: Token) -> str:
    is_passive = event.child("auxpass") or (event.tag == "VBN" and not event.child("aux"))
    return "obj" if is_passive else "subj"


def _gap_in(clause: Token) -> str:
    """The role of the noun that a clause modifies, where no pronoun holds its place."""
    if not clause.child(*SUBJECTS) and not any(word.tag == "TO" for word in clause.children):
        return _subject_role(clause)
    stranded = (word.lower for word in children(clause, "prep") if not word.children)
    return next(stranded, "in" if clause.child("dobj") else "obj")
