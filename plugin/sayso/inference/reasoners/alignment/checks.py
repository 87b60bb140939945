"""Hold the hypothesis against one sentence: polarity, context (thesis, 3.4 and 5.2) and subject."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass

from sayso.english.stance import REFUSING
from sayso.inference.reasoners.alignment.scene import PARTICIPANT, ClaimStatus, Node, View
from sayso.inference.reasoners.alignment.terms import ALIGNED, Aligner, Counterpart
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS
from sayso.inference.reasoners.claims import is_hearsay
from sayso.labels import Name
from sayso.language.graph import Mood, Tense

_ELSEWHERE = 0.6  # What a counterpart in another sentence is worth. Replies leave much unsaid.


class Subject(Name):
    """Whom a sentence is about, beside the hypothesis."""

    SAME = "same"
    UNCLEAR = "unclear"
    OTHER_THING = "other_thing"
    OTHER_PARTY = "other_party"


_SUBJECT_WORTH = {Subject.SAME: 1.0, Subject.UNCLEAR: 0.8, Subject.OTHER_THING: 0.5, Subject.OTHER_PARTY: 0.2}


@dataclass(slots=True, eq=False)
class SentenceMatch:
    """The best counterparts that one sentence offers."""

    view: View
    links: dict[Node, Counterpart]
    anchor: Node  # The word of the hypothesis that it matches best.
    cover: float  # The share of the hypothesis that has counterparts, by the weight of its words.
    supports: dict[Node, float]  # How little each word stands in the way.
    agreement: float  # From -1, every counterpart is denied or has the opposite polarity, to 1.
    subject: Subject
    context: Mood | None  # A non-monotonic context that the hypothesis does not share.
    is_hearsay: bool  # The hypothesis is about one participant, and this is another's word.

    def fit(self, but: Node | None = None) -> float:
        """That it says all that the hypothesis does, or the opposite, of the same subject."""
        fit = _SUBJECT_WORTH[self.subject] * min(1.0, 0.4 + self.cover + (but is not None) / 3)
        for node, support in self.supports.items():
            fit *= 1.0 if node is but else support
        return fit

    @property
    def rank(self) -> float:
        doubts = (
            (self.view.status is not ClaimStatus.STANDING) + self.is_hearsay + (self.context is not None) / 2
        )
        return (self.cover + self.fit()) * (1 - 0.15 * doubts) + 0.01 * math.sqrt(self.view.move.index)


def matches_of(aligner: Aligner) -> list[SentenceMatch]:
    """Best first; of two equals, the later."""
    offered: dict[View, dict[Node, Counterpart]] = defaultdict(dict)
    for node in aligner.weights:
        for link in aligner.links[node]:
            if link.view:
                offered[link.view].setdefault(node, link)
    views = [view for view in reversed(aligner.scene.views) if view in offered]
    return sorted((_match(view, offered[view], aligner) for view in views), key=lambda match: -match.rank)


def _match(view: View, links: dict[Node, Counterpart], aligner: Aligner) -> SentenceMatch:
    weights = aligner.weights
    shares = {node: weights[node] * link.probability for node, link in links.items()}
    # A verb carries the polarity and the mood; its arguments only inherit them.
    votes = {
        node: (share + 0.3 * (node.pos == "VERB")) * links[node].probability ** 2
        for node, share in shares.items()
    }
    anchor = max(votes, key=votes.__getitem__)
    polarity = sum(vote if _agrees(node, links[node]) else -vote for node, vote in votes.items()) / sum(
        votes.values()
    )
    supports = {}
    for node, weight in weights.items():
        here = links[node].probability if node in links else 0.0
        supports[node] = 1 - 0.9 * weight * (1 - max(here, _ELSEWHERE * aligner.probabilities[node]))
    return SentenceMatch(
        view,
        links,
        anchor,
        sum(shares.values()) / sum(weights.values()),
        supports,
        max(-1.0, min(1.0, 2 * polarity)) * (2 * view.probability - 1),
        Subject.OTHER_PARTY
        if _has_other_owner(links)
        else _subject(anchor, links[anchor].node, view, aligner),
        _context(anchor, links[anchor].node, view),
        is_hearsay(view.move.segment.speaker, aligner.about),
    )


def _agrees(node: Node, link: Counterpart) -> bool:
    if link.is_opposite:
        return node.positive != link.node.positive
    is_over = node.tense is not Tense.PAST and _is_former(link.node)
    return is_affirmed(node) == (is_affirmed(link.node) and not is_over)


def _is_former(node: Node) -> bool:
    event = node if node.pos == "VERB" else node.parent
    return event is not None and any(argument.word == "formerly" for _, argument in event.arguments)


def is_affirmed(node: Node) -> bool:
    """One who hates olives is negative about olives. The clause graph has already seen to "hates to cook"."""
    if node.pos == "VERB":
        return node.positive
    refused = node.parent is not None and node.parent.word in REFUSING and node.role != "subj"
    return node.positive != (refused or node.role in REFUSING)


def _context(ours: Node, theirs: Node, view: View) -> Mood | None:
    mood = theirs.mood or Mood.ASSERTED
    if mood is Mood.ASSERTED:
        is_doubtful = view.status is ClaimStatus.OPEN and theirs.mood is None
        return Mood.SUPPOSED if is_doubtful else None
    return None if mood is ours.mood else mood


def _subject(ours: Node, theirs: Node, view: View, aligner: Aligner) -> Subject:
    inner = _compare(ours.subject, theirs.subject, aligner)
    holder, their_holder = _top(ours), _top(theirs).subject
    if holder is ours or holder.word not in PSEUDO_ALIGNMENTS or not aligner.protagonist:
        return inner
    # An attitude is its holder's only if the holder spoke, or is said to have it.
    if aligner.protagonist not in (view.move.segment.speaker, their_holder and their_holder.word):
        return Subject.OTHER_PARTY
    is_about_holder = (
        ours.subject is holder.subject and their_holder and their_holder.word == aligner.protagonist
    )
    return Subject.SAME if is_about_holder else inner


def _has_other_owner(links: dict[Node, Counterpart]) -> bool:
    owners = (
        (node.argument("poss"), link.node.argument("poss"))
        for node, link in links.items()
        if link.probability >= ALIGNED
    )
    return any(
        ours and theirs and ours.pos == PARTICIPANT and theirs.pos != "PRON" and ours.word != theirs.word
        for ours, theirs in owners
    )


def _top(node: Node) -> Node:
    for _ in range(8):  # Relative clauses make circles.
        node = node.parent or node
    return node


def _compare(ours: Node | None, theirs: Node | None, aligner: Aligner) -> Subject:
    if ours is theirs:  # Two passives.
        return Subject.SAME
    if ours is None or theirs is None:
        return Subject.UNCLEAR
    if ours.pos == PARTICIPANT:
        return Subject.SAME if ours.word == theirs.word else Subject.OTHER_PARTY
    if theirs.pos == PARTICIPANT:
        return Subject.OTHER_THING if ours.pos != "PROPN" else Subject.OTHER_PARTY
    if any(link.node is theirs and link.probability >= ALIGNED for link in aligner.links[ours]):
        return Subject.SAME
    return Subject.UNCLEAR if "PRON" in (ours.pos, theirs.pos) else Subject.OTHER_THING
