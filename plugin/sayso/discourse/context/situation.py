"""One part of an utterance in its context: what the rules test and their effects work on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sayso.discourse.context.gameboard import Gameboard, Reply, Said
from sayso.discourse.context.interpretation import Interpretation, hedged
from sayso.discourse.parts.cues import opening_kind
from sayso.discourse.parts.forms import is_elliptical, request_in, statement_in
from sayso.discourse.parts.part import UtterancePart
from sayso.discourse.questions.offers import offered_wish
from sayso.discourse.questions.options import Options
from sayso.discourse.questions.question import Question
from sayso.english.sentences.inversion import opens_question
from sayso.english.sentences.persons import Persons, readdressed
from sayso.english.sentences.phrases import is_phrase
from sayso.english.sentences.statement import Statement, as_wish, find_statement
from sayso.english.syntax.tree import SUBJECTS, first_conjunct
from sayso.english.values import kind_of, values
from sayso.english.words import Words, at, content, has_any, says, skip_adverbs, word
from sayso.language.segment import Segment

_LEANING = ("short_answer", "conjunct", "bare_modifier_phrase")
_FEW = 6  # Words.
_TURNS_BACK = 4  # How long ago a speaker's last move may be, for a correction to be linked to it.


class Pending(NamedTuple):
    """An open question, and its statement about whoever answers it."""

    question: Question
    statement: Statement


@dataclass
class Situation:
    part: UtterancePart
    segment: Segment
    persons: Persons
    board: Gameboard
    later: list[UtterancePart]  # The parts of this utterance that are still to come.
    rest_of_turn: str  # The start of what the speaker says in later utterances of this turn.

    @property
    def words(self) -> Words:
        return self.part.words

    @property
    def speaker(self) -> str:
        return self.segment.speaker

    @property
    def turn(self) -> int:
        return self.segment.turn.index

    @property
    def move(self) -> int:
        return self.segment.index

    @cached_property
    def shared_subject(self) -> Words:
        """The subject of the part before, if this one is only a predicate: "and work in York"."""
        verb, latest = at(self.words, skip_adverbs(self.words, 0)), self.latest
        has_subject = first_conjunct(verb.token.main_verb).child(*SUBJECTS)
        is_predicate = verb.is_finite and has_subject and "please" not in self.part.marks
        return latest.statement.subject if is_predicate and latest and latest.move == self.move else ()

    @cached_property
    def statement(self) -> Statement | None:
        if self.shared_subject:
            return as_wish(Statement.of(self.shared_subject, self.words))
        return statement_in(self.words, self.persons)

    @cached_property
    def request(self) -> Statement | None:
        return (
            None if self.shared_subject else request_in(self.words, self.persons, "please" in self.part.marks)
        )

    @property
    def sentence(self) -> Statement | None:
        """What a whole sentence says, be it an order or a statement."""
        return self.request or self.statement

    @cached_property
    def open_questions(self) -> list[Question]:
        return self.board.open_to(self.speaker, self.turn)

    @cached_property
    def open_question(self) -> Question | None:
        """The question that this part most probably answers."""
        questions = self.open_questions
        if self.part.reply:  # Two replies answer two questions in order.
            polar = [question for question in questions if question.kind == "polar"] or questions
            again = opening_kind(self.rest_of_turn) in ("yes", "no") or any(p.reply for p in self.later)
            return next(iter(polar if again else polar[::-1]), None)
        said = content(self.words) - {self.speaker.lower()}
        return max(
            reversed(questions),
            key=lambda question: len(said & content(question.words)),
            default=None,
        )

    @cached_property
    def all_pending(self) -> list[Pending]:
        """The open questions whose form was understood."""
        return [
            Pending(question, replace(asked, words=readdressed(asked.words, self.speaker)))
            for question in self.open_questions
            if (asked := question.statement)
        ]

    @cached_property
    def pending(self) -> Pending | None:
        """The open question, if its form was understood."""
        return next((each for each in self.all_pending if each.question is self.open_question), None)

    @property
    def polar(self) -> Pending | None:
        """The same, if it asks for a yes or a no."""
        return self.pending if self.pending and self.pending.question.kind == "polar" else None

    @property
    def options(self) -> Options | None:
        return self.pending.question.options if self.pending else None

    @property
    def recent_question(self) -> Pending | None:
        """The last question, answered or not, if it was put a moment ago and its form was understood."""
        last = self.board.last_question
        return (
            Pending(last, last.statement) if last and last.statement and self.turn - last.turn <= 2 else None
        )

    @property
    def followed(self) -> Words:
        """The open question, or else the statement just heard."""
        if self.open_question:
            return self.open_question.words
        return self.heard.statement.words if self.heard else ()

    @cached_property
    def heard(self) -> Said | None:
        """The claim that another speaker has only just made."""
        return next((said for said in reversed(self.board.said) if said.move == self.last_heard), None)

    @property
    def offered(self) -> Statement | None:
        return offered_wish(self.heard.statement, self.persons) if self.heard else None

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
        earliest = max(self.turn - 2, self.board.thread_start)
        fresh = (
            said for said in reversed(self.board.said) if said.move >= last_move and said.turn >= earliest
        )
        return next(fresh, None)

    @cached_property
    def own_reply(self) -> Reply | None:
        reply = self.board.replies.get(self.speaker)
        return reply if reply and reply.turn == self.turn else None

    @cached_property
    def own_claims(self) -> list[Said]:
        """The speaker's claims, latest first, with any that "scratch that" has only just withdrawn."""
        ended, withdrawn = self.board.ended_by, self.board.repair.withdrawn
        own = (said for said in reversed(self.board.said) if said.speaker == self.speaker)
        return [said for said in own if said.commitment not in ended or said.commitment in withdrawn]

    @property
    def correctable(self) -> list[Said]:
        """Those of them that a new value could go into. A denial has no value to replace."""
        return [said for said in self.own_claims if said.statement.positive]

    @cached_property
    def disputed(self) -> tuple[Statement, int] | None:
        """The positive statement that a new value would correct, and its move."""
        reply, heard = self.own_reply, self.heard
        if reply:
            old, target = reply.statement, reply.target
        elif self.polar:
            old, target = self.polar.statement, self.polar.question.move
        elif heard and not self.open_question:
            old, target = heard.statement, heard.move
        else:
            return None
        return (old, target) if old.positive else None

    @property
    def cue_words(self) -> tuple[str, ...]:
        return self.part.reply.said if self.part.reply else ()

    @property
    def own_last_move(self) -> int | None:
        move, turn = self.board.spoke.get(self.speaker, (None, 0))
        return move if self.turn - turn <= _TURNS_BACK else None

    def claiming(self, statement: Statement) -> Interpretation:
        """The speaker claims the statement, as surely as this part's hedge allows."""
        return hedged(statement, self.part.hedge)

    def replying(self, statement: Statement, positive: bool, target: int) -> Interpretation:
        """The speaker says yes or no to the statement, which is from the move `target`."""
        claim = statement.with_polarity(positive)
        kept = {"yet", "anymore"}.intersection(self.cue_words) - {claim.words[-1].said}
        shown = claim.extended(tuple(word(adverb, "RB") for adverb in kept))
        reply = Reply(statement, positive, target, self.turn)
        return Interpretation([shown.text], [(claim, 1.0)], responds_to=target, reply=reply)

    def asking(self, question: Question, target: int | None) -> Interpretation:
        readings = [question.reported(self.speaker).text] if question.report else []
        return Interpretation(readings, responds_to=target, raises=question)

    def building_on(self, statement: Statement, target: int) -> Interpretation:
        """The speaker claims a changed form of what the move `target` said or asked."""
        outcome = self.claiming(statement)
        outcome.responds_to = target
        outcome.restates = target == self.move or self.own_reply is not None
        outcome.settles = [question for question in self.open_questions if question.move == target]
        return outcome

    # The properties below are the conditions that rules.yml can test.

    @cached_property
    def shape(self) -> str:
        if not self.words:
            return "reply" if self.part.reply else "nothing"
        if opens_question(self.words) or (self.part.asked and not is_phrase(self.words)):
            return "question"
        if self.request:
            return "request"
        if self.statement:
            return "ellipsis" if is_elliptical(self.statement) else "statement"
        return "phrase" if is_phrase(self.words) else "other"

    @cached_property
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
        if has_any(self.words[:2], "wh_words"):
            return "wh"
        if self.part.conjunction or (self.nsu == "conjunct" and has_any(self.words, "additive")):
            return "conjunction"
        return "preposition" if at(self.words, 0).is_preposition else "none"

    @property
    def question(self) -> str:
        """The kind of the open question, where a polar one may be an offer or a leading negative."""
        if self.polar is None:
            return self.open_question.kind if self.open_question else "none"
        question, asked = self.polar
        return ("offer" if question.offer else "polar") if asked.positive else "negative"

    @property
    def after(self) -> str:
        """How the speaker has already replied in this turn."""
        return "nothing" if self.own_reply is None else "yes" if self.own_reply.positive else "no"

    @cached_property
    def repair(self) -> str:
        repair = self.board.repair
        if "repair" in self.part.marks or (repair.speaker, repair.turn) == (self.speaker, self.turn):
            return "explicit"
        contrasts = self.shape == "phrase" and says(self.words, "not", "instead")
        return "hinted" if contrasts or "second_thought" in self.part.marks else "none"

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
    def code(self) -> bool:
        """Whether the reply is only a number or a code, which a time or a sum is not."""
        return self.segment.is_code and kind_of(self.words) not in ("time", "day", "money", "ordinal")

    @cached_property
    def fragment(self) -> bool:
        """Whether the words may need what came before them to mean anything, and ask nothing."""
        if self.interrogative or not self.words:
            return False
        leans = self.nsu in _LEANING and find_statement(self.words) is None
        return self.shape == "phrase" or leans or self.words[0].said in ("because", "to", "while")

    @property
    def clipped(self) -> bool:
        """Whether the words are few and have no subject, as in "need a refund" and "hold that thought"."""
        return len(self.words) <= _FEW and not (self.shared_subject or find_statement(self.words))

    @property
    def valued(self) -> bool:
        return bool(values(self.words))
