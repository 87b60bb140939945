"""What the discourse stage records. All text here uses aliases."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sayso.english.syntax import Sentence, parse, parse_all
from sayso.language.clauses import clauses_of
from sayso.language.graph import Graph
from sayso.language.segment import Segment


@dataclass(slots=True, eq=False)
class Proposition:
    """A self-contained sentence in the third person. It is parsed only when something needs that."""

    text: str
    probability: float = 1.0  # That this is what the utterance meant.
    _sentence: Sentence | None = field(default=None, repr=False)
    _graph: Graph | None = field(default=None, repr=False)

    @property
    def sentence(self) -> Sentence:
        if self._sentence is None:
            self._sentence = parse(self.text)
        return self._sentence

    @property
    def graph(self) -> Graph:
        if self._graph is None:
            self._graph = clauses_of(self.sentence)
        return self._graph

    def drop_parse(self) -> None:
        self._sentence = self._graph = None


@dataclass(frozen=True, slots=True, eq=False)
class Commitment:
    """One plain claim that a participant stands behind, from the move that holds it."""

    owner: str
    proposition: Proposition
    probability: float  # That the claim is true: 0.75 after "probably", 0.25 after "unlikely".
    move: int


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """An utterance in its dialogue. It never changes: a later move records what it ends."""

    segment: Segment
    readings: tuple[Proposition, ...]  # Most probable first; none for "uh-huh".
    commitments: tuple[Commitment, ...]
    responds_to: int | None  # The question, offer or statement that it answers or reacts to.
    refers_to: tuple[int, ...]  # The moves that hold the referents of its pronouns.
    ends: tuple[Commitment, ...]  # What it explicitly corrects or withdraws.

    @property
    def index(self) -> int:
        return self.segment.index

    @property
    def meaning(self) -> Sequence[Proposition]:
        """What the reasoners read of it: its claims, or else its reading."""
        return [claim.proposition for claim in self.commitments] or self.readings[:1]

    def may_reply_to(self, earlier: Move) -> bool:
        """Whether it can be taken as another speaker's reply to that move, though no rule says that it is."""
        mine, theirs = self.segment, earlier.segment
        if mine.speaker == theirs.speaker or not mine.thread_start <= theirs.turn.index < mine.turn.index:
            return False
        is_next = mine.turn.index == theirs.turn.index + 1
        return is_next or self.responds_to == earlier.index or not theirs.act.is_question


def parse_ahead(moves: Iterable[Move]) -> None:
    """Parse what the reasoners will read, in one quick batch."""
    read = (proposition for move in moves for proposition in move.meaning)
    if waiting := [proposition for proposition in dict.fromkeys(read) if proposition._sentence is None]:
        for proposition, sentence in zip(waiting, parse_all([p.text for p in waiting]), strict=True):
            proposition._sentence, proposition._graph = sentence, clauses_of(sentence)
