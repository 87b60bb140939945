"""A proof: the edits from one claim to the hypothesis, in order, and the relation that they join to."""

from __future__ import annotations

from functools import reduce
from itertools import accumulate
from math import prod
from typing import NamedTuple

from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, gap
from sayso.inference.reasoners.natural_logic.events import stance_edits
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.phrases import deletions, insertions
from sayso.inference.reasoners.natural_logic.relations import DOWNWARD, FLAT, UPWARD, Relation
from sayso.inference.reasoners.natural_logic.roles import role_edits
from sayso.inference.reasoners.natural_logic.substitutions import substitutions

# What weakens the claim comes first, so that an exclusion is stated of the little that is left.
_ORDER = {relation: place for place, relation in enumerate(map(Relation, "≡⊏^|‿⊐#"))}
_SAME_THING = 0.75
_DIRECTIONS = {UPWARD: "upward", DOWNWARD: "downward", FLAT: "non-monotone"}
_MEANINGS = {
    Relation.EQUIVALENCE: "says the same as",
    Relation.FORWARD: "entails",
    Relation.REVERSE: "says less than",
    Relation.NEGATION: "is the negation of",
    Relation.ALTERNATION: "rules out",
    Relation.COVER: "leaves open",
    Relation.INDEPENDENCE: "is independent of",
}


class Derivation(NamedTuple):
    matching: Matching
    edits: list[AtomicEdit]
    relation: Relation
    confidence: float  # That each edit relates as it is taken to.
    coverage: float  # The share of the hypothesis's words that a related word of the claim stands behind.

    def steps(self) -> list[str]:
        joins = accumulate((edit.effect for edit in self.edits), Relation.then)
        lines = [
            f"{_described(edit)}; so far {joined}" for edit, joined in zip(self.edits, joins, strict=True)
        ]
        return [*lines, f"The claim {_MEANINGS[self.relation]} the hypothesis ({self.relation})."]


def derive(claim: MarkedSentence, hypothesis: MarkedSentence, owner: str) -> Derivation:
    """`owner` made the claim. The hypothesis must have a content word."""
    matching = Matching(claim, hypothesis)
    edits = [*substitutions(matching), *deletions(matching), *insertions(matching, owner)]
    places = [old.token.i for old, _ in matching.pairs()]
    reworded = len(edits) > 1 or places != sorted(places)
    edits += [*role_edits(matching, reworded), *stance_edits(matching)]
    edits.sort(key=lambda edit: (edit.link.kind == "negation", _ORDER[edit.effect]))
    relation = reduce(Relation.then, (edit.effect for edit in edits), Relation.EQUIVALENCE)
    links = (matching.links.get(word, gap("missing")) for word in hypothesis.content)
    covered = sum(link.relation is not Relation.INDEPENDENCE for link in links)
    confidence = prod(edit.link.confidence for edit in edits)
    if relation.excludes:  # An added detail may make it another thing: "a day pass", "an adult day pass".
        confidence *= _SAME_THING ** sum(edit.effect is Relation.REVERSE for edit in edits)
    return Derivation(matching, edits, relation, confidence, covered / len(hypothesis.content))


def _described(edit: AtomicEdit) -> str:
    phrases = " with ".join(f'"{phrase}"' for phrase in (edit.old, edit.new) if phrase)
    line = f"{edit.operation.capitalize()} {phrases}: {edit.link.kind} {edit.link.relation}"
    if not edit.context.operators:
        return line
    operators = " and ".join(f'"{operator}"' for operator in edit.context.operators)
    return f"{line}, which is {edit.effect} under {operators} ({_DIRECTIONS[edit.context.direction]})"
