"""Hold the hypothesis against one sentence: polarity, context (thesis, 3.4 and 5.2), subject and rival values."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sayso.inference.alignment.scene import PARTICIPANT, Node, Status, View
from sayso.inference.alignment.terms import ALIGNED, Aligner, Link, is_value
from sayso.inference.alignment.words import PSEUDO_ALIGNMENTS, REFUSING
from sayso.language.graph import Mood

_POSITIONS = 12  # How many of a word's nearest words may be its rival.


@dataclass(slots=True, eq=False)
class Match:
    """The best counterparts that one sentence offers."""

    view: View
    links: dict[Node, Link]
    cover: float  # The share of the hypothesis that has them, by the weight of its words.
    polarity: float  # From -1, every counterpart has the opposite polarity, to 1.
    subject: str  # How the subjects compare: see `_subjects`.
    anchor: Node  # The word of the hypothesis that it matches best.

    @property
    def rank(self) -> float:
        return self.cover + 0.15 * (self.subject == "same") - 0.1 * (self.view.status is Status.OPEN)

    @property
    def agreement(self) -> float:
        """The polarity, given how likely the speaker holds the sentence to be."""
        return self.polarity * (2 * self.view.probability - 1)

    @property
    def context(self) -> Mood | None:
        """The non-monotonic context that the counterpart stands in, unless the hypothesis shares it."""
        ours, theirs = self.anchor.mood or Mood.ASSERTED, self.links[self.anchor].node.mood
        if theirs in (None, ours, Mood.ASSERTED):
            return Mood.ASKED if self.view.status is Status.OPEN and ours is Mood.ASSERTED else None
        return theirs


class Rival(NamedTuple):
    """Another value in the place of one that the hypothesis names."""

    strength: float
    ours: Node
    theirs: Node
    view: View
    cosine: float
    same_head: bool


def matches_of(aligner: Aligner) -> list[Match]:
    """Best first; of two equals, the later."""
    offered: dict[View, dict[Node, Link]] = defaultdict(dict)
    for node in aligner.weights:
        for link in aligner.links[node]:
            if link.view:
                offered[link.view].setdefault(node, link)
    matches = [
        _match(view, offered[view], aligner) for view in reversed(aligner.scene.views) if view in offered
    ]
    return sorted(matches, key=lambda match: -match.rank)


def _match(view: View, links: dict[Node, Link], aligner: Aligner) -> Match:
    shares = {node: aligner.weights[node] * link.probability for node, link in links.items()}
    anchor = max(shares, key=shares.__getitem__)
    votes = {
        node: share * links[node].probability * (1 + (node.pos == "VERB")) for node, share in shares.items()
    }
    polarity = sum(vote if _agrees(node, links[node]) else -vote for node, vote in votes.items())
    cover = sum(shares.values()) / sum(aligner.weights.values())
    subject = _subjects(anchor.subject, links[anchor].node.subject, aligner)
    return Match(view, links, cover, polarity / sum(votes.values()), subject, anchor)


def _agrees(node: Node, link: Link) -> bool:
    if link.is_opposite:
        return node.positive != link.node.positive
    return is_affirmed(node) == is_affirmed(link.node)


def is_affirmed(node: Node) -> bool:
    """ "Hates olives" is negative about olives. The clause graph has already seen to "hates to cook"."""
    if node.pos == "VERB":
        return node.positive
    head = node.parent
    refused = head is not None and head.word in REFUSING and node.role != "subj"
    return node.positive != (refused or node.role in REFUSING)


def _subjects(ours: Node | None, theirs: Node | None, aligner: Aligner) -> str:
    if ours is None or theirs is None:
        return "none"
    if ours.pos == PARTICIPANT or theirs.pos == PARTICIPANT:
        if ours.pos == theirs.pos:
            return "same" if ours.word == theirs.word else "other_participant"
        if ours.pos != PARTICIPANT:
            return "participant_for_other"
        return "pronoun_for_participant" if theirs.pos == "PRON" else "other_for_participant"
    if any(link.node is theirs and link.probability >= ALIGNED for link in aligner.links[ours]):
        owners = {owner.word for node in (ours, theirs) if (owner := node.argument("poss"))}
        return "same" if len(owners) < 2 else "other_owner"
    return "pronoun" if theirs.pos == "PRON" else "other"


def rival_of(node: Node, aligner: Aligner, named: set[str]) -> Rival | None:
    """The likeliest competitor of `node` among the words that the hypothesis does not name."""
    if node.pos == "VERB" and node.word in PSEUDO_ALIGNMENTS:
        return None
    heads = (
        {link.node for link in aligner.links[node.parent] if link.probability >= ALIGNED}
        if node.parent
        else set()
    )
    heads |= {
        link.node.parent for link in aligner.links[node] if link.node.word == node.word and link.node.parent
    }
    head_words = {head.word for head in heads}
    best = None
    for cosine, word in aligner.nearest[node][:_POSITIONS]:
        if word in named:
            continue
        theirs, view = aligner.mentions[word][0]
        same_head = theirs.parent is not None and theirs.parent.word in head_words
        likeness = max(cosine, 0.6 * (is_value(node) and is_value(theirs)))
        strength = likeness * (
            0.4 + 0.2 * (theirs.pos == node.pos) + 0.2 * same_head + 0.2 * (theirs.role == node.role)
        )
        if best is None or strength > best.strength:
            best = Rival(strength, node, theirs, view, cosine, same_head)
    return best
