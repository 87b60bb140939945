"""Values for the variables of a query, from what stands in a dialogue."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice, product
from math import prod

from sayso.discourse.persons import Persons
from sayso.discourse.state import Commitment, Move
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns import Patterns
from sayso.inference.patterns.expression import Expression, goals_of
from sayso.inference.patterns.index import words_in
from sayso.inference.patterns.proof import Proof
from sayso.inference.patterns.prover import filled
from sayso.inference.patterns.reasoner import Facts, Support
from sayso.inference.slots.answers import latest_answer
from sayso.inference.slots.filling import fill
from sayso.inference.slots.mentions import mentions_in
from sayso.inference.slots.remarks import remarks_of
from sayso.inference.slots.slot import is_of_type, slots_of
from sayso.inference.slots.spelling import as_spelt
from sayso.inference.slots.vocabulary import has_any, topics_in
from sayso.language.cast import alias_at, is_alias
from sayso.language.clauses import VARIABLE

_LEAST = 0.5
_MOST_CLAIMS = 60  # For each group of cues, the latest that have one.
_MOST_VALUES = 20
_MOST_COMBINATIONS = 200
_ANSWERS = 0.8
_ADDING = ("also", "too")
_ASIDE = re.compile(r",? (?:who|which|where)\b.*")
_ARTICLE = re.compile(r"^(?:an?|the) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Binding:
    values: dict[str, str]
    probability: float
    claim: Commitment


def bind(
    query: Hypothesis, claims: Sequence[Commitment], patterns: Patterns, moves: Sequence[Move] = ()
) -> list[Binding]:
    """Best first. `claims` are those that stand, in spoken order.

    Give all the dialogue's `moves` too: then a plan's details also come from questions, fragments and
    accepted offers, which make no claim, and values are spelt as the speaker spelt them.
    """
    planned = _planned(query, claims, moves)
    proved = []
    if not planned or not words_in(planned.claim.proposition.text).isdisjoint(("and", *_ADDING)):
        proved = list(_proved(query, claims, patterns))
        proved.sort(key=lambda found: (-round(found.probability, 2), -found.claim.move))
    if planned:  # The latest value replaces those before it, but "Paris and Rome" are both wanted.
        proved = [planned, *(found for found in proved if _goes_with(found, planned))]
    unique: dict[tuple[str, ...], Binding] = {}
    for found in proved:
        unique.setdefault(tuple(_ARTICLE.sub("", value).lower() for value in found.values.values()), found)
    return [_as_spelt(found, moves) for found in list(unique.values()) or _answered(query, claims, moves)]


def _as_spelt(found: Binding, moves: Sequence[Move]) -> Binding:
    if not moves:
        return found
    segment = moves[found.claim.move].segment
    return replace(found, values={name: as_spelt(value, segment) for name, value in found.values.items()})


def _answered(query: Hypothesis, claims: Sequence[Commitment], moves: Sequence[Move]) -> list[Binding]:
    variables = VARIABLE.findall(query.text)
    if len(variables) != 1 or not query.participants:
        return []
    answer = latest_answer(query, variables[0], remarks_of(query.participants[0], claims, moves))
    return [Binding({variables[0]: answer[0]}, _ANSWERS, answer[1])] if answer else []


def _goes_with(proved: Binding, planned: Binding) -> bool:
    text = planned.claim.proposition.text
    is_added = not words_in(text).isdisjoint(_ADDING)
    pairs = [(value, planned.values[name]) for name, value in proved.values.items()]
    is_listed = all(
        f"{first} and {other}" in text or f"{first}, {other} and" in text for other, first in pairs
    )
    return is_listed or (is_added and not any(other in first or first in other for other, first in pairs))


def _planned(query: Hypothesis, claims: Sequence[Commitment], moves: Sequence[Move]) -> Binding | None:
    slots = slots_of(query)
    if not slots:
        return None
    remarks = remarks_of(_planner(query, moves), claims, moves)
    topics = topics_in(VARIABLE.sub("", query.text))
    fillers = {slot.variable: filler for slot in slots if (filler := fill(slot, topics, remarks))}
    given = (mention.text.lower() for mention in mentions_in(query.sentence))
    texts = [(remark.said or remark.claim.proposition).text.lower() for remark in remarks]
    if len(fillers) < len(slots) or not all(any(value in text for text in texts) for value in given):
        return None
    latest = max((filler.remark.claim for filler in fillers.values()), key=lambda claim: claim.move)
    values = {name: filler.mention.text for name, filler in fillers.items()}
    return Binding(values, min(filler.probability for filler in fillers.values()), latest)


def _planner(query: Hypothesis, moves: Sequence[Move]) -> str:
    """Whose plan "the booking" is: the party that is being served, or else whoever spoke first."""
    served = (move.segment.speaker for move in moves[:4] if not Persons.of(move.segment).serves)
    return query.participants[0] if query.participants else next(served, alias_at(0))


def _proved(query: Hypothesis, claims: Sequence[Commitment], patterns: Patterns) -> Iterator[Binding]:
    by_goal = [_supports(goal, claims, patterns) for goal in goals_of(query.graph)]
    wanted = {match[0] for match in VARIABLE.finditer(query.text)}
    for supports in islice(product(*by_goal), _MOST_COMBINATIONS) if by_goal else ():
        proof = reduce(Proof.then, (support.proof for support in supports))
        probability = prod(support.probability for support in supports)
        values = dict(proof.bindings)
        if proof.probability and probability > _LEAST and values.keys() == wanted:
            phrases = {
                name[1:]: _phrase(values[name], name, query) for name in sorted(wanted, key=query.text.index)
            }
            yield Binding(
                phrases, probability, max((support.claim for support in supports), key=lambda c: c.move)
            )


def _supports(goal: Expression, claims: Sequence[Commitment], patterns: Patterns) -> list[Support]:
    facts = Facts(_relevant(goal, claims, patterns), patterns)
    found = [
        support
        for support in facts.supports(goal)
        if support.probability > _LEAST
        and all(
            is_of_type(name, value.phrase, value.word, value.pos) for name, value in support.proof.bindings
        )
    ]
    found = _latest_names(goal, found)[:_MOST_VALUES]
    return [support for support in found if not _is_denied_later(goal, support, facts)]


def _relevant(goal: Expression, claims: Sequence[Commitment], patterns: Patterns) -> list[Commitment]:
    """The claims worth parsing, latest first. A common cue cannot crowd out a rare one."""
    names = [part.word for part in goal.parts() if is_alias(part.word)]
    about = [claim for claim in reversed(claims) if all(name in claim.proposition.text for name in names)]
    words = {claim: words_in(claim.proposition.text) for claim in about}
    groups = [
        [claim for claim in about if not cues.isdisjoint(words[claim])] for cues in patterns.index.cues(goal)
    ]
    groups.append([claim for claim in about if patterns.may_apply(claim.proposition.text, own=True)])
    chosen = {claim for group in groups for claim in group[:_MOST_CLAIMS]}
    return [claim for claim in about if claim in chosen]


def _latest_names(goal: Expression, supports: list[Support]) -> list[Support]:
    """One lives in one town at a time, though it may be in a flat as well."""
    subject = goal.argument("subj")
    if not has_any([part.word for part in goal.parts()], "one_at_a_time") or (
        subject and subject.is_variable
    ):
        return supports
    named = [s for s in supports if all(value.pos in ("PROPN", "NUM") for _, value in s.proof.bindings)]
    return [
        support for support in supports if support not in named or support.claim.move == named[0].claim.move
    ]


def _is_denied_later(goal: Expression, support: Support, facts: Facts) -> bool:
    """Having bought a thing stays true after it is sold, but owning it does not."""
    denials = facts.supports(filled(goal, dict(support.proof.bindings), None).negated())
    return any(denial.claim.move > support.claim.move and denial.probability > _LEAST for denial in denials)


def _phrase(value: Expression, variable: str, query: Hypothesis) -> str:
    """Less what the query has before the variable: "a ?pet" gives "dog", and "to ?action" gives "go"."""
    phrase = _ASIDE.sub("", value.phrase)
    before = query.text[: query.text.index(variable)].lower()
    if value.is_event:
        return phrase.removeprefix("to ")
    return _ARTICLE.sub("", phrase) if before.endswith((" a ", " an ", " the ")) else phrase
