"""Score each clause of a hypothesis under the alignment, and multiply (thesis, 3.1.3, 3.3.2 and 6.3)."""

from __future__ import annotations

from dataclasses import dataclass

from sayso.inference.reasoners.alignment.graph import PROPERTY, Node
from sayso.inference.reasoners.alignment.model import ClauseModels, PathPattern
from sayso.inference.reasoners.alignment.paths import FARTHEST, distance, edge_of, path_between, type_of
from sayso.inference.reasoners.alignment.terms import ALIGNED, Aligner, Counterpart
from sayso.labels import Kind

_CLOSE = 0.6  # A term's counterparts are the links that are at least this likely, beside its best one.
_MOST_PAIRS = 4


@dataclass(frozen=True, slots=True)
class ScoredClause:
    """A relational clause of the hypothesis, with the path between its terms' closest counterparts."""

    head: Node
    role: str
    argument: Node
    pattern: PathPattern
    by_distance: float
    by_path: float

    def __str__(self) -> str:
        return f"{self.role}({self.head.name}, {self.argument.name})"


def distance_features(path: str) -> tuple[float, ...]:
    return distance(path) / FARTHEST, float(distance(path) == 1)


def relations_of(aligner: Aligner, kind: Kind, models: ClauseModels) -> list[ScoredClause]:
    """Those whose terms both have counterparts. The others have already failed with their terms."""
    counterparts = {node: _counterparts(aligner, node) for node in aligner.links}
    relations = []
    for head, ours in counterparts.items():
        for role, argument in head.arguments:
            if role != PROPERTY and ours and counterparts[argument]:
                start, goal, path = _closest(ours, counterparts[argument])
                types = "".join(map(type_of, (head, argument, start, goal)))
                orders = f"{head.index < argument.index:d}{start.index < goal.index:d}"
                pattern = PathPattern(path, f"{types}{edge_of(role)}{orders}{kind.value[0]}")
                scores = models.distances(distance_features(path)), models.paths.probability(pattern)
                relations.append(ScoredClause(head, role, argument, pattern, *scores))
    return relations


def _counterparts(aligner: Aligner, node: Node) -> list[Counterpart]:
    floor = max(ALIGNED, _CLOSE * aligner.probabilities[node])
    return [link for link in aligner.counterparts(node) if link.probability >= floor]


def _closest(starts: list[Counterpart], goals: list[Counterpart]) -> tuple[Node, Node, str]:
    pairs = [(start, goal) for start in starts[:_MOST_PAIRS] for goal in goals]
    # Two words of one sentence are nearly always closer than words of two.
    pairs.sort(key=lambda pair: pair[0].sentence is not pair[1].sentence)
    ends = [(start.node, goal.node) for start, goal in pairs[:_MOST_PAIRS]]
    found = [(start, goal, path_between(start, goal)) for start, goal in ends]
    return min(found, key=lambda each: distance(each[2]))
