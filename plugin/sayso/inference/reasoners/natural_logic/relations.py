"""The seven relations between meanings, how they pass through a context, and how they join."""

from __future__ import annotations

from typing import NamedTuple

from sayso.labels import Name


class Relation(Name):
    EQUIVALENCE = "≡"  # couch, sofa
    FORWARD = "⊏"  # crow, bird
    REVERSE = "⊐"  # bird, crow
    NEGATION = "^"  # able, unable
    ALTERNATION = "|"  # cat, dog
    COVER = "‿"  # over 10, under 20
    INDEPENDENCE = "#"  # hungry, hippo

    def then(self, following: Relation) -> Relation:
        """The join: how x relates to z, if x relates so to y, and y relates to z by `following`."""
        return _JOINS[self, following]

    @property
    def entails(self) -> bool:
        return self in "≡⊏"

    @property
    def excludes(self) -> bool:
        return self in "^|"


# Rows and columns are in the order of `Relation`. A join that could be several relations counts as #.
_TABLE = (
    "≡⊏⊐^|‿#",
    "⊏⊏#||##",
    "⊐#⊐‿#‿#",
    "^‿|≡⊐⊏#",
    "|#|⊏#⊏#",
    "‿‿#⊐⊐##",
    "#######",
)
_JOINS = {
    (first, second): Relation(symbol)
    for first, row in zip(Relation, _TABLE, strict=True)
    for second, symbol in zip(Relation, row, strict=True)
}

UPWARD, FLAT, DOWNWARD = 1, 0, -1
_PROJECTIONS = {
    direction: dict(zip(Relation, map(Relation, row), strict=True))
    for direction, row in ((UPWARD, "≡⊏⊐^|‿#"), (DOWNWARD, "≡⊐⊏^‿|#"), (FLAT, "≡######"))
}


class Context(NamedTuple):
    """The monotonicity of a place in a sentence, and the operators that make it so."""

    direction: int = UPWARD
    operators: tuple[str, ...] = ()

    def under(self, operator: str, direction: int) -> Context:
        return Context(self.direction * direction, (*self.operators, operator))

    def project(self, relation: Relation) -> Relation:
        """How two sentences relate, if they differ only in two phrases here that relate so."""
        return _PROJECTIONS[self.direction][relation]
