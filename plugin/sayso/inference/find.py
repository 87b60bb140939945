"""Values for the variables of a query, from what stands in a dialogue."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice, product
from math import prod

from rapidfuzz.fuzz import partial_ratio_alignment

from sayso.discourse.persons import Persons
from sayso.discourse.state import Commitment, Move
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns import Patterns
from sayso.inference.patterns.expression import Expression, goals_of
from sayso.inference.patterns.library import words_in
from sayso.inference.patterns.prover import Proof
from sayso.inference.patterns.reasoner import Facts, Support
from sayso.inference.slots.filling import fill
from sayso.inference.slots.mentions import VALUE, mentions_in
from sayso.inference.slots.remarks import remarks_of
from sayso.inference.slots.slot import slots_of, type_of
from sayso.inference.slots.vocabulary import has_any, topics_in
from sayso.language.cast import alias_at
from sayso.language.clauses import VARIABLE
from sayso.models.lexicon import lexicon

_LEAST = 0.5
_MOST_CLAIMS = 200  # For one goal, the latest that have its words.
_MOST_COMBINATIONS = 200
_ALIKE = 80  # Out of 100: a value and the misspelling that it was corrected from.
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
    return [_as_spelt(found, moves[found.claim.move]) if moves else found for found in unique.values()]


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
    cues = patterns.cues(goal)
    relevant = (
        claim
        for claim in reversed(claims)
        if not cues.isdisjoint(words_in(claim.proposition.text))
        or patterns.may_apply(claim.proposition.text, own=True)
    )
    found = [
        support
        for support in Facts(islice(relevant, _MOST_CLAIMS), patterns).supports(goal)
        if support.probability > _LEAST and all(_is_of_type(*binding) for binding in support.proof.bindings)
    ]
    named = [
        support for support in found if all(v.pos in ("PROPN", "NUM") for _, v in support.proof.bindings)
    ]
    if (
        named
        and has_any([part.word for part in goal.parts()], "one_at_a_time")
        and goal.argument("subj") not in [part for part in goal.parts() if part.is_variable]
    ):
        latest = max(support.claim.move for support in named)
        return [support for support in found if support.claim.move == latest or support not in named]
    return found


def _is_of_type(variable: str, value: Expression) -> bool:
    """A pronoun is no answer, and a variable called ?city or ?date takes only such a thing."""
    wanted, written = type_of(variable), VALUE.search(value.phrase)
    kind = written.lastgroup if written else None
    is_when = kind in ("day", "time") or (
        value.pos == "NOUN" and lexicon().supersense(value.word, "NOUN") == "noun.time"
    )
    if value.pos == "PRON" or value.word in ("there", "here", "one") and value.pos != "NUM":
        return False
    if wanted in ("day", "time"):
        return is_when or value.pos in ("NUM", "PROPN")
    if wanted in ("number", "money"):
        return bool(kind) or any(letter.isdigit() for letter in value.phrase)
    if has_any([variable[1:]], "town_variables"):
        return not is_when and not _ARTICLE.match(value.phrase) or value.pos == "PROPN"
    return wanted != "place" or not is_when


def _phrase(value: Expression, variable: str, query: Hypothesis) -> str:
    """Less what the query has just before the variable: "a ?pet" gives "dog", and "to ?action" gives "leave"."""
    phrase = _ASIDE.sub("", value.phrase)
    before = query.text[: query.text.index(variable)].lower()
    if value.is_event:
        return phrase.removeprefix("to ")
    return _ARTICLE.sub("", phrase) if before.endswith((" a ", " an ", " the ")) else phrase


def _as_spelt(found: Binding, move: Move) -> Binding:
    said = move.segment.turn.cast.disguise(move.segment.text)
    return replace(found, values={name: _spelling(value, said) for name, value in found.values.items()})


def _spelling(value: str, said: str) -> str:
    """The whole words of `said` that the value was made from, if it was made from them."""
    place = partial_ratio_alignment(value.lower(), said.lower(), score_cutoff=_ALIKE)
    if value in said or place is None or len(value) > len(said) or len(said.lower()) != len(said):
        return value
    words = [
        word
        for word in re.finditer(r"\S+", said)
        if word.start() < place.dest_end and word.end() > place.dest_start
    ]
    written = said[words[0].start() : words[-1].end()].strip(".,;:!?") if words else value
    return (
        written
        if len(words) == len(value.split()) and re.sub(r"\D", "", written) == re.sub(r"\D", "", value)
        else value
    )
