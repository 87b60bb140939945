"""The join table and the projections, against what they mean for sets."""

from itertools import combinations, product

from sayso.inference.reasoners.natural_logic.relations import DOWNWARD, Context, Relation

WORLD = frozenset(range(5))
SETS = [frozenset(members) for size in range(1, len(WORLD)) for members in combinations(WORLD, size)]


def relation(x, y):
    if x <= y or x >= y:
        return Relation("≡" if x == y else "⊏" if x < y else "⊐")
    return Relation("#‿|^"[2 * x.isdisjoint(y) + (x | y == WORLD)])


def test_a_join_is_the_one_relation_that_sets_allow():
    allowed = {}
    for x, y, z in product(SETS, repeat=3):
        allowed.setdefault((relation(x, y), relation(y, z)), set()).add(relation(x, z))
    assert len(allowed) == 49
    for (first, second), results in allowed.items():
        assert first.then(second) is (results.pop() if len(results) == 1 else Relation.INDEPENDENCE)


def test_negation_projects_as_complement_does():
    negated = Context().under("not", DOWNWARD)
    for x, y in product(SETS, repeat=2):
        assert negated.project(relation(x, y)) is relation(WORLD - x, WORLD - y)
        assert negated.under("not", DOWNWARD).project(relation(x, y)) is relation(x, y)
