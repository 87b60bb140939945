"""What a claim shares with its own negation, so that a denial ends only the claim that it denies."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from sayso.english.phrases import head_of
from sayso.english.statement import Statement
from sayso.english.values import TIMES, values
from sayso.english.words import LISTS, Word, Words, at, content

_LOCATING = ("in", "on", "at")  # "Free on Monday" says no more than "free Monday".
_ORDERED = 8  # The last words of a phrase, whose order is compared.


def gist_of(statement: Statement) -> frozenset[tuple[str, ...]]:
    """Its tense, and each word with the role that it plays. A claim that says more has a larger gist."""
    gist = {("was" if statement.tells_of_past else "is", *sorted(content(statement.subject)))}
    if statement.finite_verb.said in ("may", "might") and not statement.positive:
        gist.add(("not",))  # Who may not come may also come.
    for role, phrase in _phrases(statement):
        lemmas = [w.lemma for w in phrase]
        gist |= {(role, lemma) for lemma in lemmas} | {(role, "", head_of(phrase).lemma)}
        gist |= {(role, *pair) for pair in combinations(lemmas[-_ORDERED:], 2)}
    return frozenset(gist)


def _phrases(statement: Statement) -> Iterator[tuple[str, Words]]:
    """The words that carry meaning, in phrases, each with the preposition or lesser verb that governs it."""
    words, main = statement.words, statement.main
    times = {i for span in values(words) if span.kind in TIMES for i in range(span.start, span.end)}
    role = ""
    phrase: list[Word] = []
    for index, current in enumerate(words):
        is_meant = _is_meant(words, index)
        joins = current.tag[:2] in ("NN", "JJ", "CD", "PR", "PO") and index not in times
        if phrase and (not joins or index == statement.start):
            yield role, tuple(phrase)
            phrase = []
        role = "subject" if index == statement.start else "" if index == statement.end else role
        if is_meant and joins:
            phrase.append(current)
        elif is_meant:
            floats = current.is_adverb or current.said in LISTS["no_preposition"]
            yield "" if floats or (index in times and role in _LOCATING) else role, (current,)
        if index not in times and (current.tag in ("IN", "TO") or (current.is_verb and index > main)):
            role = current.lemma
    if phrase:
        yield role, tuple(phrase)


def _is_meant(words: Words, index: int) -> bool:
    """Some words that are mostly idle can take a negation on themselves: "not all the", "not just"."""
    current, following = words[index], at(words, index + 1)
    if current.said in ("all", "one", "too"):
        return following.tag[:2] in ("DT", "NN", "JJ", "PR") or following.said == "of"
    if current.said == "just":
        return at(words, index - 1).said == "not"
    if current.said == "more":
        return at(words, index - 1).said != "any" or following.is_noun
    governs = current.tag == "IN" and index + 1 < len(words)  # It is then the role of what follows.
    return bool(content((current,))) and not governs and current.said != "and"
