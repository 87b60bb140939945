"""Align the terms of a hypothesis with those of the premise (thesis, 3.3.1 and 5.4.2)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from sayso.english.word_relations import listed_relation
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.alignment.graph import (
    PARTICIPANT,
    PROPERTY,
    Node,
    PremiseGraph,
    PremiseSentence,
    nodes_of,
)
from sayso.inference.reasoners.alignment.likeness import (
    STEM,
    TermLikeness,
    likeness_of,
    name_parts,
    value_kind,
)
from sayso.inference.reasoners.alignment.model import ClauseModels
from sayso.inference.reasoners.alignment.words import CUES, PSEUDO_ALIGNMENTS, act_shares
from sayso.inference.reasoners.claims import participants_about
from sayso.inference.reasoners.vectors import vectors
from sayso.language.text.frequencies import frequencies
from sayso.models.lexicon import lexicon

ALIGNED = 0.5  # From this probability on, a link counts as an alignment.

_NEAREST = 2  # WordNet is slow, so it is asked only about the words with the nearest vectors.
_NEAR = 0.25
_FUNCTION_WORDS = (PARTICIPANT, "PRON", "DET")
_MOST_MENTIONS = 6  # Of one word; the latest are kept.
_UNLIKE = TermLikeness()  # Of a participant or an utterance, which are not aligned by their words.


@dataclass(slots=True, eq=False)
class Counterpart:
    """A node of the premise that a term of the hypothesis may be aligned with."""

    node: Node
    sentence: PremiseSentence | None  # None for an utterance or its speaker.
    probability: float
    likeness: TermLikeness = _UNLIKE
    features: tuple[float, ...] = ()

    @property
    def is_opposite(self) -> bool:
        return self.likeness.antonym > max(0.2, self.likeness.synonym)


class HypothesisTerms:
    """What there is to align. `weights` holds the content words, by how much each says."""

    def __init__(self, hypothesis: Hypothesis) -> None:
        self.nodes = nodes = nodes_of(hypothesis.graph)
        self.weights = {node: _weight(node) for node in nodes if node.pos not in _FUNCTION_WORDS}
        self.about = participants_about(hypothesis.graph)[:1]
        self.related = {node: _related_words(node) for node in self.weights}


class Aligner:
    """The counterparts of each term, likeliest first and then latest.

    `links` holds words and speakers, and `pseudo` the utterances that an attitude's verb may stand for.
    `about` holds the participant that the hypothesis has for its subject, if it has one.
    """

    def __init__(self, terms: HypothesisTerms, graph: PremiseGraph, models: ClauseModels) -> None:
        self.graph, self._terms, self._models = graph, terms, models
        self.weights, self.about = terms.weights, terms.about
        self.mentions: dict[str, list[tuple[Node, PremiseSentence]]] = {}
        for sentence in reversed(graph.sentences):
            for node in sentence.nodes:
                self.mentions.setdefault(node.word, []).append((node, sentence))
        words = [word for word, found in self.mentions.items() if found[0][0].pos not in _FUNCTION_WORDS]
        rows = (vectors([node.word for node in self.weights]) @ vectors(words).T).tolist()
        self.cosines: dict[Node, dict[str, float]] = {
            node: dict(zip(words, row, strict=True)) for node, row in zip(self.weights, rows, strict=True)
        }
        self.links: dict[Node, list[Counterpart]] = {}
        # Verbs come last, since they are aligned through their arguments.
        for node in sorted(terms.nodes, key=lambda node: node.pos == "VERB"):
            self.links[node] = self._word_links(node) if node in self.weights else self._same_name(node)
        self.pseudo = {node: links for node in self.weights if (links := self._pseudo_links(node))}
        # That each node has a counterpart.
        self.probabilities = {node: _likeliest(self.counterparts(node)) for node in self.links}

    def counterparts(self, node: Node) -> list[Counterpart]:
        return [*self.links[node], *self.pseudo.get(node, ())]

    def agreement(self, ours: list[Node], theirs: list[Node]) -> float:
        """From -1, none of ours is aligned with one of theirs, to 1. It is 0 if one side is empty."""
        if not ours or not theirs:
            return 0.0
        links = (link for node in ours for link in self.links.get(node, ()) if link.node in theirs)
        return 2 * _likeliest(links) - 1

    def _same_name(self, node: Node) -> list[Counterpart]:
        said = [Counterpart(other, sentence, 1.0) for other, sentence in self.mentions.get(node.word, ())]
        return said + [Counterpart(one, None, 1.0) for one in self.graph.speakers if one.word == node.word]

    def _word_links(self, node: Node) -> list[Counterpart]:
        model, links = getattr(self._models, model_name(node)), []
        for word in self._candidates(node):
            mentions = self.mentions[word][:_MOST_MENTIONS]
            likeness = likeness_of(node, mentions[0][0], self.cosines[node][word], 1 - self.weights[node])
            for other, sentence in mentions:
                features = (
                    *(likeness if other.positive else likeness.negated()),
                    *self._consistency(node, other),
                )
                links.append(Counterpart(other, sentence, model(features), likeness, features))
        return sorted(links, key=lambda link: -link.probability)

    def _candidates(self, node: Node) -> list[str]:
        """The premise's words that are worth comparing with the node."""
        cosines, related = self.cosines[node], self._terms.related[node]
        nearest = sorted(cosines, key=cosines.__getitem__)[-_NEAREST:]
        return [
            word
            for word, cosine in cosines.items()
            if (word in nearest and cosine > _NEAR)
            or word[:STEM] == node.word[:STEM]
            or not related.isdisjoint(name_parts(word))
            or listed_relation(node.word, word)
        ]

    def _consistency(self, node: Node, other: Node) -> tuple[float, float]:
        """Whether two verbs' subjects and objects agree, or two other words' heads and roles."""
        if node.pos != "VERB":
            return float(node.head_word == other.head_word != ""), float(node.role == other.role)
        objects = ([part for role, part in verb.arguments if role != "subj"] for verb in (node, other))
        return self.agreement(node.subjects, other.subjects), self.agreement(*objects)

    def _pseudo_links(self, node: Node) -> list[Counterpart]:
        acts = self.graph.acts.get(node.word)
        if not acts or node.pos not in ("VERB", "ADJ"):
            return []
        speakers = [subject.word for subject in node.subjects]
        links = [
            Counterpart(utterance, None, sum(map(act_shares(move.segment).__getitem__, acts)))
            for move, utterance in reversed(self.graph.utterances.items())
            if move.segment.speaker in speakers
        ]
        return sorted(links, key=lambda link: -link.probability)


def model_name(node: Node) -> str:
    """Which of the `ClauseModels` scores the node."""
    return "verbs" if node.pos == "VERB" else "properties" if node.role == PROPERTY else "nouns"


def _likeliest(links: Iterable[Counterpart]) -> float:
    return max((link.probability for link in links), default=0.0)


def _related_words(node: Node) -> set[str]:
    """Worth comparing with it, however far off their vectors are."""
    words, word, pos = lexicon(), node.word, node.pos
    return {*name_parts(word), *words.synonyms(word, pos), *words.antonyms(word, pos)}


def _weight(node: Node) -> float:
    """How much a word says, up to 1: the rarer, the more. An attitude is often left unsaid."""
    if value_kind(node):
        return 1.0
    weight = min(1.0, max(0.1, (6.6 - frequencies().english.get(node.word, 4.0)) / 1.6))
    if node.word in PSEUDO_ALIGNMENTS and node.parent is None:
        return weight / 3
    return max(weight, 0.5) if node.word in CUES else weight
