"""How far a reasoner may rely on a claim, given who made it and how surely."""

from collections.abc import Collection

from sayso.discourse.state import Commitment
from sayso.english.aliases import is_alias
from sayso.language.graph import Graph

_HEARSAY = 0.45  # What one participant says of another is not yet that one's fact.
_UNDECIDED = 0.1  # A claim this near to even odds is no claim that its negation holds.


def participants_about(graph: Graph) -> list[str]:
    """Those that are the subjects of a sentence's main clauses."""
    arguments = (pair for root in graph.roots for pair in graph.arguments(root))
    return [term.name for role, term in arguments if role == "subj" and is_alias(term.name)]


def is_hearsay(speaker: str, about: Collection[str]) -> bool:
    """`about` holds the participants that the matter concerns, if any."""
    return bool(about) and speaker not in about


def credence(claim: Commitment, about: Collection[str]) -> tuple[float, float]:
    """The weights of a proof from the claim, and of one from its negation: 0.75 and 0.25 after "probably"."""
    trust = _HEARSAY if is_hearsay(claim.owner, about) else 1.0
    doubt = 1 - claim.probability if abs(claim.probability - 0.5) > _UNDECIDED else 0.0
    return trust * claim.probability, trust * doubt
