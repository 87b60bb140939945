"""Decompose a sentence into clauses, after Zhang's thesis, section 3.1.1."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sayso.english.lists import LISTS, TABLES
from sayso.english.stance import MODALS
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import children, conjuncts, is_event
from sayso.language.clauses.reshape import reshaped
from sayso.language.clauses.roles import roles_of
from sayso.language.clauses.stance import is_negation, joiners
from sayso.language.clauses.terms import name_words, terms_of
from sayso.language.graph import Clause, Graph, Term

_SILENT = frozenset(LISTS["silent"]) | {"no", "neither"}
_SPOKEN_AUXILIARIES = {"can": "can", "used to": "formerly", **{modal: modal for modal in MODALS}}


def clauses_of(sentence: Sentence) -> Graph:
    sentence = reshaped(sentence)
    root = sentence.root
    if root is None:
        return Graph()
    terms, roles = terms_of(sentence, root), roles_of(root)
    roots = [terms[token] for token in _main_words(sentence, root) if token in terms]
    excluded = _excluded(sentence, terms)
    stated: list[tuple[str, tuple[Term, ...]]] = []
    for token in filter(terms.__contains__, sentence):
        term = terms[token]
        related = [(name, word) for name, word in roles[token] if terms.get(word, term) is not term]
        stated += [(name, (term, terms[word])) for name, word in related if word not in excluded]
        stated += [(name, (term,)) for name in _properties(token, terms)]
        apposed = [(name, other) for name, word in related for other in children(word, "appos")]
        denied = [(name, word) for name, word in (*related, *apposed) if word in excluded]
        if denied and is_event(token):  # "Likes tea but not coffee" has a second, negative event.
            twin = replace(term, positive=False)
            kept = [role for role in related if role[0] not in dict(denied)]
            stated += [(name, (twin, terms[word])) for name, word in (*kept, *denied)]
            roots += [twin] if term in roots else []
    clauses = [Clause(*clause) for clause in dict.fromkeys(stated)]
    used = dict.fromkeys([*roots, *(term for clause in clauses for term in clause.terms)])
    return Graph(tuple(sorted(used, key=lambda term: term.index)), tuple(clauses), tuple(roots))


def _main_words(sentence: Sentence, root: Token) -> list[Token]:
    strays = [
        token
        for token in sentence
        if token.dep == "conj" and is_event(token) and not is_event(token.governor)
    ]
    return list(dict.fromkeys([*conjuncts(root), *strays]))


def _excluded(sentence: Sentence, terms: dict[Token, Term]) -> set[Token]:
    """The nouns that are set off against another: "on Thursday, not Friday", "rice instead of fries"."""
    found = set()
    for token, term in terms.items():
        if token.dep in ("conj", "appos"):
            start = term.span[0] if term.index == token.i else token.i
            before = "".join(f" {word.lower}" for word in sentence.tokens[max(0, start - 2) : start])
            if before.endswith((" not", " instead of", " rather than")):
                found.add(token)
    return found


def _properties(token: Token, terms: dict[Token, Term]) -> Iterator[str]:
    inside = name_words(token)
    if token.pos == "NUM":  # A bound is one property: "more than", "at least".
        bound = [word for child in token.children if child.i < token.i for word in child.subtree()[:3]]
        inside += bound
        if words := [word.lower for word in bound if word.lower in LISTS["in_a_bound"]]:
            yield " ".join(words)
    for child in token.children:
        if child in terms or child in inside or child.lower in _SILENT or is_negation(child):
            continue
        if child.dep == "aux" and child.lemma in _SPOKEN_AUXILIARIES:
            yield _SPOKEN_AUXILIARIES[child.lemma]
        elif child.dep in ("amod", "advmod", "det", "predet", "quantmod", "compound", "nmod"):
            yield from map(_property_name, conjuncts(child))
    if "or" in joiners(token) and not is_event(token):
        yield "either"


def _property_name(word: Token) -> str:
    if word.lower in ("longer", "more") and is_event(word.governor):
        return "anymore"
    # Bounds and hyphenated words stay whole: "at least", "gluten-free".
    parts = [
        part
        for part in word.children
        if part.i < word.i and (part.dep == "npadvmod" or part.lower in ("at", "more", "less"))
    ]
    return " ".join(TABLES["currencies"].get(part.lower, part.lower) for part in (*parts, word))
