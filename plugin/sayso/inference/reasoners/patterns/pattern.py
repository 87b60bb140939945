"""A pattern: an entailing template, an entailed one, and how far the first can be trusted."""

from __future__ import annotations

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace

from sayso.english.aliases import is_alias
from sayso.english.syntax import Sentence
from sayso.inference.reasoners.patterns.expression import WORDS, Expression, goals_of
from sayso.language.clauses import clauses_of
from sayso.language.graph import Tense

PARTICIPANT, NAME, NUMBER = "participant", "name", "number"  # The types of variable that are not nouns.


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    sentence: Sentence
    expression: Expression

    @classmethod
    def of(cls, sentence: Sentence) -> Template | None:
        """None unless the words are one clause or one phrase."""
        goals = goals_of(clauses_of(sentence))
        return cls(sentence, _without_present_tense(goals[0])) if len(goals) == 1 else None

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def bare(self) -> str:
        return without_article(self.text)

    @property
    def is_phrase(self) -> bool:
        """Whether it is fixed words, and no clause."""
        return not self.variables and self.expression.argument("subj") is None

    @property
    def variables(self) -> set[str]:
        return {part.word for part in self.expression.parts() if part.is_variable}

    @property
    def words(self) -> list[str]:
        return key_words(self.expression)


def without_article(phrase: str) -> str:
    return re.sub(r"^(?:an?|the) ", "", phrase, flags=re.IGNORECASE)


def key_words(expression: Expression) -> list[str]:
    """The words that any match must have, the most distinctive first."""
    words = [
        part.word.split()[0]
        for part in expression.parts()
        if not (part.is_placeholder or is_alias(part.word))
    ]
    return sorted(words, key=lambda word: (word in WORDS["light"], -len(word)))


def _without_present_tense(expression: Expression) -> Expression:
    """The present tense of a template stands for any tense."""
    arguments = tuple((relation, _without_present_tense(part)) for relation, part in expression.arguments)
    tense = None if expression.tense is Tense.PRESENT else expression.tense
    return replace(expression, arguments=arguments, tense=tense)


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    entailing: Template
    entailed: Template
    prior: float
    context: frozenset[str] = frozenset()  # Words near which the probability is `contextual` instead.
    contextual: float = 0.0
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # What each variable may stand for.
    both_ways: bool = False
    own: bool = False  # From the user's file.

    def __str__(self) -> str:
        return f"{self.entailing.text} => {self.entailed.text}"

    def probability(self, words: Set[str]) -> float:
        return self.prior if self.context.isdisjoint(words) else self.contextual

    def tense_after(self, event: Expression) -> Tense | None:
        """When the entailed event holds. What a finished action leaves behind holds now."""
        result = self.entailed.expression
        if result.tense:
            return result.tense
        is_action = event.word not in WORDS["states"]
        lasts = result.word in WORDS["states"] or result.positive != event.positive
        if self.entailing.expression.tense or (
            event.tense is Tense.PAST and is_action and lasts and not self.both_ways
        ):
            return Tense.PRESENT
        return event.tense
