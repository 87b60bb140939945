"""Hold the hypothesis against one sentence: polarity, context (thesis, 3.4 and 5.2) and subject."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass

from sayso.english.stance import REFUSING
from sayso.inference.reasoners.alignment.graph import PARTICIPANT, ClaimStatus, Node, PremiseSentence
from sayso.inference.reasoners.alignment.terms import Aligner, Counterpart
from sayso.inference.reasoners.claims import is_hearsay
from sayso.labels import Name
from sayso.language.graph import Mood, Tense

_ELSEWHERE = 0.6  # The weight of a counterpart in another sentence. Replies leave much unsaid.


class Subject(Name):
    """Whom a sentence is about, beside the hypothesis."""

    SAME = "same"
    UNCLEAR = "unclear"
    OTHER_THING = "other_thing"
    OTHER_PARTY = "other_party"


_SUBJECT_FIT = {Subject.SAME: 1.0, Subject.UNCLEAR: 0.8, Subject.OTHER_THING: 0.5, Subject.OTHER_PARTY: 0.2}


@dataclass(slots=True, eq=False)
class SentenceMatch:
    """The best counterparts that one sentence offers."""

    sentence: PremiseSentence
    links: dict[Node, Counterpart]
    anchor: Node  # The word of the hypothesis that it matches best.
    cover: float  # The share of the hypothesis that has counterparts, by the weight of its words.
    supports: dict[Node, float]  # For each word, from 0.1 if it is sorely missed to 1 if it is there.
    agreement: float  # From -1, every counterpart is denied or has the opposite polarity, to 1.
    subject: Subject
    context: Mood | None  # A non-monotonic context that the hypothesis does not share.
    is_hearsay: bool  # The hypothesis is about one participant, and this is another's word.

    def fit(self, but: Node | None = None) -> float:
        """That it says all that the hypothesis does, or the opposite, of the same subject."""
        supports = (support for node, support in self.supports.items() if node is not but)
        cover = min(1.0, 0.4 + self.cover + (but is not None) / 3)
        return _SUBJECT_FIT[self.subject] * cover * math.prod(supports)

    @property
    def rank(self) -> float:
        is_unsettled = self.sentence.status is not ClaimStatus.STANDING
        doubts = is_unsettled + self.is_hearsay + (self.context is not None) / 2
        return (self.cover + self.fit()) * (1 - 0.15 * doubts) + 0.01 * math.sqrt(self.sentence.move.index)


def matches_of(aligner: Aligner) -> list[SentenceMatch]:
    """One for each sentence with a counterpart of a content word. Best first; of two equals, the later."""
    offered: dict[PremiseSentence | None, dict[Node, Counterpart]] = defaultdict(dict)
    for node in aligner.weights:
        for link in aligner.links[node]:
            offered[link.sentence].setdefault(node, link)
    sentences = [sentence for sentence in reversed(aligner.graph.sentences) if sentence in offered]
    return sorted((_match(one, offered[one], aligner) for one in sentences), key=lambda match: -match.rank)


def _match(sentence: PremiseSentence, links: dict[Node, Counterpart], aligner: Aligner) -> SentenceMatch:
    weights, here = aligner.weights, {node: link.probability for node, link in links.items()}
    shares = {node: weights[node] * probability for node, probability in here.items()}
    # A verb carries the polarity and the mood; its arguments only inherit them.
    votes = {node: (share + 0.3 * (node.pos == "VERB")) * here[node] ** 2 for node, share in shares.items()}
    anchor = max(votes, key=votes.__getitem__)
    polarity = sum(vote if _agrees(node, links[node]) else -vote for node, vote in votes.items())
    supports = {
        node: 1 - 0.9 * weight * (1 - max(here.get(node, 0.0), _ELSEWHERE * aligner.probabilities[node]))
        for node, weight in weights.items()
    }
    return SentenceMatch(
        sentence,
        links,
        anchor,
        sum(shares.values()) / sum(weights.values()),
        supports,
        max(-1.0, min(1.0, 2 * polarity / sum(votes.values()))) * (2 * sentence.probability - 1),
        _subject(anchor, links[anchor].node, aligner),
        _context(anchor, links[anchor].node, sentence),
        is_hearsay(sentence.move.segment.speaker, aligner.about),
    )


def _agrees(node: Node, link: Counterpart) -> bool:
    if link.is_opposite:
        return node.positive != link.node.positive
    is_over = node.tense is not Tense.PAST and _is_former(link.node)
    return is_affirmed(node) == (is_affirmed(link.node) and not is_over)


def _is_former(node: Node) -> bool:
    """Whether it, or the event that it is an argument of, only used to hold."""
    heads = (node, *(head for _, head in node.governors))
    return any(part.word == "formerly" for head in heads for _, part in head.arguments)


def is_affirmed(node: Node) -> bool:
    """One who hates olives is negative about olives. The clause graph has already seen to "hates to cook"."""
    if node.pos == "VERB" or node.role == "subj":
        return node.positive
    return node.positive == REFUSING.isdisjoint((node.head_word, node.role))


def _context(ours: Node, theirs: Node, sentence: PremiseSentence) -> Mood | None:
    """A word outside any clause is asserted only if its move claims something."""
    if theirs.mood is None:
        return Mood.SUPPOSED if sentence.status is ClaimStatus.OPEN else None
    return None if theirs.mood in (Mood.ASSERTED, ours.mood) else theirs.mood


def _subject(ours: Node, theirs: Node, aligner: Aligner) -> Subject:
    one, other = ours.subjects, theirs.subjects
    if aligner.agreement(one, other) > 0:
        return Subject.SAME
    if not one or not other:
        return Subject.UNCLEAR
    if one[0].pos == PARTICIPANT:
        return Subject.OTHER_PARTY
    return Subject.UNCLEAR if "PRON" in (one[0].pos, other[0].pos) else Subject.OTHER_THING
