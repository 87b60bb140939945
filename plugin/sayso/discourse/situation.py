"""One part of an utterance in its context: what the rules test, and what their effects return."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from sayso.discourse.cues import opening_kind
from sayso.discourse.forms import is_elliptical, request_in, statement_in
from sayso.discourse.gameboard import Gameboard, Reply, Said
from sayso.discourse.inversion import opens_question
from sayso.discourse.parts import Part
from sayso.discourse.persons import Persons, readdressed
from sayso.discourse.phrases import is_phrase, values
from sayso.discourse.questions import Question
from sayso.discourse.state import Commitment
from sayso.discourse.statement import Statement, as_wish
from sayso.discourse.words import LISTS, Words, content, has_any
from sayso.language.segment import Segment

TURNS_BACK = 4  # How far a correction with no figure or date in it may reach.
_TURN_TAIL = 2000  # Characters.


@dataclass(slots=True)
class Outcome:
    """What one part means, and how it changes the gameboard."""

    readings: list[str] = field(default_factory=list)  # Equally probable clauses, with no full stop.
    claims: list[tuple[Statement, float]] = field(default_factory=list)
    mentioned: Statement | None = None  # Put on the table, but not claimed.
    responds_to: int | None = None
    also: int | None = None  # A second move that it may be about.
    ends: list[Commitment] = field(default_factory=list)
    raises: Question | None = None
    settles: list[Question] = field(default_factory=list)
    reply: Reply | None = None
    restates: bool = False  # Its reading takes in that of the part before: "No, Thursday".
    repairs: bool = False  # What the speaker says next is a correction.

    def settling(self, question: Question) -> Outcome:
        self.responds_to, self.settles = question.move, [question]
        return self


@dataclass
class Situation:
    part: Part
    segment: Segment
    persons: Persons
    board: Gameboard
    later: list[Part]  # The parts of this utterance that are still to come.

    @property
    def words(self) -> Words:
        return self.part.words

    @property
    def speaker(self) -> str:
        return self.segment.speaker

    @property
    def turn(self) -> int:
        return self.segment.turn.index

    @cached_property
    def rest_of_turn(self) -> str:
        """The start of what the speaker goes on to say in later utterances of this turn."""
        tail, own = self.segment.turn.text[-_TURN_TAIL:], self.segment.text
        return tail.partition(own)[2][:40].strip() if own else ""

    @cached_property
    def statement(self) -> Statement | None:
        if self.part.shares_subject and self.latest and self.latest.move == self.segment.index:
            return as_wish(Statement.of(self.latest.statement.subject, self.words))
        return statement_in(self.words, self.persons) if self.words else None

    @cached_property
    def request(self) -> Statement | None:
        return (
            None
            if self.part.shares_subject
            else request_in(self.words, self.persons, "please" in self.part.marks)
        )

    @cached_property
    def open_questions(self) -> list[Question]:
        return self.board.open_to(self.speaker, self.turn)

    @cached_property
    def open_question(self) -> Question | None:
        """The question that this part most probably answers."""
        questions = self.open_questions
        if self.part.reply:
            polar = [question for question in questions if question.kind == "polar"] or questions
            in_order = any(part.reply for part in self.later) or opening_kind(self.rest_of_turn) in (
                "yes",
                "no",
                "unsure",
            )
            return (polar[0] if in_order else polar[-1]) if polar else None
        said = content(self.words) - {self.speaker.lower()}
        in_order = bool(self.rest_of_turn) and self.shape == "phrase"
        return max(
            questions if in_order else reversed(questions),
            key=lambda question: len(said & content(question.words)),
            default=None,
        )

    def as_asked(self, question: Question) -> Statement | None:
        """The question's statement, about whoever answers it."""
        asked = question.statement
        return asked and Statement(readdressed(asked.words, self.speaker), asked.start, asked.end)

    @cached_property
    def proposed(self) -> Statement | None:
        """The open question's statement."""
        return self.as_asked(self.open_question) if self.open_question else None

    @cached_property
    def heard(self) -> Said | None:
        """The statement that another speaker has only just made."""
        latest = next((said for said in reversed(self.board.said) if said.speaker != self.speaker), None)
        return latest if latest and latest.move == self.last_heard else None

    @cached_property
    def last_heard(self) -> int | None:
        moves = (
            m for who, (m, turn) in self.board.spoke.items() if who != self.speaker and self.turn - turn <= 1
        )
        return max(moves, default=None)

    @cached_property
    def latest(self) -> Said | None:
        """The last statement, by anyone, if nothing has been said since."""
        last_move = max((move for move, _ in self.board.spoke.values()), default=-1)
        said = self.board.said[-1] if self.board.said else None
        return said if said and said.move >= last_move and self.turn - said.turn <= 2 else None

    @cached_property
    def own_reply(self) -> Reply | None:
        reply = self.board.reply
        return reply if reply and (reply.speaker, reply.turn) == (self.speaker, self.turn) else None

    @property
    def cue_words(self) -> tuple[str, ...]:
        return self.part.reply.said if self.part.reply else ()

    @property
    def own_last_move(self) -> int | None:
        move, turn = self.board.spoke.get(self.speaker, (None, 0))
        return move if self.turn - turn <= TURNS_BACK else None

    @property
    def asks_back(self) -> bool:
        """Whether a fragment with no question mark is a request for clarification: "gross or net"."""
        is_either = any(w.said == "or" for w in self.words) and self.question != "choice"
        return self.statement is None and (is_either or self.nsu in ("clarification_ellipsis", "sluice"))

    # The properties below are the conditions that rules.yml can test.

    @cached_property
    def shape(self) -> str:
        if not self.words:
            return "reply" if self.part.reply else "nothing"
        is_inverted = opens_question(self.words) and not self.part.shares_subject
        if is_inverted or (self.part.asked and not is_phrase(self.words)):
            return "question"
        if self.request:
            return "request"
        if self.statement:
            return "ellipsis" if is_elliptical(self.statement) else "statement"
        return "phrase" if is_phrase(self.words) else "other"

    @property
    def cue(self) -> str:
        return self.part.reply.kind if self.part.reply else "none"

    @property
    def nsu(self) -> str:
        return str(self.segment.nsu or "none")

    @property
    def asked(self) -> bool:
        return self.part.asked

    @property
    def opener(self) -> str:
        first = self.words[0] if self.words else None
        if first and any(w.said in LISTS["question_words"] for w in self.words[:2]):
            return "wh"
        if self.part.conjunction or (self.nsu == "conjunct" and has_any(self.words, "additive")):
            return "conjunction"
        return "preposition" if first and first.is_preposition else "none"

    @property
    def question(self) -> str:
        """The kind of the open question, where a polar one may be an offer or a leading negative."""
        question = self.open_question
        if question is None:
            return "none"
        if question.kind == "polar" and question.statement and not question.statement.positive:
            return "negative"
        return "offer" if question.kind == "polar" and question.offer else question.kind

    @property
    def after(self) -> str:
        """How the speaker has already replied in this turn."""
        return "nothing" if self.own_reply is None else "yes" if self.own_reply.positive else "no"

    @property
    def repair(self) -> str:
        begun = (
            self.board.repair
            if self.board.repair and self.board.repair[:2] == (self.speaker, self.turn)
            else None
        )
        if "repair" in self.part.marks or (begun and (begun[2] or self.shape == "phrase")):
            return "explicit"
        contrasts = self.shape == "phrase" and any(w.said in ("not", "instead") for w in self.words)
        return "hinted" if begun or contrasts or "second_thought" in self.part.marks else "none"

    @property
    def alone(self) -> bool:
        return not self.later and not any(letter.isalnum() for letter in self.rest_of_turn)

    @property
    def interrogative(self) -> bool:
        return self.asked or self.shape == "question"

    @property
    def serving(self) -> bool:
        return self.persons.serves

    @property
    def last_part(self) -> bool:
        return not self.later and not self.rest_of_turn.lower().startswith(("but", "so", "wh", "how"))

    @property
    def valued(self) -> bool:
        return bool(values(self.words))
