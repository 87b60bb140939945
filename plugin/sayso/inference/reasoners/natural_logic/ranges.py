"""How one quantity relates to another, as two ranges of values do."""

from math import inf

from sayso.english.quantities import JUST, Quantity
from sayso.inference.reasoners.natural_logic.relations import Relation


def compare(one: Quantity, other: Quantity) -> Relation | None:
    """None if the two do not measure the same thing."""
    if not one.is_comparable_with(other):
        return None
    low, high = one.in_units_of(other)
    gap = max(low, other.low) - min(high, other.high)
    whole = min(low, other.low), max(high, other.high)
    if whole == (other.low, other.high):
        return Relation.EQUIVALENCE if whole == (low, high) else Relation.FORWARD
    if whole == (low, high):
        return Relation.REVERSE
    is_exhaustive = whole == (-inf, inf)
    if gap > 0:
        return Relation.NEGATION if is_exhaustive and gap < 1.5 * JUST else Relation.ALTERNATION
    return Relation.COVER if is_exhaustive else Relation.INDEPENDENCE
