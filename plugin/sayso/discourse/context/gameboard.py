"""The dialogue state of Dragone and Lison: questions under discussion, focal constituents, commitments."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from sayso.discourse.context.reference import Focus
from sayso.discourse.questions.question import Question
from sayso.discourse.state import Commitment
from sayso.english.sentences.gist import gist_of
from sayso.english.sentences.statement import Statement
from sayso.english.words import Words, content

_OPEN_QUESTIONS = 6
_TURNS_OPEN = 7  # Long enough for three rounds of clarification.
_STATEMENTS_IN_REACH = 24


@dataclass(frozen=True, slots=True, eq=False)
class Said:
    """A recent claim, in a form that a later fragment can still change."""

    statement: Statement
    speaker: str
    move: int
    turn: int
    commitment: Commitment


class Unfinished(NamedTuple):
    """A statement that broke off before its last word."""

    statement: Statement
    speaker: str
    move: int
    turn: int


@dataclass(frozen=True, slots=True)
class Reply:
    """A yes or a no, which the words after it may add to: "No. Thursday."."""

    statement: Statement
    positive: bool
    target: int
    turn: int


class Repair(NamedTuple):
    """A correction that has begun, and whose new value is still to come."""

    speaker: str
    turn: int
    withdrawn: list[Commitment]  # By "scratch that". The new value may yet go into one of them.


NO_REPAIR = Repair("", -1, [])


class Moment(NamedTuple):
    move: int
    turn: int


class Gameboard:
    """Only the commitments grow with the dialogue, and they are looked up, never scanned."""

    def __init__(self) -> None:
        self.questions: deque[Question] = deque(maxlen=_OPEN_QUESTIONS)  # The topmost is last.
        self.focus = Focus()
        self.said: deque[Said] = deque(maxlen=_STATEMENTS_IN_REACH)
        self.ended_by: dict[Commitment, int] = {}
        self.turn_opened = 0  # The first move of the current turn.
        self.thread_start = 0  # The turn after the latest one that could not be read.
        self.unfinished: Unfinished | None = None
        self.last_question: Question | None = None
        self.replies: dict[str, Reply] = {}  # Each speaker's last yes or no.
        self.repair = NO_REPAIR
        self.spoke: dict[str, Moment] = {}  # Each speaker's last move with content.
        self.companions: dict[str, Words] = {}  # Who else each speaker's "we" stands for.
        self._by_gist: dict[int, list[tuple[Commitment, bool]]] = {}  # With polarity, by hash of gist.

    def open_to(self, speaker: str, turn: int) -> list[Question]:
        """The questions of the latest turn that the speaker has yet to answer, in the order asked."""
        waiting = [
            question
            for question in self.questions
            if speaker != question.asker and speaker not in question.answered_by
            if turn - question.turn <= (2 if question.answered_by else _TURNS_OPEN)
        ]
        return [question for question in waiting if question.turn == waiting[-1].turn]

    def close(self, speaker: str) -> None:
        """The speaker has moved on from the questions that were put to them."""
        for question in self.questions:
            if question.asker != speaker:
                question.answered_by.add(speaker)

    def start_thread(self, turn: int) -> None:
        """Something unknown was said before this turn, so nothing earlier waits for a reply."""
        self.thread_start = turn
        self.questions.clear()
        self.last_question = self.unfinished = None
        self.replies.clear()

    def ask(self, question: Question) -> None:
        """A new question takes the place of those that its asker put in earlier turns."""
        kept = [q for q in self.questions if q.asker != question.asker or q.turn == question.turn]
        self.questions.clear()
        self.questions.extend((*kept, question))
        self.last_question = question

    def drop_polar_questions(self, asker: str, before: int) -> None:
        kept = (q for q in self.questions if q.asker != asker or q.turn >= before or q.kind != "polar")
        self.questions = deque(kept, _OPEN_QUESTIONS)

    def record(self, said: Said) -> None:
        self.said.append(said)
        claims = self._by_gist.setdefault(hash(gist_of(said.statement)), [])
        claims.append((said.commitment, said.statement.positive))

    def overturned_by(self, statement: Statement, speaker: str, probability: float) -> list[Commitment]:
        """The claims, standing or not, that this one negates or repeats with another degree of belief."""
        about_speaker = statement.is_about(speaker)
        claims = self._by_gist.get(hash(gist_of(statement)), [])
        del claims[:-_STATEMENTS_IN_REACH]
        found = [
            claim
            for claim, positive in claims
            if (claim.owner == speaker and claim.probability != probability)
            or (positive != statement.positive and (claim.owner == speaker or about_speaker))
        ]
        if not statement.positive and probability == 1:
            found += self._narrower_than(statement, speaker)
        return list(dict.fromkeys(found))

    def _narrower_than(self, denial: Statement, speaker: str) -> list[Commitment]:
        """ "I do not want a table" also ends "I want a table for two"."""
        gist, denied = gist_of(denial), content(denial.words)
        if len(content(denial.predicate)) < 2:
            return []
        return [
            said.commitment
            for said in self.said
            if said.statement.positive
            if said.speaker == speaker or denial.is_about(speaker)
            if gist <= gist_of(said.statement)
            if denied.issuperset(w.lemma for w in said.statement.complement if w.is_verb)
        ]
