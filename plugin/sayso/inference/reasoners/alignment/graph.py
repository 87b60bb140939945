"""The premise as one graph: its clauses, joined by the conversation's structure (thesis, 5.4.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sayso.discourse.state import Move
from sayso.english.aliases import is_alias
from sayso.english.syntax import Sentence
from sayso.english.syntax.tree import CONTENT
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Name
from sayso.language.clauses.stance import is_none
from sayso.language.graph import Graph, Mood, Tense, Term
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act
from sayso.language.text.voices import Voice

PARTICIPANT, UTTERANCE, PROPERTY = "PARTICIPANT", "UTTERANCE", "property"

_POLAR = (Act.YES_NO_QUESTION, Act.DECLARATIVE_YES_NO_QUESTION)


class ClaimStatus(Name):
    STANDING = "standing"
    ENDED = "ended"
    OPEN = "open"  # Said but not claimed, as a question is.


@dataclass(slots=True, eq=False)
class Node:
    """A term or a property. Its polarity, mood, tense and subjects are those of its event."""

    name: str
    word: str
    pos: str
    index: int = -1
    positive: bool = True
    mood: Mood | None = None
    tense: Tense | None = None
    subjects: list[Node] = field(default_factory=list, repr=False)
    parent: Node | None = field(default=None, repr=False)
    role: str = ""  # Its relation to `parent`.
    arguments: list[tuple[str, Node]] = field(default_factory=list, repr=False)
    governors: list[tuple[str, Node]] = field(default_factory=list, repr=False)

    @property
    def head_word(self) -> str:
        """The parent's word. Empty for the top of a clause."""
        return self.parent.word if self.parent else ""

    def attach(self, role: str, node: Node) -> None:
        self.arguments.append((role, node))
        node.governors.append((role, self))


@dataclass(slots=True, eq=False)
class PremiseSentence:
    """A claim, or the reading of a move that claims nothing."""

    move: Move
    parse: Sentence
    nodes: list[Node]
    status: ClaimStatus
    probability: float = 1.0


@dataclass(frozen=True, slots=True)
class PremiseGraph:
    sentences: list[PremiseSentence]
    utterances: dict[Move, Node]
    speakers: list[Node]
    # By each verb, the groups of acts that count as doing it.
    acts: dict[str, list[str]] = field(default_factory=PSEUDO_ALIGNMENTS.copy)

    @classmethod
    def of(cls, premise: Premise) -> PremiseGraph:
        """The structural representation: resolved sentences, under utterances that have speakers."""
        graph = cls([], {}, [])
        by_index: dict[int | None, Node] = {}
        previous = None
        for move in _usable(premise.moves):
            utterance = Node(move.segment.act.value, "", UTTERANCE)
            speaker = Node(move.segment.speaker, move.segment.speaker, PARTICIPANT)
            utterance.attach("speaker", speaker)
            if earlier := by_index.get(move.responds_to, previous):
                utterance.attach("follow", earlier)
            sentences = _sentences(move, premise)
            sentences[0].nodes += _left_out(move.segment, sentences)
            for node in (node for sentence in sentences for node in sentence.nodes if node.parent is None):
                utterance.attach("content", node)
            graph.sentences.extend(sentences)
            graph.speakers.append(speaker)
            graph.utterances[move] = by_index[move.index] = previous = utterance
        return graph


def _usable(moves: Sequence[Move]) -> Iterator[Move]:
    """Not another's words, nor a bare number after a yes/no question, which would pass for an answer."""
    polar = {move.index for move in moves if move.segment.act in _POLAR}
    for move in moves:
        is_stray = move.segment.is_code and not move.readings and move.responds_to in polar
        if move.segment.voice is Voice.OWN and not is_stray:
            yield move


def nodes_of(graph: Graph) -> list[Node]:
    """A node for each term of one sentence, and then one for each property."""
    nodes = {term: _node(term) for term in graph.terms}
    properties = []
    for clause in graph.clauses:
        head = nodes[clause.terms[0]]
        if len(clause.terms) == 2:
            head.attach(clause.predicate, nodes[clause.terms[1]])
        else:
            pos = "ADV" if head.pos == "VERB" else "ADJ"
            properties.append(Node(clause.predicate, clause.predicate, pos, head.index))
            head.attach(PROPERTY, properties[-1])
    for top in (nodes[term] for term in graph.events or graph.roots):
        top.subjects = [node for role, node in top.arguments if role == "subj"]
        _pass_stance_down(top)
    return [*nodes.values(), *properties]


def _node(term: Term) -> Node:
    if is_alias(term.name):
        return Node(term.name, term.name, PARTICIPANT, term.index)
    return Node(term.name, term.name.lower(), term.pos, term.index, term.positive, term.mood, term.tense)


def _pass_stance_down(top: Node) -> None:
    """Give each node below `top` its parent, and the stance of `top` unless it is an event itself."""
    reached = [top]
    for head in reached:
        for role, node in head.arguments:
            if node.parent is None and node is not top:
                node.parent, node.role = head, role
                if node.pos != "VERB":
                    node.positive = head.positive != (role in ("without", "instead of"))
                    node.mood, node.tense, node.subjects = head.mood, head.tense, head.subjects
                    reached.append(node)


def _sentences(move: Move, premise: Premise) -> list[PremiseSentence]:
    """At least one: the move's claims, or else its reading, or else its bare words."""
    claims = [
        PremiseSentence(
            move,
            claim.proposition.sentence,
            nodes_of(claim.proposition.graph),
            ClaimStatus.ENDED if claim in premise.ended else ClaimStatus.STANDING,
            claim.probability,
        )
        for claim in move.commitments
    ]
    readings = (PremiseSentence(move, r.sentence, nodes_of(r.graph), ClaimStatus.OPEN) for r in move.readings)
    return claims or [next(readings, PremiseSentence(move, move.segment.sentence, [], ClaimStatus.OPEN))]


def _left_out(segment: Segment, sentences: list[PremiseSentence]) -> list[Node]:
    """The speaker's content words that no sentence took in. They hang from the utterance itself."""
    taken = {token.lemma for sentence in sentences if sentence.nodes for token in sentence.parse}
    left = (token for token in segment.sentence if token.pos in CONTENT and token.lemma not in taken)
    return [Node(token.text, token.lemma, token.pos, positive=not is_none(token)) for token in left]
