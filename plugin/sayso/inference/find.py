"""Values for the variables of a query, from what stands in a dialogue."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice, product
from math import prod

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.persons import Persons
from sayso.discourse.state import Commitment
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns import Patterns
from sayso.inference.patterns.expression import Expression, goals_in
from sayso.inference.patterns.index import word_set
from sayso.inference.patterns.pattern import without_article
from sayso.inference.patterns.proof import Proof
from sayso.inference.patterns.solutions import LIKELY, Solutions
from sayso.inference.slots.answers import Answers
from sayso.inference.slots.filling import Plan
from sayso.inference.slots.remarks import Remarks
from sayso.inference.slots.slot import is_of_type
from sayso.inference.slots.spelling import as_spelt
from sayso.inference.slots.vocabulary import has_any
from sayso.language.cast import alias_at
from sayso.language.clauses import VARIABLE

_MOST_COMBINATIONS = 200
_ANSWERS = 0.8
_ADDING = ("also", "too")
_ASIDE = re.compile(r",? (?:who|which|where)\b.*")


@dataclass(frozen=True, slots=True)
class Binding:
    values: dict[str, str]
    probability: float
    claim: Commitment


class Finding:
    """One query in one dialogue. Asked again, it works only on what was said since."""

    def __init__(self, query: Hypothesis, dialogue: Dialogue, remarks: Remarks, patterns: Patterns) -> None:
        self._query, self._dialogue, self._remarks = query, dialogue, remarks
        self._variables = list(dict.fromkeys(match[0] for match in VARIABLE.finditer(query.text)))
        self._plan, self._answers = Plan(query), Answers(query)
        self._solutions = [
            Solutions(goal, patterns, _suits, _has_one_value(goal)) for goal in goals_in(query)
        ]

    def bindings(self) -> list[Binding]:
        """Best first, and spelt as the speaker spelt them."""
        planned = self._planned()
        proved = []
        if not planned or not word_set(planned.claim.proposition.text).isdisjoint(("and", *_ADDING)):
            proved = sorted(self._proved(), key=lambda one: (-round(one.probability, 2), -one.claim.move))
        if planned:  # The latest value replaces those before it, but "Paris and Rome" are both wanted.
            proved = [planned, *(found for found in proved if _goes_with(found, planned))]
        unique: dict[tuple[str, ...], Binding] = {}
        for found in proved or self._answered():
            unique.setdefault(tuple(without_article(text).lower() for text in found.values.values()), found)
        return [self._as_spelt(found) for found in unique.values()]

    def _planned(self) -> Binding | None:
        fillers = self._plan.filled(self._remarks.of(self._planner())) if self._plan.slots else {}
        if not fillers:
            return None
        latest = max((filler.claim for filler in fillers.values()), key=lambda claim: claim.move)
        values = {name: filler.text for name, filler in fillers.items()}
        return Binding(values, min(filler.probability for filler in fillers.values()), latest)

    def _planner(self) -> str:
        """Whose plan "the booking" is: the party that is being served, or else whoever spoke first."""
        if self._query.participants:
            return self._query.participants[0]
        opening = (move.segment for move in self._dialogue.moves[:4])
        return next((segment.speaker for segment in opening if not Persons.of(segment).serves), alias_at(0))

    def _proved(self) -> Iterator[Binding]:
        by_goal = [solutions.standing(self._dialogue) for solutions in self._solutions]
        for supports in islice(product(*by_goal), _MOST_COMBINATIONS) if by_goal else ():
            proof = reduce(Proof.then, (support.proof for support in supports))
            probability = prod(support.probability for support in supports)
            values = dict(proof.bindings)
            if proof.probability and probability > LIKELY and values.keys() == set(self._variables):
                phrases = {name[1:]: _phrase(values[name], name, self._query) for name in self._variables}
                latest = max((support.claim for support in supports), key=lambda claim: claim.move)
                yield Binding(phrases, probability, latest)

    def _answered(self) -> Iterator[Binding]:
        if len(self._variables) == 1 and self._query.participants:
            answer = self._answers.latest(self._remarks.of(self._query.participants[0]))
            if answer:
                yield Binding({self._variables[0][1:]: answer[0]}, _ANSWERS, answer[1])

    def _as_spelt(self, found: Binding) -> Binding:
        segment = self._dialogue.moves[found.claim.move].segment
        return replace(found, values={name: as_spelt(text, segment) for name, text in found.values.items()})


def _suits(variable: str, value: Expression) -> bool:
    return is_of_type(variable, value.phrase, value.word, value.pos)


def _has_one_value(goal: Expression) -> bool:
    subject = goal.argument("subj")
    is_open = subject is not None and subject.is_variable
    return has_any([part.word for part in goal.parts()], "one_at_a_time") and not is_open


def _goes_with(proved: Binding, planned: Binding) -> bool:
    text = planned.claim.proposition.text
    is_added = not word_set(text).isdisjoint(_ADDING)
    pairs = [(value, planned.values[name]) for name, value in proved.values.items()]
    is_listed = all(
        f"{first} and {other}" in text or f"{first}, {other} and" in text for other, first in pairs
    )
    return is_listed or (is_added and not any(other in first or first in other for other, first in pairs))


def _phrase(value: Expression, variable: str, query: Hypothesis) -> str:
    """Less what the query has before the variable: "a ?pet" gives "dog", and "to ?action" gives "go"."""
    phrase = _ASIDE.sub("", value.phrase)
    before = query.text[: query.text.index(variable)].lower()
    if value.is_event:
        return phrase.removeprefix("to ")
    return without_article(phrase) if before.endswith((" a ", " an ", " the ")) else phrase
