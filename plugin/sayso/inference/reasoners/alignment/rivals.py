"""Find a competing value: "on Friday" where the hypothesis has "on Monday"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sayso.inference.reasoners.alignment.checks import SentenceMatch
from sayso.inference.reasoners.alignment.scene import ClaimStatus, Node, View
from sayso.inference.reasoners.alignment.terms import ALIGNED, Aligner, is_numeric, is_value
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS

_TELLING = 0.3  # Lighter words have no rivals.
_NEAR = 0.2
_SAID = 0.8


class Rival(NamedTuple):
    strength: float
    ours: Node
    theirs: Node
    view: View
    cosine: float
    same_head: bool


def rival_in(match: SentenceMatch, aligner: Aligner) -> Rival | None:
    """Of a word that the match's move and the answers to it lack, among their other words."""
    source = match.view.move

    def is_near(view: View) -> bool:
        return view.move is source or view.move.responds_to == source.index

    def is_said(node: Node) -> bool:
        return any(
            link.probability >= _SAID and link.view and is_near(link.view) for link in aligner.links[node]
        )

    return _strongest([node for node in aligner.weights if not is_said(node)], aligner, is_near)


def successor_of(match: SentenceMatch, aligner: Aligner) -> Rival | None:
    """Of a word that the sentence has, in what its speaker went on to say."""
    source = match.view.move
    said = [node for node, link in match.links.items() if link.probability >= _SAID and node.pos != "VERB"]

    def is_later(view: View) -> bool:
        return view.move.index > source.index and (
            match.is_hearsay or view.move.segment.speaker == source.segment.speaker
        )

    return _strongest(said, aligner, is_later)


def _strongest(nodes: list[Node], aligner: Aligner, admits: Callable[[View], bool]) -> Rival | None:
    named = {node.word for node in aligner.links}
    places = [
        (other, view)
        for view in aligner.scene.views
        if view.status is not ClaimStatus.ENDED and admits(view)
        for other in view.nodes
        if other.word not in named and other.word in aligner.columns and other.word not in PSEUDO_ALIGNMENTS
    ]
    rivals = (
        rival
        for node in nodes
        if aligner.weights[node] >= _TELLING
        for rival in _rivals(node, places, aligner)
    )
    return max(rivals, key=lambda rival: rival.strength, default=None)


def _rivals(node: Node, places: list[tuple[Node, View]], aligner: Aligner) -> Iterator[Rival]:
    heads = (
        {link.node.word for link in aligner.links[node.parent] if link.probability >= ALIGNED}
        if node.parent
        else set()
    )
    for other, view in places:
        cosine = aligner.cosines[node][aligner.columns[other.word]]
        likeness = 0.9 if are_like_values(node, other) else min(cosine, 0.8)
        if likeness > _NEAR:
            same_head = other.parent is not None and other.parent.word in heads
            place = 0.4 + 0.2 * ((other.pos == node.pos) + same_head + (other.role == node.role))
            yield Rival(likeness * place, node, other, view, cosine, same_head)


def are_like_values(one: Node, other: Node) -> bool:
    return is_value(one) and is_value(other) and is_numeric(one) == is_numeric(other)
