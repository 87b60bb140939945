"""The premise as one graph: its clauses, joined by the conversation's structure (thesis, 5.4.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sayso.discourse.state import Move
from sayso.english.aliases import is_alias
from sayso.english.stance import NEGATIONS
from sayso.english.syntax import Sentence
from sayso.english.syntax.tree import CONTENT
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Name
from sayso.language.graph import Graph, Mood, Sort, Tense, Term
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act
from sayso.language.text.voices import Voice

PARTICIPANT, UTTERANCE, PROPERTY = "PARTICIPANT", "UTTERANCE", "property"

_POLAR = (Act.YES_NO_QUESTION, Act.DECLARATIVE_YES_NO_QUESTION)
_MOST_NODES = 400  # Of one sentence. A run-on text must not make every question about it slow.


class ClaimStatus(Name):
    STANDING = "standing"
    ENDED = "ended"
    OPEN = "open"  # Said but not claimed, as a question is.


@dataclass(slots=True, eq=False)
class Node:
    """A term or a property. Its polarity, mood, tense and subject are those of its event."""

    name: str
    word: str
    pos: str
    index: int = -1
    number: float | None = None
    positive: bool = True
    mood: Mood | None = None
    tense: Tense | None = None
    subject: Node | None = field(default=None, repr=False)
    parent: Node | None = field(default=None, repr=False)
    role: str = ""  # Its relation to `parent`.
    arguments: list[tuple[str, Node]] = field(default_factory=list, repr=False)
    governors: list[tuple[str, Node]] = field(default_factory=list, repr=False)

    def argument(self, role: str) -> Node | None:
        for name, node in self.arguments:
            if name == role:
                return node
        return None

    def attach(self, role: str, node: Node) -> None:
        self.arguments.append((role, node))
        node.governors.append((role, self))


@dataclass(slots=True, eq=False)
class View:
    """One sentence of the premise."""

    move: Move
    sentence: Sentence
    nodes: list[Node]
    status: ClaimStatus
    probability: float = 1.0


@dataclass(frozen=True, slots=True)
class Scene:
    views: list[View]
    utterances: dict[Move, Node]
    speakers: list[Node]
    # By each verb, the groups of acts that count as doing it.
    acts: dict[str, list[str]] = field(default_factory=PSEUDO_ALIGNMENTS.copy)

    @classmethod
    def of(cls, premise: Premise) -> Scene:
        """The structural representation: resolved sentences, under utterances that have speakers."""
        scene = cls([], {}, [])
        by_index: dict[int | None, Node] = {}
        previous = None
        for move in _telling(premise.moves):
            utterance = Node(move.segment.act.value, "", UTTERANCE)
            speaker = Node(move.segment.speaker, move.segment.speaker, PARTICIPANT)
            utterance.attach("speaker", speaker)
            if earlier := by_index.get(move.responds_to, previous):
                utterance.attach("follow", earlier)
            views = list(_views(move, premise))
            views[0].nodes += _left_out(move.segment, views)
            for node in (node for view in views for node in view.nodes if node.parent is None):
                utterance.attach("content", node)
            scene.views.extend(views)
            scene.speakers.append(speaker)
            scene.utterances[move] = by_index[move.index] = previous = utterance
        return scene


def _telling(moves: Sequence[Move]) -> Iterator[Move]:
    """Not another's words, nor a bare number after a yes/no question, which would pass for an answer."""
    polar = {move.index for move in moves if move.segment.act in _POLAR}
    for move in moves:
        is_stray = move.segment.is_code and not move.readings and move.responds_to in polar
        if move.segment.voice is Voice.OWN and not is_stray:
            yield move


def nodes_of(graph: Graph) -> list[Node]:
    nodes = {term: _node(term) for term in graph.terms[:_MOST_NODES]}
    properties = []
    for clause in graph.clauses:
        head = nodes.get(clause.terms[0])
        if head and len(clause.terms) == 1:
            pos = "ADV" if head.pos == "VERB" else "ADJ"
            properties.append(Node(clause.predicate, clause.predicate, pos, head.index))
            head.attach(PROPERTY, properties[-1])
        elif head and clause.terms[1] in nodes:
            head.attach(clause.predicate, nodes[clause.terms[1]])
    events = [node for node in nodes.values() if node.pos == "VERB"]
    for event in events:
        event.subject = event.argument("subj")
    for top in events or [nodes[root] for root in graph.roots if root in nodes]:
        _hand_down(top)
    return [*nodes.values(), *properties]


def _node(term: Term) -> Node:
    if term.sort is Sort.EVENT:
        return Node(term.name, term.name, "VERB", term.index, None, term.positive, term.mood, term.tense)
    if is_alias(term.name):
        return Node(term.name, term.name, PARTICIPANT, term.index)
    pos = "NOUN" if term.pos == "VERB" else term.pos
    return Node(term.name, term.name.lower(), pos, term.index, term.number)


def _hand_down(top: Node) -> None:
    reached = [top]
    for head in reached:
        for role, node in head.arguments:
            if node.parent is None and node is not top:
                node.parent, node.role = head, role
                if node.pos != "VERB":
                    node.positive = head.positive != (role in ("without", "instead of"))
                    node.mood, node.tense, node.subject = head.mood, head.tense, head.subject
                    reached.append(node)


def _views(move: Move, premise: Premise) -> Iterator[View]:
    for claim in move.commitments:
        status = ClaimStatus.ENDED if claim in premise.ended else ClaimStatus.STANDING
        said = claim.proposition
        yield View(move, said.sentence, nodes_of(said.graph), status, claim.probability)
    if move.commitments:
        return
    if move.readings:
        yield View(move, move.readings[0].sentence, nodes_of(move.readings[0].graph), ClaimStatus.OPEN)
    else:
        yield View(move, move.segment.sentence, [], ClaimStatus.OPEN)


def _left_out(segment: Segment, views: list[View]) -> list[Node]:
    """The speaker's content words that no sentence took in. They hang from the utterance itself."""
    taken = {token.lemma for view in views if view.nodes for token in view.sentence.tokens}
    nodes, positive = [], True
    for token in segment.sentence.tokens[:_MOST_NODES]:
        positive = token.pos == "PUNCT" or (positive and token.lemma not in NEGATIONS)
        if token.pos in CONTENT and token.lemma not in taken and not is_alias(token.text):
            nodes.append(Node(token.text, token.lemma, token.pos, positive=positive))
    return nodes
