"""The templates in a sentence, each with the two anchors that it connects."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sayso.english.aliases import is_alias
from sayso.english.inflection import article_for, inflect
from sayso.english.syntax import Sentence
from sayso.english.words import word
from sayso.inference.reasoners.patterns.expression import WORDS, Expression, facts_of
from sayso.language.clauses import clauses_of
from sayso.language.graph import Mood

_PREPOSITIONS = frozenset(
    ("in", "at", "on", "to", "from", "for", "with", "of", "into", "as", "about", "against")
)


class Instance(NamedTuple):
    template: str  # "{0} buys {1}".
    core: str  # Its chief word.
    anchors: tuple[str, str]
    details: frozenset[tuple[str, str]]  # The event's other arguments.
    context: frozenset[str]  # The sentence's nouns.
    sentence: int


def instances_in(sentence: Sentence, number: int, document: int) -> Iterator[Instance]:
    graph = clauses_of(sentence)
    context = frozenset(term.name for term in graph.terms if term.pos == "NOUN" and term.name.isalpha())
    spoken = {event.phrase for event in graph.events}  # Not what is only taken for granted.
    for event in facts_of(graph):
        if event.positive and event.mood is Mood.ASSERTED and event.phrase in spoken:
            things = _anchors_in(event)
            for template, core, first, second in _templates(event, things):
                others = ((relation, part.word) for relation, part in things if part not in (first, second))
                anchors = _anchor(first, document), _anchor(second, document)
                if anchors[0] != anchors[1]:
                    yield Instance(template, core, anchors, frozenset(others), context, number)


def _anchors_in(head: Expression) -> list[tuple[str, Expression]]:
    return [
        (relation, part)
        for relation, part in head.arguments
        if part.pos in ("NOUN", "PROPN", "NUM") and part.word not in WORDS["wildcards"]
    ]


def _anchor(part: Expression, document: int) -> str:
    """A count makes a common noun specific: "21 people"."""
    count = part.argument("count")
    if is_alias(part.word):
        return f"a speaker of dialogue {document + 1}"
    return f"{count.word} {part.word}" if count else part.word


def _templates(
    event: Expression, things: list[tuple[str, Expression]]
) -> Iterator[tuple[str, str, Expression, Expression]]:
    verb, _, particle = event.word.partition(" ")
    does, done = (f"{inflect(word(verb, 'VB'), tag).text} {particle}".strip() for tag in ("VBZ", "VBN"))
    thing = event.argument("obj")
    if not verb.isalpha():
        return
    # By the role of the first anchor: the words that lead from it to a preposition, and their core.
    leads: dict[str, tuple[str, str]] = {}
    if thing is None:
        leads["subj"] = does, event.word
    elif thing.is_event:
        return
    elif verb not in WORDS["light"]:
        leads["obj"] = f"is {done}", event.word
    elif thing.pos in ("NOUN", "ADJ") and thing.word.isalpha():  # "X is the head of Y".
        article = "" if thing.pos == "ADJ" else f"{article_for(thing.word).text} "
        leads["subj"] = f"{does} {article}{thing.word}", thing.word
        things = [*things, *_anchors_in(thing)]
    by_role = sorted(things, key=lambda pair: {"subj": 0, "obj": 1}.get(pair[0], 2))
    for (role, first), (relation, second) in combinations(by_role, 2):
        if (role, relation) == ("subj", "obj") and verb != "be":
            yield f"{{0}} {does} {{1}}", event.word, first, second
        elif relation in _PREPOSITIONS and role in leads:
            words, core = leads[role]
            yield f"{{0}} {words} {relation} {{1}}", core, first, second
