"""Find a competing value: "on Friday" where the hypothesis has "on Monday"."""

from __future__ import annotations

from typing import NamedTuple

from sayso.inference.reasoners.alignment.checks import SentenceMatch
from sayso.inference.reasoners.alignment.graph import ClaimStatus, Node, PremiseSentence
from sayso.inference.reasoners.alignment.likeness import value_kind
from sayso.inference.reasoners.alignment.terms import ALIGNED, Aligner
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS

_LEAST_WEIGHT = 0.3  # Lighter words have no rivals.
_LEAST_STRENGTH = 0.15
_SAID = 0.8


class Rival(NamedTuple):
    strength: float  # Up to 1, for a like word in the same place.
    ours: Node
    theirs: Node
    sentence: PremiseSentence
    cosine: float
    same_head: bool
    is_like_value: bool  # Both are numbers, or both are names.


def rival_in(match: SentenceMatch, aligner: Aligner) -> Rival | None:
    """The strongest, among the words of the match's move and its answers, for a word that they lack."""
    source = match.sentence.move.index
    near = [one for one in aligner.graph.sentences if source in (one.move.index, one.move.responds_to)]
    lacking = [
        node
        for node, weight in aligner.weights.items()
        if weight >= _LEAST_WEIGHT
        and not any(link.probability >= _SAID and link.sentence in near for link in aligner.links[node])
    ]
    taken = {*(node.word for node in aligner.links), *PSEUDO_ALIGNMENTS}
    rivals = (
        _rival(node, other, sentence, aligner)
        for node in lacking
        for sentence in near
        if sentence.status is not ClaimStatus.ENDED
        for other in sentence.nodes
        if other.word in aligner.cosines[node] and other.word not in taken
    )
    strong = (rival for rival in rivals if rival.strength > _LEAST_STRENGTH)
    return max(strong, key=lambda rival: rival.strength, default=None)


def _rival(ours: Node, theirs: Node, sentence: PremiseSentence, aligner: Aligner) -> Rival:
    heads = (link for _, head in ours.governors for link in aligner.links[head])
    same_head = theirs.head_word in {link.node.word for link in heads if link.probability >= ALIGNED}
    cosine = aligner.cosines[ours][theirs.word]
    is_like_value = value_kind(ours) == value_kind(theirs) is not None
    place = 0.4 + 0.2 * ((theirs.pos == ours.pos) + same_head + (theirs.role == ours.role))
    likeness = 0.9 if is_like_value else min(cosine, 0.8)
    return Rival(likeness * place, ours, theirs, sentence, cosine, same_head, is_like_value)
