"""A bare reply to a question that is no form of the query: "Can I have your name?" "It's Tom"."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.patterns.expression import WORDS, goals_in, stem
from sayso.inference.patterns.pattern import telling_words
from sayso.inference.slots.remarks import Remark
from sayso.inference.slots.slot import is_of_type
from sayso.inference.slots.vocabulary import DATA, has_any, words_in
from sayso.language.clauses import VARIABLE, clauses_of
from sayso.language.graph import Term
from sayso.language.syntax import Sentence
from sayso.models.lexicon import lexicon


class Answers:
    def __init__(self, query: Hypothesis) -> None:
        variables, goals = VARIABLE.findall(query.text), goals_in(query)
        is_simple = len(variables) == len(goals) == 1 and goals[0].positive
        words = telling_words(goals[0]) if is_simple else []
        families = [_family(word) for word in words if word not in WORDS["light"]]
        self._value_in = once_each(partial(_value_in, "".join(variables), families))

    def latest(self, remarks: Sequence[Remark]) -> tuple[str, Commitment] | None:
        replies = (remark for remark in reversed(remarks) if remark.question)
        return next(((value, remark.claim) for remark in replies if (value := self._value_in(remark))), None)


def _value_in(variable: str, families: list[set[str]], remark: Remark) -> str:
    value = _bare_value(remark.sentence) if _asks_for(remark.question, families) else None
    if value is None or value.phrase.lower() in remark.withdrawn:
        return ""
    return value.phrase if is_of_type(variable, value.phrase, value.name, value.pos) else ""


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
