"""A bare reply to a question that is no form of the query: "Can I have your name?" "It's Tom"."""

from __future__ import annotations

from collections.abc import Sequence

from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns.expression import WORDS, goals_of, stem
from sayso.inference.patterns.pattern import telling_words
from sayso.inference.slots.remarks import Remark
from sayso.inference.slots.slot import is_of_type
from sayso.inference.slots.vocabulary import DATA, has_any, words_in
from sayso.language.clauses import clauses_of
from sayso.language.graph import Term
from sayso.language.syntax import Sentence
from sayso.models.lexicon import lexicon


def latest_answer(
    query: Hypothesis, variable: str, remarks: Sequence[Remark]
) -> tuple[str, Commitment] | None:
    goals = goals_of(query.graph)
    if len(goals) != 1 or not goals[0].positive:
        return None
    families = [_family(word) for word in telling_words(goals[0]) if word not in WORDS["light"]]
    for remark in reversed(remarks):
        value = _bare_value(remark.sentence) if _asks_for(remark.question, families) else None
        is_meant = value and value.phrase.lower() not in remark.withdrawn
        if value and is_meant and is_of_type(variable, value.phrase, value.name, value.pos):
            return value.phrase, remark.claim
    return None


def _family(word: str) -> set[str]:
    related = (other for pos in ("NOUN", "VERB", "ADJ") for other in lexicon().derived(word, pos))
    return {form for member in (word, *related) for form in (stem(member), member.removesuffix("y") + "ie")}


def _asks_for(question: str, families: list[set[str]]) -> bool:
    """It has each of the query's words, and none that would make it about something else."""
    asked = {stem(word) for word in words_in(question) if word not in DATA["in_any_question"]}
    return bool(families) and all(asked & family for family in families) and asked <= set().union(*families)


def _bare_value(reply: Sentence) -> Term | None:
    graph = clauses_of(reply)
    if len(graph.roots) != 1 or has_any(words_in(reply.text), "evading"):
        return None
    root = graph.roots[0]
    subject = graph.argument(root, "subj")
    if root.name == "be" and subject and subject.name in ("it", "that", "this"):
        return graph.argument(root, "obj")
    return None if graph.events else root
