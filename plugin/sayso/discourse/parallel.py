"""Which part of a statement a fragment stands in for: "No, July" after "Is the wedding in June?"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import Indel

from sayso.discourse.swaps import Swap, phrase_swaps, value_swaps
from sayso.english.inflection import article_for
from sayso.english.phrases import head_of, is_phrase, noun_phrases
from sayso.english.statement import Statement
from sayso.english.words import LISTS, Span, Words, at, content, has_verb, inside, says, text_of, trimmed

ALIKE = 0.45  # The least score at which two phrases count as alternatives.
_TYPO = 0.78
_CLEAR_LEAD = 0.08


@dataclass(frozen=True, slots=True)
class Revision:
    statement: Statement
    old: Words
    score: float

    @property
    def contrast(self) -> str:
        return f"{self.statement.text}, not {text_of(inside(self.old))}"


def revise(statement: Statement, fragment: Words, least: float = ALIKE) -> Revision | None:
    """The statement with each piece of the fragment in its place, if every piece clearly has one."""
    fragment, rejected = split_contrast(fragment)
    if not fragment or not is_phrase(fragment) or fragment[0].said == "no":
        return None
    if rejected:
        named = _named_swap(statement.words, fragment, rejected)
        return _applied(statement, named) if named else None
    revision = None
    pieces = _pieces(fragment)
    for piece in pieces:
        swap = best_swap(statement, piece, least)
        if swap is None:
            if revision is None or not piece[0].is_preposition:
                return None
            statement = statement.extended(piece)
            revision = replace(revision, statement=statement)
        elif not _same(statement.words[swap.start : swap.end], swap.new):
            revision = _applied(statement, swap)
            statement = revision.statement
    return revision


def refocus(statement: Statement, fragment: Words) -> Revision | None:
    """The fragment in place of the subject, if both are someone, and otherwise of the last phrase."""
    words, head, subject = statement.words, head_of(fragment), statement.subject[-1]
    if says(fragment, "not"):
        return None
    is_someone = head.is_person or head.tag == "NNP" or head.sense == "noun.animal"
    if (
        is_someone
        and not fragment[0].is_preposition
        and subject.is_noun
        and subject.said not in LISTS["pronouns"]
    ):
        return _applied(statement, Swap(0, statement.start, statement.end, fragment))
    after_verb = range(statement.main + 1, len(words))
    governor = max((index for index in after_verb if words[index].is_preposition), default=None)
    if governor is not None and (
        fragment[0].is_preposition or fragment[0].tag == at(words, governor + 1).tag
    ):
        start = governor + (not fragment[0].is_preposition)
    elif statement.verb.lemma == "be" and after_verb and not has_verb(words[statement.main + 1 :]):
        start = statement.main + 1
    else:
        return None
    return _applied(statement, Swap(0, start, len(words), fragment))


def respelt(statement: Statement, fragment: Words) -> Revision | None:
    """ "*Leeds", after "I live in Leds"."""
    if len(fragment) != 1 or fragment[0].tag == "CD":
        return None
    ratios = [Indel.normalized_similarity(w.said, fragment[0].said) for w in statement.words]
    index = ratios.index(best := max(ratios))
    is_typo = _TYPO <= best < 1 and index != statement.finite
    return _applied(statement, Swap(best, index, index + 1, fragment)) if is_typo else None


def best_swap(statement: Statement, piece: Words, least: float = ALIKE) -> Swap | None:
    swaps = list(value_swaps(statement.words, piece)) or list(phrase_swaps(statement, piece))
    swaps.sort(key=lambda swap: -swap.score)
    if not swaps or swaps[0].score < least:
        return None
    rivals = (swap for swap in swaps[1:] if swap.end <= swaps[0].start or swap.start >= swaps[0].end)
    return None if any(swaps[0].score - rival.score < _CLEAR_LEAD for rival in rivals) else swaps[0]


def split_contrast(fragment: Words) -> tuple[Words, Words]:
    """ "Friday, not Monday" and "not Monday, Friday" as what is meant and what is rejected."""
    for index, current in enumerate(fragment):
        if current.said == "not" and index:
            return trimmed(fragment[:index]), trimmed(fragment[index + 1 :])
        if current.said == "instead" and at(fragment, index + 1).said == "of":
            return trimmed(fragment[:index]), trimmed(fragment[index + 2 :])
        if fragment[0].said == "not" and current.said in (",", "but"):
            return trimmed(fragment[index + 1 :]), trimmed(fragment[1:index])
    return ((), fragment[1:]) if at(fragment, 0).said == "not" else (fragment, ())


def locate(words: Words, phrase: Words) -> Span | None:
    """Where the phrase's content stands among the words."""
    wanted = content(phrase)
    places = [index for index, current in enumerate(words) if current.lemma in wanted]
    if not places or not wanted <= content(words) or places[-1] - places[0] > len(phrase):
        return None
    return Span(places[0], places[-1] + 1)


def _same(old: Words, new: Words) -> bool:
    return content(old) == content(new) or text_of(old).lower() == text_of(new).lower()


def _applied(statement: Statement, swap: Swap) -> Revision:
    revised = statement.spliced(swap.start, swap.end, swap.new)
    article = at(revised.words, swap.start - 1)
    if article.said in ("a", "an"):
        fitting = article.reworded(article_for(swap.new[0].said).text, "DT")
        revised = revised.spliced(swap.start - 1, swap.start, (fitting,))
    return Revision(revised, statement.words[swap.start : swap.end], swap.score)


def _named_swap(words: Words, fragment: Words, rejected: Words) -> Swap | None:
    span = locate(words, rejected)
    if span is None:
        return None
    start = span.start
    if any(w.tag in ("DT", "PRP$") for w in fragment[:2]) and at(words, start - 1).tag in ("DT", "PRP$"):
        start -= 1
    if fragment[0].is_preposition and at(words, start - 1).is_preposition:
        start -= 1
    return Swap(1.0, start, span.end, fragment)


def _pieces(fragment: Words) -> list[Words]:
    """ "Friday at 8" as "Friday" and "at 8"."""
    starts = {span.start for span in noun_phrases(fragment) if span.kind}
    starts = {start for start in starts if not at(fragment, start - 1).is_preposition}
    starts |= {i for i, w in enumerate(fragment) if (w.is_preposition and w.said != "of") or w.said == ","}
    if fragment[0].is_verb:
        return [fragment]
    cuts = sorted({0, len(fragment)} | starts)
    pieces = (trimmed(fragment[start:end]) for start, end in pairwise(cuts))
    return [piece for piece in pieces if piece]
