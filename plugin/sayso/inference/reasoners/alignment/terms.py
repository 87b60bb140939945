"""Align the terms of a hypothesis with those of the premise (thesis, 3.3.1 and 5.4.2)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from sayso.english.numbers import digits_in
from sayso.english.word_relations import are_derived, listed_relation, relate
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.alignment.model import ClauseModels
from sayso.inference.reasoners.alignment.scene import PARTICIPANT, PROPERTY, Node, Scene, View, nodes_of
from sayso.inference.reasoners.alignment.words import (
    ALIKE,
    CUES,
    PSEUDO_ALIGNMENTS,
    act_shares,
    valence_axis,
    vectors,
)
from sayso.language.text.frequencies import frequencies
from sayso.models.lexicon import lexicon

ALIGNED = 0.5  # From this probability on, a link counts as an alignment.

_NEAREST = 2  # WordNet is slow, so it is asked only about the words with the nearest vectors.
_NEAR = 0.25
_STEM = 4
_FUNCTION_WORDS = (PARTICIPANT, "PRON", "DET")
_MOST_MENTIONS = 6  # Of one word; the latest are kept.


class TermLikeness(NamedTuple):
    """How a word of the hypothesis resembles a word of the premise."""

    string: float = 0.0
    stem: float = 0.0
    acronym: float = 0.0
    name: float = 0.0
    synonym: float = 0.0
    hypernym: float = 0.0  # The hypothesis has the more general word.
    hyponym: float = 0.0
    antonym: float = 0.0
    wordnet: float = 0.0
    distributional: float = 0.0
    both_values: float = 0.0  # Two different names or numbers have like vectors, and are not the same.
    same_class: float = 0.0
    lightness: float = 0.0  # A light word such as "be" is easily left unsaid.

    def negated(self) -> TermLikeness:
        """Under a negation, it is the more general word that entails."""
        return self._replace(hypernym=self.hyponym, hyponym=self.hypernym)


_UNLIKE = TermLikeness()  # Of a participant or an utterance, which are not aligned by their words.


@dataclass(slots=True, eq=False)
class Counterpart:
    node: Node
    view: View | None  # None for an utterance or its speaker.
    probability: float
    likeness: TermLikeness = _UNLIKE
    features: tuple[float, ...] = ()

    @property
    def is_opposite(self) -> bool:
        return self.likeness.antonym > max(0.2, self.likeness.synonym)


class Target:
    """A hypothesis, as what there is to align."""

    def __init__(self, hypothesis: Hypothesis) -> None:
        self.nodes = nodes = nodes_of(hypothesis.graph)
        self.weights = {node: _weight(node) for node in nodes if node.pos not in _FUNCTION_WORDS}
        subjects = (node.subject for node in nodes if node.pos == "VERB" and node.parent is None)
        # The participant that the hypothesis is about, if there is one.
        self.about = [node.word for node in subjects if node and node.pos == PARTICIPANT][:1]
        self.related = {node: _related_words(node) for node in self.weights}


class Aligner:
    """`links` holds each hypothesis node's possible counterparts, likeliest first, then latest."""

    def __init__(self, target: Target, scene: Scene, inference: ClauseModels) -> None:
        self.scene, self._target, self._inference = scene, target, inference
        self.weights, self.about = target.weights, target.about
        self.protagonist = next(iter(self.about), None)
        self.mentions: dict[str, list[tuple[Node, View]]] = {}
        for view in reversed(scene.views):
            for node in view.nodes:
                self.mentions.setdefault(node.word, []).append((node, view))
        words = [word for word, found in self.mentions.items() if found[0][0].pos not in _FUNCTION_WORDS]
        self.columns = {word: column for column, word in enumerate(words)}
        words += [node.word for node in self.weights]
        rows = vectors(words)
        self.valences: dict[str, float] = dict(zip(words, (rows @ valence_axis()).tolist(), strict=True))
        cosines = rows[len(self.columns) :] @ rows[: len(self.columns)].T
        self.cosines: dict[Node, list[float]] = dict(zip(self.weights, cosines.tolist(), strict=True))
        self.links: dict[Node, list[Counterpart]] = {}
        # Verbs come last, since they are aligned through their arguments.
        for node in sorted(target.nodes, key=lambda node: node.pos == "VERB"):
            self.links[node] = self._word_links(node) if node in self.weights else self._same_name(node)
        self.pseudo = {node: links for node in self.weights if (links := self._pseudo_links(node))}
        # That each node has a counterpart.
        self.probabilities = {
            node: links[0].probability if links else 0 for node, links in self.links.items()
        }
        for node, links in self.pseudo.items():
            self.probabilities[node] = max(self.probabilities[node], links[0].probability)

    def _same_name(self, node: Node) -> list[Counterpart]:
        mentions = [Counterpart(other, view, 1.0) for other, view in self.mentions.get(node.word, ())]
        return mentions + [
            Counterpart(other, None, 1.0) for other in self.scene.speakers if other.word == node.word
        ]

    def _word_links(self, node: Node) -> list[Counterpart]:
        model, links = getattr(self._inference, model_name(node)), []
        for cosine, word in self._candidates(node):
            mentions = self.mentions[word][:_MOST_MENTIONS]
            likeness = _likeness(node, mentions[0][0], cosine, 1 - self.weights[node])
            for other, view in mentions:
                features = (
                    *(likeness if other.positive else likeness.negated()),
                    *self._consistency(node, other),
                )
                links.append(Counterpart(other, view, model(features), likeness, features))
        return sorted(links, key=lambda link: -link.probability)

    def _candidates(self, node: Node) -> list[tuple[float, str]]:
        stem = node.word[:_STEM]
        related, room = ((), 0) if node.word in self.mentions else (self._target.related[node], _NEAREST)
        found = []
        for cosine, word in sorted(zip(self.cosines[node], self.columns, strict=True), reverse=True):
            if (
                word[:_STEM] == stem
                or word in related
                or listed_relation(node.word, word)
                or _shares_name(node.word, word)
            ):
                found.append((cosine, word))
            elif room and cosine > _NEAR:
                found.append((cosine, word))
                room -= 1
        return found

    def _consistency(self, node: Node, other: Node) -> tuple[float, ...]:
        """Whether two verbs' subjects and objects agree, or two other words' heads."""
        if node.pos != "VERB":
            same_head = node.parent and other.parent and node.parent.word == other.parent.word
            return float(bool(same_head)), float(node.role == other.role)
        objects = [argument for role, argument in node.arguments if role != "subj"]
        return (
            self._agreement([node.subject] if node.subject else [], [other.subject] if other.subject else []),
            self._agreement(objects, [argument for role, argument in other.arguments if role != "subj"]),
        )

    def _agreement(self, ours: list[Node], theirs: list[Node]) -> float:
        """From -1, they differ, to 1. It is 0 if one side has none."""
        if not ours or not theirs:
            return 0.0
        links = [link for node in ours for link in self.links.get(node, ()) if link.node in theirs]
        return 2 * max([link.probability for link in links], default=0.0) - 1

    def _pseudo_links(self, node: Node) -> list[Counterpart]:
        acts = self.scene.acts.get(node.word)
        if not acts or not node.subject or node.pos not in ("VERB", "ADJ") or node.role == PROPERTY:
            return []
        links = [
            Counterpart(utterance, None, sum(map(act_shares(move.segment).__getitem__, acts)))
            for move, utterance in reversed(self.scene.utterances.items())
            if move.segment.speaker == node.subject.word
        ]
        return sorted(links, key=lambda link: -link.probability)


def _related_words(node: Node) -> set[str]:
    """Worth comparing with it, however far off their vectors are."""
    words, word, pos = lexicon(), node.word, node.pos
    return {*ALIKE.get(word, ()), *words.synonyms(word, pos), *words.antonyms(word, pos)}


def model_name(node: Node) -> str:
    """Which model of `Inference` scores the node."""
    return "verbs" if node.pos == "VERB" else "properties" if node.role == PROPERTY else "nouns"


def _weight(node: Node) -> float:
    """How much a word says: the rarer, the more."""
    if is_value(node):
        return 1.0
    weight = min(1.0, max(0.1, (6.6 - frequencies().english.get(node.word, 4.0)) / 1.6))
    if node.word in CUES:
        return max(weight, 0.5) if node.pos != "VERB" else weight / 3
    return weight / 3 if node.word in PSEUDO_ALIGNMENTS and node.parent is None else weight


def _likeness(ours: Node, theirs: Node, cosine: float, lightness: float) -> TermLikeness:
    one, other, pos = ours.word, theirs.word, ours.pos
    same_class = float(pos == theirs.pos)
    if one == other:
        return TermLikeness(
            1.0, 1.0, wordnet=1.0, distributional=1.0, same_class=same_class, lightness=lightness
        )
    shared = Prefix.similarity(one, other)
    stem = shared >= max(_STEM, 0.75 * min(len(one), len(other)))
    if is_numeric(ours) or is_numeric(theirs):
        return TermLikeness(
            name=float(digits_in(one) == digits_in(other) != ""), both_values=1.0, same_class=same_class
        )
    related = relate(other, one, pos)
    return TermLikeness(
        stem=float(stem or are_derived(one, pos, other)),
        acronym=float(_is_acronym(one, other)),
        name=float(_shares_name(one, other)),
        synonym=1.0 if other in ALIKE.get(one, ()) else related.same,
        hypernym=related.narrower,
        hyponym=related.broader,
        antonym=related.opposite,
        wordnet=lexicon().similarity(one, other, pos) * same_class,
        distributional=cosine,
        both_values=float(is_value(ours) and is_value(theirs)),
        same_class=same_class,
        lightness=lightness,
    )


def is_value(node: Node) -> bool:
    return node.pos == "PROPN" or is_numeric(node)


def is_numeric(node: Node) -> bool:
    return node.pos == "NUM" or node.word[:1].isdigit()


def _shares_name(one: str, other: str) -> bool:
    return not set(one.split()).isdisjoint(other.split()) or _is_acronym(one, other)


def _is_acronym(one: str, other: str) -> bool:
    return _initials(one) == other or _initials(other) == one


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word != "of") if " " in name else ""
