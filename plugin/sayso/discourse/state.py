"""What the discourse stage records. All text here uses aliases."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from sayso.english.sentences.assembly import tree_of
from sayso.english.sentences.statement import Statement
from sayso.english.syntax import Sentence, parse
from sayso.english.words import sentence_of
from sayso.language.clauses import clauses_of
from sayso.language.graph import Graph
from sayso.language.segment import Segment

_ONLY_TEXT = Statement((), 0, 0)


@dataclass(eq=False)
class Proposition:
    """A self-contained sentence in the third person. Its tree is made only when something needs that.

    A commitment's tree comes from its `statement`. Mere text, such as a joined reading, is parsed.
    """

    text: str
    probability: float = 1.0  # That this is what the utterance meant.
    statement: Statement = field(default=_ONLY_TEXT, repr=False)

    @classmethod
    def of(cls, statement: Statement) -> Proposition:
        return cls(sentence_of(statement.text), statement=statement)

    @cached_property
    def sentence(self) -> Sentence:
        return tree_of(self.statement) if self.statement.is_whole else parse(self.text)

    @cached_property
    def graph(self) -> Graph:
        return clauses_of(self.sentence)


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

    def may_reply_to(self, earlier: Move) -> bool:
        """Whether it can be taken as another speaker's reply to that move, though no rule says that it is."""
        mine, theirs = self.segment, earlier.segment
        if mine.speaker == theirs.speaker or not mine.thread_start <= theirs.turn.index < mine.turn.index:
            return False
        is_next = mine.turn.index == theirs.turn.index + 1
        return is_next or self.responds_to == earlier.index or not theirs.act.is_question
