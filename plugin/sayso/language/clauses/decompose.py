"""Decompose a sentence into clauses, after Zhang's thesis, section 3.1.1."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sayso.language.clauses.repair import repaired
from sayso.language.clauses.roles import roles_of
from sayso.language.clauses.stance import is_negation
from sayso.language.clauses.terms import name_words, terms_of
from sayso.language.clauses.tree import WORDS, children, conjuncts, first_conjunct, is_event
from sayso.language.graph import Clause, Graph, Term
from sayso.language.syntax import Sentence, Token

_SILENT = frozenset(WORDS["empty"]) | {"no", "neither"}
_SPOKEN_AUXILIARIES = {"can": "can", "used to": "formerly", **{modal: modal for modal in WORDS["modals"]}}


def clauses_of(sentence: Sentence) -> Graph:
    sentence = repaired(sentence)
    root = sentence.root
    if root is None:
        return Graph()
    terms, roles = terms_of(sentence, root), roles_of(root)
    roots = [terms[token] for token in _main_words(sentence, root) if token in terms]
    clauses: list[Clause] = []
    for token in sorted(terms, key=lambda token: token.i):
        term = terms[token]
        related = [(relation, word) for relation, word in roles[token] if terms.get(word, term) is not term]
        clauses += [Clause(name, (term, terms[word])) for name, word in related if not _is_excluded(word)]
        clauses += [Clause(name, (term,)) for name in _properties(token, terms)]
        if excluded := [(name, word) for name, word in related if _is_excluded(word) and is_event(token)]:
            # "Likes tea but not coffee" is two events, of opposite polarity.
            twin = replace(term, positive=False)
            others = [role for role in related if role[0] not in dict(excluded)]
            clauses += [Clause(name, (twin, terms[word])) for name, word in (*others, *excluded)]
            roots += [twin] if term in roots else []
    clauses = list(dict.fromkeys(clauses))
    used = dict.fromkeys([*roots, *(term for clause in clauses for term in clause.terms)])
    return Graph(tuple(sorted(used, key=lambda term: term.index)), tuple(clauses), tuple(roots))


def _main_words(sentence: Sentence, root: Token) -> list[Token]:
    strays = [
        token
        for token in sentence
        if token.dep == "conj" and is_event(token) and token.head and not is_event(token.head)
    ]
    return list(dict.fromkeys([*conjuncts(root), *strays]))


def _is_excluded(word: Token) -> bool:
    """Whether a noun is set off by "not": "on Thursday, not Friday"."""
    if is_event(word) or word.dep not in ("conj", "appos") or not word.head:
        return False
    before = [token for token in word.head.children if word.head.i < token.i < word.i]
    return any(token.dep == "neg" for token in (*word.children, *before))


def _properties(token: Token, terms: dict[Token, Term]) -> Iterator[str]:
    inside = name_words(token)
    for child in token.children:
        if child in terms or child in inside or child.lower in _SILENT or is_negation(child):
            continue
        if child.dep == "aux" and child.lemma in _SPOKEN_AUXILIARIES:
            yield _SPOKEN_AUXILIARIES[child.lemma]
        elif child.dep in ("amod", "advmod", "det", "predet", "quantmod", "compound", "nmod"):
            yield from map(_property_name, conjuncts(child))
    first = first_conjunct(token)
    if not is_event(token) and (token is not first or token.child("conj")):
        joiners = [word.lower for member in conjuncts(first)[:8] for word in children(member, "cc")]
        yield from ["either"] if "or" in joiners else []


def _property_name(word: Token) -> str:
    if word.lower in ("longer", "more") and word.head and is_event(word.head):
        return "anymore"
    # Bounds and hyphenated words stay whole: "at least", "gluten-free".
    parts = [
        part
        for part in word.children
        if part.i < word.i and (part.dep == "npadvmod" or part.lower in ("at", "more", "less"))
    ]
    return " ".join(WORDS["currencies"].get(part.lower, part.lower) for part in (*parts, word))
