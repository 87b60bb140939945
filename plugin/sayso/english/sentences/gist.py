"""What a claim shares with its own negation, so that a denial ends only the claim that it denies."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, groupby

from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import head_of
from sayso.english.sentences.statement import Statement
from sayso.english.values import TIMES, values
from sayso.english.words import Words, at, content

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
    words = statement.words
    times = {i for span in values(words) if span.kind in TIMES for i in range(span.start, span.end)}
    roles = list(_roles(statement, times))
    joins = [w.tag[:2] in ("NN", "JJ", "CD", "PR", "PO") and i not in times for i, w in enumerate(words)]
    for (is_phrase, _), run in groupby(range(len(words)), lambda i: (joins[i], i < statement.start)):
        meant = [index for index in run if _is_meant(words, index)]
        if is_phrase and meant:
            yield roles[meant[0]], tuple(words[index] for index in meant)
            continue
        for index in meant:
            floats = words[index].is_adverb or words[index].said in LISTS["no_preposition"]
            yield (
                "" if floats or (index in times and roles[index] in _LOCATING) else roles[index],
                (words[index],),
            )


def _roles(statement: Statement, times: set[int]) -> Iterator[str]:
    role, main = "", statement.main
    for index, current in enumerate(statement.words):
        role = {statement.end: "", statement.start: "subject"}.get(index, role)
        yield role
        if index not in times and (current.tag in ("IN", "TO") or (current.is_verb and index > main)):
            role = current.lemma


def _is_meant(words: Words, index: int) -> bool:
    """Some words that are mostly idle can take a negation on themselves: "not all the", "not just"."""
    current, following = words[index], at(words, index + 1)
    if current.said in ("all", "one", "too"):
        return following.tag[:2] in ("DT", "NN", "JJ", "PR") or following.said == "of"
    if current.said == "just":
        return at(words, index - 1).said == "not"
    if current.said == "more":
        return at(words, index - 1).said != "any"
    governs = current.tag == "IN" and index + 1 < len(words)  # It is then the role of what follows.
    return bool(content((current,))) and not governs and current.said != "and"
