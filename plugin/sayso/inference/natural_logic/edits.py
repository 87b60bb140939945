"""The substitutions, deletions and insertions that turn a claim's words into the hypothesis's."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sayso.inference.natural_logic.lexical import SAME, Link
from sayso.inference.natural_logic.matching import Matching
from sayso.inference.natural_logic.relations import Context, Relation
from sayso.inference.natural_logic.vocabulary import (
    AVOWALS,
    POSSIBILITY,
    PRIVATIVE,
    SINGLE_VALUED,
    TRANSPARENT,
)
from sayso.inference.natural_logic.wording import Word, Wording
from sayso.language.clauses.tree import text_of

_CONVERSE = {Relation.FORWARD: Relation.REVERSE, Relation.REVERSE: Relation.FORWARD}


class Edit(NamedTuple):
    """An insertion has no `old`, and a deletion no `new`."""

    old: str
    new: str
    link: Link
    context: Context = Context()

    @property
    def effect(self) -> Relation:
        return self.context.project(self.link.relation)

    @property
    def operation(self) -> str:
        return "replace" if self.old and self.new else "delete" if self.old else "insert"


def word_edits(matching: Matching, owner: str) -> Iterator[Edit]:
    """All take their contexts from the claim, because a change of polarity is made after them."""
    for old, new in matching.pairs():
        if (link := matching.links[new]) is not SAME:
            yield Edit(old.text, new.text, _in_place(link, old, new, matching), old.context)
        if {old.joiner, new.joiner} == {"and", "or"}:
            relation = Relation.FORWARD if old.joiner == "and" else Relation.REVERSE
            yield Edit(old.joiner, new.joiner, Link(relation, "connective"), old.context)
    for run in _runs(matching.claim, matching):
        site = run.site.context if run.site else Context()
        yield Edit(run.text, "", _dropping(run, matching), site)
    for run in _runs(matching.hypothesis, matching):
        link = _adding(run, matching, owner)
        yield Edit("", run.text, link, matching.partner[run.site].context if run.site else Context())


def _in_place(link: Link, old: Word, new: Word, matching: Matching) -> Link:
    """Two values exclude each other only where there is room for one: a cat does not rule out a dog."""
    verb = next((word for word in old.above() if word.event), None)
    single = verb is not None and verb.lemma in SINGLE_VALUED
    if link.kind == "unrelated" and single and old.pos == "PROPN" and old.role != "subj":
        return Link(Relation.ALTERNATION, "name", 0.75)
    if not link.relation.excludes:
        return link
    if link.kind == "number":
        counted = old.head if old.role == "count" else None
        comparable = not counted or (new.head is not None and matching.partner.get(counted) is new.head)
        room = comparable and (not counted or matching.links[matching.partner[counted]].kind != "hypernym")
    else:
        room = old.role != "subj" and (single or (link.kind == "antonym" and old.pos != "NOUN"))
    subjects = (old if old.event else verb or old).linked("subj")
    if room and not any(subject.is_indefinite and subject is not old.head for subject in subjects):
        return link
    return Link(Relation.INDEPENDENCE, "compatible")


class _Run(NamedTuple):
    """Neighbouring words that the other sentence lacks."""

    words: list[Word]
    text: str
    site: Word | None  # The kept word that they modify or are joined to.
    joiner: str
    governed: list[Word]  # The kept words that hang on them.


def _runs(wording: Wording, matching: Matching) -> Iterator[_Run]:
    kept = matching.partner
    groups = [list(words) for _, words in groupby(wording.words, kept.__contains__)]
    below: dict[Word | None, list[Word]] = {}
    for word in wording.words:
        if word in kept:
            below.setdefault(word.head, []).append(word)
    for place, words in enumerate(groups):
        if words[0] in kept:
            continue
        before = groups[place - 1][-1] if place else None
        after = groups[place + 1][0] if place + 1 < len(groups) else None
        site = next((word for word in words[0].above() if word in kept), None)
        joiner = ""
        if before and words[0].joiner and not (after and kept[after].joiner and not after.joiner):
            joiner, site = words[0].joiner, before
        elif after and after.joiner and not kept[after].joiner:
            joiner, site = after.joiner, after
        text = words[0].text
        if len(words) > 1:
            text = text_of(wording.sentence, words[0].token.i, words[-1].token.i + 1)
        yield _Run(words, text, site, joiner, [word for head in words for word in below.get(head, ())])


def _dropping(run: _Run, matching: Matching) -> Link:
    """How a phrase with the run relates to the same phrase without it."""
    words = run.words
    if run.joiner:
        return (
            Link(Relation.REVERSE, "disjunct") if run.joiner == "or" else Link(Relation.FORWARD, "conjunct")
        )
    if run.site is None:  # Whether what is left is asserted, the graph's moods say.
        return Link(Relation.FORWARD, "frame", 0.9)
    tops = [word for word in words if word.head not in words]
    if any(
        word.lemma in PRIVATIVE or (word.quantity and word.quantity.low <= 0 and word.role == "count")
        for word in tops
    ):
        return Link(Relation.INDEPENDENCE, "privative")
    if any(word.lemma in POSSIBILITY for word in tops):
        return Link(Relation.REVERSE, "modal")
    heads = {
        word.head
        for word in run.governed
        if word.pos != "NAME" and word.head and word.role != "mod" or word.pos in ("NOUN", "PROPN")
    }
    if any(head and head.lemma not in TRANSPARENT for head in heads):
        return Link(Relation.INDEPENDENCE, "head")
    if heads and len(words) == 1:
        return Link(Relation.EQUIVALENCE, "light", 0.85)
    if all(word.pos == "NAME" and word.role == "poss" or word.lemma == "would" for word in words):
        return Link(Relation.EQUIVALENCE, "light", 0.9)
    return Link(Relation.FORWARD, "modifier", 0.98)


def _adding(run: _Run, matching: Matching, owner: str) -> Link:
    if run.site or run.joiner:
        link = _dropping(run, matching)
        return link._replace(relation=_CONVERSE.get(link.relation, link.relation))
    verbs = [word for word in run.words if word.pos != "NAME"]
    if len(verbs) == 1:
        verb, subjects = verbs[0], verbs[0].linked("subj")
        contents = verb.linked("obj")
        if (
            verb.lemma in AVOWALS
            and [word.text for word in subjects] == [owner]
            and any(w.event for w in contents)
        ):
            return Link(Relation.FORWARD, "avowal", 0.95)
        if verb.lemma in ("have", "be") and _presupposed(verb, matching):
            return Link(Relation.FORWARD, "presupposed", 0.9)
    return Link(Relation.INDEPENDENCE, "predicate")


def _presupposed(verb: Word, matching: Matching) -> bool:
    """ "Ann's dog" takes for granted that Ann has a dog, and "Ann, a nurse," that she is one."""
    subjects, objects = (
        [matching.partner.get(word) for word in verb.linked(role)] for role in ("subj", "obj")
    )
    if len(subjects) != 1 or len(objects) != 1 or not (subject := subjects[0]) or not (thing := objects[0]):
        return False
    if verb.lemma == "have":
        return subject in thing.linked("poss")
    return thing in subject.linked("is") or subject in thing.linked("is")
