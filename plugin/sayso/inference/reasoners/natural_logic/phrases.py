"""The edits that delete or insert a phrase."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sayso.english.stance import INTENDING, WISHING
from sayso.english.syntax.tree import NOUNS, text_of
from sayso.inference.reasoners.natural_logic.edits import JOINERS, AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Context, Relation
from sayso.inference.reasoners.natural_logic.vocabulary import (
    ASSERTING,
    INDISPENSABLE,
    OPERATORS,
    PLENTY,
    TRANSPARENT,
)
from sayso.language.graph import Tense

_CONVERSE = {Relation.FORWARD: Relation.REVERSE, Relation.REVERSE: Relation.FORWARD}
_EMPTY = TRANSPARENT - PLENTY


class _Phrase(NamedTuple):
    """Neighbouring words that the other sentence lacks."""

    words: list[MarkedWord]
    text: str
    site: MarkedWord | None  # The kept word that they hang on. None if they hold the main verb.
    joiner: str
    heads: set[MarkedWord]  # Those of the words that a kept phrase hangs on.


def deletions(matching: Matching) -> Iterator[AtomicEdit]:
    for phrase in _phrases(matching.claim, matching):
        # An operator is outside its own reach.
        place = phrase.words[0] if phrase.words[0].lemma in OPERATORS else phrase.site
        yield AtomicEdit(phrase.text, "", _dropping(phrase), place.context if place else Context())


def insertions(matching: Matching, owner: str) -> Iterator[AtomicEdit]:
    for phrase in _phrases(matching.hypothesis, matching):
        if phrase.site:
            yield AtomicEdit("", phrase.text, _adding(phrase), matching.partner[phrase.site].context)
        else:
            yield AtomicEdit("", phrase.text, _predicating(phrase, matching, owner))


def _phrases(marked: MarkedSentence, matching: Matching) -> Iterator[_Phrase]:
    kept = matching.partner
    groups = [list(words) for _, words in groupby(marked.words, kept.__contains__)]
    hanging = [word for word in marked.words if word in kept and word.head not in kept]
    # The parser's head for an adjective cannot be trusted.
    heads = {head for word in hanging if word.role != "mod" or word.pos in NOUNS for head in word.above()}
    for before, words, after in zip([[], *groups], groups, [*groups[1:], []], strict=False):
        if words[0] in kept:
            continue
        head = next((word for word in words[0].above() if word in kept), None)
        # A conjunct hangs on the neighbour that "and" or "or" joins it to.
        joins = [(words[0].joiner, word) for word in before[-1:]] + [
            (word.joiner, word) for word in after[:1]
        ]
        joiner, site = next(((joiner, word) for joiner, word in joins if joiner), ("", head))
        first, last = words[0].start, words[-1].start + words[-1].length
        yield _Phrase(words, text_of(marked.sentence, first, last), site, joiner, heads.intersection(words))


def _dropping(phrase: _Phrase) -> Link:
    """How a sentence with the phrase relates to the same one without it."""
    if phrase.joiner:
        return JOINERS[phrase.joiner]
    if phrase.site is None:  # Whether what is left is asserted, the graph's moods say.
        return Link(Relation.FORWARD, "frame", 0.9)
    tops = [word for word in phrase.words if word.head not in phrase.words]
    if any(word.lemma in INDISPENSABLE for word in tops):
        return gap("privative")
    if any(head.lemma not in TRANSPARENT for head in phrase.heads):
        return gap("head")
    if all(_is_understood(word) or (word in phrase.heads and word.lemma in _EMPTY) for word in phrase.words):
        return Link(Relation.EQUIVALENCE, "light", 0.88)
    return Link(Relation.FORWARD, "modifier", 0.98)


def _is_understood(word: MarkedWord) -> bool:
    """Whether it may go unsaid: a participant as owner or as asked to act, or a polite "would"."""
    return (word.pos, word.role) == ("NAME", "poss") or word.lemma == "would" or word.is_asked_to_act


def _adding(phrase: _Phrase) -> Link:
    link = _dropping(phrase)
    return link._replace(relation=_CONVERSE.get(link.relation, link.relation))


def _predicating(phrase: _Phrase, matching: Matching, owner: str) -> Link:
    """A new main verb follows only if the claim takes it for granted."""
    verbs = [word for word in phrase.words if word.pos != "NAME"]
    if len(verbs) != 1:
        return gap("predicate")
    verb, subjects = verbs[0], verbs[0].linked("subj")
    contents = [matching.partner.get(word, word) for word in verb.linked("obj") if word.is_event]
    is_asserted = verb.lemma in ASSERTING and any(not _is_reported(word, owner) for word in contents)
    is_announced = verb.lemma in INTENDING and any(word.event.tense is Tense.FUTURE for word in contents)
    if (is_asserted or is_announced) and [word.text for word in subjects] == [owner]:
        return Link(Relation.FORWARD, "own view", 0.95)
    if _presupposed(verb, matching):
        return Link(Relation.FORWARD if verb.event.positive else Relation.ALTERNATION, "presupposed", 0.9)
    return gap("predicate")


def _is_reported(verb: MarkedWord, owner: str) -> bool:
    """Whether the verb is under another's words or thoughts, as in "people say that it is"."""
    return any(source.text != owner for head in verb.above() for source in head.linked("subj"))


def _presupposed(verb: MarkedWord, matching: Matching) -> bool:
    """Whether the claim takes a "there is" or a "has" for granted, as "Ann's dog barks" does."""
    if verb.token.child("expl"):
        return any(word.is_event and word.head in verb.linked("subj") for word in matching.links)
    subjects = {matching.partner.get(word) for word in verb.linked("subj")}
    things = [matching.partner[word] for word in verb.linked("obj") if word in matching.partner]
    return verb.lemma == "have" and any(
        subjects.intersection(thing.linked("poss"))
        and WISHING.isdisjoint(word.lemma for word in thing.above())
        for thing in things
    )
