"""Long-distance relations: the shortest path between two nodes, as a pattern (thesis, 6.1.2 and 7.2)."""

from sayso.inference.reasoners.alignment.graph import PROPERTY, UTTERANCE, Node

FARTHEST = 6  # Edges. Anything farther off counts as not connected.

_TYPES = {"VERB": "V", UTTERANCE: "U"}
# One letter an edge: the first on the way down to an argument, the second on the way up.
_EDGES = {
    "subj": "sS",
    "obj": "oO",
    "mod": "mM",
    PROPERTY: "mM",
    "count": "mM",
    "poss": "gG",
    "is": "ii",
    "adv": "aA",
    "speaker": "kK",
    "content": "cC",
    "follow": "fF",
}
_PREPOSITION = "pP"


def type_of(node: Node) -> str:
    return _TYPES.get(node.pos, "N")


def edge_of(role: str) -> str:
    return _EDGES.get(role, _PREPOSITION)[0]


def distance(path: str) -> int:
    return len(path) // 2 if path else FARTHEST + 1


def path_between(start: Node, goal: Node) -> str:
    """Such as "VoVsN", from a verb to the subject of its object. Empty if there is no path."""
    paths = {start: type_of(start)}
    frontier = [start]
    for node in frontier:
        path = paths[node]
        if goal in paths or len(path) > 2 * FARTHEST:
            break
        for direction, edges in enumerate((node.arguments, node.governors)):
            for role, other in edges:
                if other not in paths:
                    paths[other] = path + _EDGES.get(role, _PREPOSITION)[direction] + type_of(other)
                    frontier.append(other)
    return paths.get(goal, "")
