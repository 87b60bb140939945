"""The edits that delete or insert a phrase."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sayso.english.stance import INTENDING, WISHING
from sayso.english.syntax.tree import NOUNS, text_of
from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Context, Relation
from sayso.inference.reasoners.natural_logic.vocabulary import (
    AVOWALS,
    OPERATORS,
    PLENTY,
    POSSIBILITY,
    PRIVATIVE,
    TRANSPARENT,
)
from sayso.language.graph import Tense

_CONVERSE = {Relation.FORWARD: Relation.REVERSE, Relation.REVERSE: Relation.FORWARD}
_EMPTY = TRANSPARENT - PLENTY
_JOINED = {"and": Link(Relation.FORWARD, "conjunct"), "or": Link(Relation.REVERSE, "disjunct")}


class _Phrase(NamedTuple):
    """Neighbouring words that the other sentence lacks."""

    words: list[MarkedWord]
    text: str
    site: (
        MarkedWord | None
    )  # The kept word that they modify or are joined to. None if they hold the main verb.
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
            yield AtomicEdit(
                "", phrase.text, _adding(phrase, phrase.site), matching.partner[phrase.site].context
            )
        else:
            yield AtomicEdit("", phrase.text, _predicating(phrase, matching, owner))


def _phrases(marked: MarkedSentence, matching: Matching) -> Iterator[_Phrase]:
    kept = matching.partner
    groups = [list(words) for _, words in groupby(marked.words, kept.__contains__)]
    hanging = [word for word in marked.words if word in kept and word.head not in kept and _stays_put(word)]
    heads = {head for word in hanging for head in word.above()}
    for place, words in enumerate(groups):
        if words[0] in kept:
            continue
        before = groups[place - 1][-1] if place else None
        after = groups[place + 1][0] if place + 1 < len(groups) else None
        joiner, site = "", next((word for word in words[0].above() if word in kept), None)
        if before and words[0].joiner:
            joiner, site = words[0].joiner, before
        elif after and after.joiner:
            joiner, site = after.joiner, after
        first, last = words[0].span[0], words[-1].span[1]
        yield _Phrase(words, text_of(marked.sentence, first, last), site, joiner, heads.intersection(words))


def _stays_put(word: MarkedWord) -> bool:
    """Adjectives drift between heads from parse to parse, and a participant may have several heads."""
    return word.role == "poss" if word.pos == "NAME" else word.role != "mod" or word.pos in NOUNS


def _dropping(phrase: _Phrase) -> Link:
    """How a sentence with the phrase relates to the same one without it."""
    if phrase.joiner:
        return _JOINED[phrase.joiner]
    if phrase.site is None:  # Whether what is left is asserted, the graph's moods say.
        return Link(Relation.FORWARD, "frame", 0.9)
    tops = [word for word in phrase.words if word.head not in phrase.words]
    if any(word.lemma in PRIVATIVE for word in tops):
        return gap("privative")
    if any(word.pos == "MODAL" and word.lemma in POSSIBILITY for word in tops):
        return Link(Relation.REVERSE, "modal")
    if any(head.lemma not in TRANSPARENT and not _is_part_of_day(head) for head in phrase.heads):
        return gap("head")
    if all(_is_understood(word) or (word in phrase.heads and word.lemma in _EMPTY) for word in phrase.words):
        return Link(Relation.EQUIVALENCE, "light", 0.88)
    return Link(Relation.FORWARD, "modifier", 0.98)


def _is_understood(word: MarkedWord) -> bool:
    """ "The order" is the speaker's order, and "would prefer" only a polite "prefers"."""
    return (word.pos, word.role) == ("NAME", "poss") or word.lemma == "would" or word.is_asked_to_act


def _is_part_of_day(word: MarkedWord) -> bool:
    """Friday morning is on Friday."""
    return word.quantity is not None and word.quantity.dimension == "clock"


def _adding(phrase: _Phrase, site: MarkedWord) -> Link:
    if site.lemma == "be" and any(word in phrase.words for word in site.linked("subj")):
        return gap("subject")
    link = _dropping(phrase)
    return link._replace(relation=_CONVERSE.get(link.relation, link.relation))


def _predicating(phrase: _Phrase, matching: Matching, owner: str) -> Link:
    """A new main verb follows only if the claim takes it for granted."""
    verbs = [word for word in phrase.words if word.pos != "NAME"]
    if len(verbs) != 1:
        return gap("predicate")
    verb, subjects = verbs[0], verbs[0].linked("subj")
    contents = [matching.partner.get(word, word) for word in verb.linked("obj") if word.event]
    is_avowed = verb.lemma in AVOWALS and any(not _is_reported(word, owner) for word in contents)
    is_announced = verb.lemma in INTENDING and any(word.tense is Tense.FUTURE for word in contents)
    if (is_avowed or is_announced) and [word.text for word in subjects] == [owner]:
        return Link(Relation.FORWARD, "avowal", 0.95)
    return Link(Relation.FORWARD, "presupposed", 0.9) if _presupposed(verb, matching) else gap("predicate")


def _is_reported(verb: MarkedWord, owner: str) -> bool:
    """As in "people say that it is", which is not the speaker's own view."""
    return any(source.text != owner for head in verb.above() for source in head.linked("subj"))


def _presupposed(verb: MarkedWord, matching: Matching) -> bool:
    """ "Ann's dog barks" says that Ann has a dog and that there is one, "Ann, a nurse," that she is one."""
    subject, thing = (
        next((matching.partner.get(word) for word in verb.linked(role)), None) for role in ("subj", "obj")
    )
    if subject and verb.token.child("expl"):
        return any(word.event and word.head in verb.linked("subj") for word in matching.links)
    if not subject or not thing:
        return False
    if verb.lemma == "have":
        return subject in thing.linked("poss") and WISHING.isdisjoint(word.lemma for word in thing.above())
    # "Is a smoker" is also said by "smokes".
    doers = (thing.clause or thing).linked("subj") if thing.pos in ("VERB", "MODAL") else []
    return verb.lemma == "be" and (subject in (*doers, *thing.linked("is")) or thing in subject.linked("is"))
