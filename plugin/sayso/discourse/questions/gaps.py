"""The ways in which a phrase could be worded in the gap of a wh-question."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.discourse.questions.wh import asked_for, is_adverbial
from sayso.english.inflection import article_for, inflect
from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import with_article
from sayso.english.sentences.statement import Statement
from sayso.english.values import as_adverbial
from sayso.english.words import GAP, IS, THE, Words, at, content, spaced, word

_PREPOSITIONS = {"where": ("in", "at", "to"), "why": ("because of",), "how": ("by",), "how long": ("for",)}
_YEARS_OLD = (word("years", "NNS", "year"), word("old", "JJ"))


def noun_asked(wh: Words) -> Words:
    """ "Bags" in "how many bags", and "food" in "what kind of food"."""
    nouns = wh[1 + wh[0].is_preposition :]
    return tuple(w for w in nouns if w.said not in ("many", "much", "of") and w.lemma not in LISTS["kinds"])


def fillings(wh: Words, asked: Statement, answer: Words) -> Iterator[tuple[str, Statement]]:
    """Each way to put the answer in the gap, with a name for that way."""
    gap = asked.words.index(GAP)
    before = at(asked.words, gap - 1)
    if before.is_preposition and answer[0].said in (before.said, "at", "on", "in"):
        answer = spaced(answer[1:]) or answer
    ways = {with_article(answer): "plain"}
    if not is_adverbial(wh):
        ways = _with_noun(answer, noun_asked(wh)) | ways
    elif wh[0].is_preposition:  # "At which venue?"
        ways = {as_adverbial(answer, wh[0].said): "adverbial"}
    elif not before.is_preposition:
        ways |= _with_preposition(wh, answer)
    yield from ((way, asked.filled(phrase)) for phrase, way in ways.items())
    if before.lemma == "do":  # "What is she doing?" and "What do you do?"
        yield "job", Statement.of(asked.subject, (IS, *_with_determiner(answer)))
        yield "action", asked.spliced(gap - 1, gap + 1, (inflect(answer[0], before.tag), *answer[1:]))


def _with_preposition(wh: Words, answer: Words) -> dict[Words, str]:
    if asked_for(wh) == "how old":
        return {(*answer, *_YEARS_OLD): "years old"}
    usual = _PREPOSITIONS.get(asked_for(wh), ("at",))
    ways = {as_adverbial(answer, preposition): f"with {preposition}" for preposition in usual}
    return {phrase: "adverbial" if phrase == answer else way for phrase, way in ways.items()}


def _with_noun(answer: Words, noun: Words) -> dict[Words, str]:
    """ "Two bags", "the basic plan", "the third floor" and "room 214"."""
    if not noun or content(noun) & content(answer):
        return {}
    if answer[-1].said in ("1", "one"):
        noun = (*noun[:-1], noun[-1].reworded(noun[-1].lemma, "NN"))
    ways = {(*answer, *noun): "noun after", (THE, *answer, *noun): "the noun", (*noun, *answer): "noun first"}
    return ways | {(*answer[:-1], *noun): "noun for one"} if answer[-1].said in ("one", "ones") else ways


def _with_determiner(phrase: Words) -> Words:
    return phrase if phrase[0].tag == "DT" else (article_for(phrase[0].said), *phrase)
