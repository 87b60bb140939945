"""The dialogue so far, one move for each utterance."""

from __future__ import annotations

from dataclasses import dataclass, field

from sayso.discourse.forms import statement_in
from sayso.discourse.gameboard import Gameboard, Said
from sayso.discourse.parts import parts_of
from sayso.discourse.persons import Persons, in_third_person
from sayso.discourse.rules import resolve
from sayso.discourse.situation import Outcome, Situation
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.discourse.statement import Statement
from sayso.discourse.words import LISTS, Words, at, inside, text_of, trimmed, words_of
from sayso.language.segment import Segment

_COMMITTING = 0.6  # A reading that is less probable than this commits nobody.


@dataclass(slots=True)
class _Draft:
    """A move, as its parts are resolved one by one."""

    readings: list[tuple[str, list[tuple[str, float]]]] = field(default_factory=list)  # A conjunction, and the
    commitments: list[Commitment] = field(default_factory=list)  # weighted readings of the part after it.
    responds_to: list[int] = field(default_factory=list)
    refers_to: list[int] = field(default_factory=list)
    ends: list[Commitment] = field(default_factory=list)
    is_plain: bool = True  # It has been nothing but statements that need no rewriting.


class Dialogue:
    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.board = Gameboard()
        self._answering: tuple[str, int] | None = None  # Who said something of their own, and in which turn.

    @property
    def ended_by(self) -> dict[Commitment, int]:
        """The move that ended each commitment that no longer stands."""
        return self.board.ended_by

    def add(self, segment: Segment) -> Move:
        self._close_passed_questions(segment)
        draft = _Draft()
        persons = Persons.of(segment)
        words = in_third_person(words_of(segment.sentence), persons, self.board.companions.get(segment.speaker, ""))
        if segment.english:
            self._note_unfinished(words, segment, persons)
        if segment.claims and not self._is_unfinished(segment):
            parts = parts_of(words)
            for position, part in enumerate(parts):
                self._resolve(Situation(part, segment, persons, self.board, parts[position + 1 : position + 4]), draft)
        move = _finished(draft, segment, words)
        self.moves.append(move)
        return move

    def _close_passed_questions(self, segment: Segment) -> None:
        """A turn that says something settles the questions before it. One that only asks back does not."""
        if self._answering and self._answering[1] != segment.turn.index:
            self.board.close(*self._answering)
            self._answering = None

    def _note_unfinished(self, words: Words, segment: Segment, persons: Persons) -> None:
        words = trimmed(words)
        trails_off = segment.text.rstrip().endswith(("...", "…", "-")) or not segment.claims
        last = at(words, len(words) - 1)
        dangles = last.said in ("the", "a", "an", "my", "your") or (trails_off and (last.is_preposition or last.lemma == "be"))
        statement = statement_in(words, persons) if dangles and len(words) > 2 else None
        if statement:
            self.board.unfinished = Said(statement, segment.speaker, segment.index, segment.turn.index, None)

    def _is_unfinished(self, segment: Segment) -> bool:
        return self.board.unfinished is not None and self.board.unfinished.move == segment.index

    def _resolve(self, situation: Situation, draft: _Draft) -> None:
        part, board = situation.part, self.board
        if part.shares_subject and board.said and board.said[-1].move == situation.segment.index:
            part.words = (*board.said[-1].statement.subject, *inside(part.words))
            situation.statement = Statement(part.words, 0, len(board.said[-1].statement.subject))
        else:
            part.words, referents = board.focus.resolve(part.words, situation.turn)
            draft.refers_to += referents
        weighted = resolve(situation)
        outcome, weight = weighted[0]
        readings = [(text, w / len(each.readings)) for each, w in weighted for text in each.readings]
        if outcome.restates and draft.readings:
            draft.readings.pop()
        if readings:
            draft.readings.append((part.conjunction or "and", readings))
        draft.is_plain &= situation.shape == "statement" and not outcome.ends and not part.hedge
        if outcome.responds_to is not None:
            draft.responds_to.append(outcome.responds_to)
        if weight < _COMMITTING:
            outcome.claims, outcome.ends = [], []
        self._update(situation, outcome, draft)

    def _update(self, situation: Situation, outcome: Outcome, draft: _Draft) -> None:
        board, speaker, move, turn = self.board, situation.speaker, situation.segment.index, situation.turn
        self._end(outcome.ends, move, draft)
        for statement, probability in outcome.claims:
            self._end(board.overturned_by(statement, speaker, probability), move, draft)
        for statement, probability in reversed(outcome.claims):  # The chief claim is the one to build on.
            commitment = Commitment(speaker, Proposition(statement.text), probability, move)
            board.record(Said(statement, speaker, move, turn, commitment))
        count = len(outcome.claims)
        draft.commitments += [board.said[-1 - i].commitment for i in range(min(count, len(board.said)))]
        if outcome.mentioned:
            board.record(Said(outcome.mentioned, speaker, move, turn, None))
        for question in outcome.settles:
            question.answered_by.add(speaker)
        if question := outcome.raises:
            question.asker, question.move, question.turn = speaker, move, turn
            board.questions.append(question)
            board.last_question = question if question.statement else board.last_question
        elif situation.words or outcome.claims or outcome.reply:
            self._answering = (speaker, turn)
        board.reply = outcome.reply or board.reply
        if outcome.repairs:
            board.repair, board.withdrawn = (speaker, turn), outcome.ends
        elif situation.words:
            board.repair, board.withdrawn = None, []
        if situation.words or outcome.claims:
            board.spoke[speaker] = (move, turn)
            board.focus.note(situation.words, move, turn)
        self._note_companion(situation)

    def _note_companion(self, situation: Situation) -> None:
        """After "my wife and I", "we" means those two."""
        subject = situation.statement.subject if situation.shape == "statement" and situation.statement else ()
        others = tuple(w for w in subject if w.said not in ("i", "me", "and"))
        if others and len(others) == len(subject) - 2:
            self.board.companions[situation.speaker] = text_of(inside(others))

    def _end(self, claims: list[Commitment], move: int, draft: _Draft) -> None:
        for claim in claims:
            if claim.move == move and claim in draft.commitments:  # Corrected in the same breath.
                draft.commitments.remove(claim)
            elif claim not in self.ended_by:
                draft.ends.append(claim)
            self.ended_by.setdefault(claim, move)


def _finished(draft: _Draft, segment: Segment, words: Words) -> Move:
    earlier = [move for move in dict.fromkeys(draft.refers_to) if move != segment.index]
    targets = [m for m in dict.fromkeys([*draft.responds_to, *(c.move for c in draft.ends)]) if m != segment.index]
    readings = _readings(draft)
    text = segment.sentence.text
    is_prose = text[:1].isupper() and text.endswith(".") and text_of(words) == text
    if readings and draft.is_plain and is_prose and not earlier and len(readings) == 1:
        readings = (Proposition(text),)
    known = {reading.text: reading for reading in readings}
    commitments = tuple(draft.commitments)
    for claim in commitments:
        if claim.proposition.text in known:
            claim.proposition.probability = known[claim.proposition.text].probability
            readings = tuple(claim.proposition if r.text == claim.proposition.text else r for r in readings)
    refers_to = tuple(dict.fromkeys([*earlier, *targets[1:]]))
    return Move(segment, readings, commitments, targets[0] if targets else None, refers_to, tuple(draft.ends))


def _readings(draft: _Draft) -> tuple[Proposition, ...]:
    """The parts' readings, joined. Only the first part that is ambiguous gives more than one."""
    joined = [("", 1.0)]
    seen = set()
    for conjunction, readings in draft.readings:
        if readings[0][0] in seen:
            continue
        seen.add(readings[0][0])
        choices = readings if len(joined) == 1 else readings[:1]
        joined = [(_join(text, conjunction, more), p * q) for text, p in joined for more, q in choices]
    return tuple(Proposition(text, p) for text, p in sorted(joined, key=lambda pair: -pair[1]) if text)


def _join(first: str, conjunction: str, second: str) -> str:
    if not first:
        return second
    opener = second.split(" ", 1)[0].lower()
    is_common = opener in LISTS["pronouns"] or opener in LISTS["common_openers"]
    return f"{first[:-1]}, {conjunction} {second[0].lower() + second[1:] if is_common else second}"
