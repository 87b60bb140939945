"""The dialogue so far, one move for each utterance."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from traceback import extract_tb

from sayso.discourse.context.antecedents import antecedent_of
from sayso.discourse.context.gameboard import NO_REPAIR, Gameboard, Moment, Repair, Said, Unfinished
from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.draft import Draft
from sayso.discourse.parts.cues import opening_kind
from sayso.discourse.parts.forms import unfinished_in
from sayso.discourse.parts.part import UtterancePart, parts_of
from sayso.discourse.ranking.ranker import load_ranker
from sayso.discourse.rules import COMMITTING, resolve
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.english.lists import LISTS
from sayso.english.sentences.persons import Persons, companion_in, in_third_person
from sayso.english.tagging import words_of
from sayso.english.words import Words, at, says
from sayso.language.fragments.classifier import classify, may_be_fragment
from sayso.language.reader import RECENT, in_thread
from sayso.language.segment import Segment
from sayso.language.text.characters import plain

_IN_PASSING = ("plain_acknowledgement", "factual_modifier")
_ANSWERING = ("yes", "no", "right", "wrong", "consent", "decline", "okay")
_PARTS_AHEAD = 3
_CHARACTERS_AHEAD = 40

logger = logging.getLogger("sayso")


class Dialogue:
    def __init__(self, models: Path | None = None) -> None:
        self.ranker = load_ranker(models)
        self._models = models
        self.moves: list[Move] = []
        self.board = Gameboard()
        self._turn = 0
        self._moved_on = False  # Whether the speaker of this turn has said something of their own.
        self._read_to = 0  # Among the characters of the current turn.

    @property
    def ended_by(self) -> dict[Commitment, int]:
        """The move that ended each commitment that no longer stands."""
        return self.board.ended_by

    def add(self, segment: Segment) -> Move:
        if segment.turn.index != self._turn:
            self._open_turn(segment)
        if segment.thread_start != self.board.thread_start:
            self.board.start_thread(segment.thread_start)
        segment = self._classified(segment)
        text = segment.turn.text
        self._read_to = text.index(segment.text, self._read_to) + len(segment.text)
        rest_of_turn = plain(text[self._read_to : self._read_to + _CHARACTERS_AHEAD]).strip()
        persons = _persons(segment)
        spoken = words_of(segment.sentence)
        words = in_third_person(spoken, persons, self.board.companions.get(segment.speaker, ()))
        draft = Draft(segment, is_plain=words == spoken)
        if segment.is_read and (begun := unfinished_in(words, segment, persons)):
            self.board.unfinished = Unfinished(begun, segment.speaker, segment.index, segment.turn.index)
        elif segment.claims:
            with _losing_no_turn():
                parts = _parts(words, segment)
                for after, part in enumerate(parts, 1):
                    later = parts[after : after + _PARTS_AHEAD]
                    self._resolve(Situation(part, segment, persons, self.board, later, rest_of_turn), draft)
        self.moves.append(draft.finished())
        return self.moves[-1]

    def _classified(self, segment: Segment) -> Segment:
        """With its class as a fragment, which depends on the question or statement that it leans on."""
        if not may_be_fragment(segment):
            return segment
        recent = in_thread([move.segment for move in self.moves[-RECENT:]], segment.thread_start)
        questions = self.board.open_to(segment.speaker, segment.turn.index)
        waiting = {self.moves[question.move].segment: question.kind for question in questions}
        if (antecedent := antecedent_of(segment, recent, waiting)) is None:
            return segment
        return replace(segment, nsu=classify(segment, antecedent, self._models), antecedent=antecedent.index)

    def _open_turn(self, first: Segment) -> None:
        """A turn that said something settles the questions before it. One that only asked back does not."""
        if self._moved_on:
            self.board.close(self.moves[-1].segment.speaker)
        self._turn, self.board.turn_opened = first.turn.index, first.index
        self._moved_on, self._read_to = False, 0

    def _resolve(self, situation: Situation, draft: Draft) -> None:
        situation.part.words, referents = self.board.focus.resolve(
            situation.words, situation.move, situation.turn
        )
        weighted = resolve(situation, self.ranker)
        draft.note(situation, weighted, referents)
        outcome, weight = weighted[0]
        if weight >= COMMITTING:
            self._commit(situation, outcome, draft)
        self._discuss(situation, outcome)
        self._remember(situation, outcome)

    def _commit(self, situation: Situation, outcome: Interpretation, draft: Draft) -> None:
        speaker, move = situation.speaker, situation.move
        ended = list(outcome.ends)
        for statement, probability in outcome.claims:
            ended += self.board.overturned_by(statement, speaker, probability)
        for claim in ended:
            if claim not in self.ended_by:
                self.ended_by[claim] = move
                draft.end(claim)
        made = []
        for statement, probability in outcome.claims:
            claim = Commitment(speaker, Proposition.of(statement), probability, move)
            made.append((statement, draft.commit(claim)))
        for statement, claim in reversed(made):  # The chief claim goes on top, to be built on.
            self.board.record(Said(statement, speaker, move, situation.turn, claim))
            if companion := companion_in(statement.subject):
                self.board.companions[speaker] = companion

    def _discuss(self, situation: Situation, outcome: Interpretation) -> None:
        for settled in outcome.settles:
            settled.answered_by.add(situation.speaker)
        if question := outcome.raises:
            self.board.ask(
                replace(question, asker=situation.speaker, move=situation.move, turn=situation.turn)
            )
        elif _invites_a_yes(situation):
            self.board.drop_polar_questions(situation.speaker, situation.turn)
        asks_back = question or says(situation.words, "or")  # "gross or net" needs no question mark.
        if outcome.claims or situation.cue in _ANSWERING or (situation.words and not asks_back):
            self._moved_on = True

    def _remember(self, situation: Situation, outcome: Interpretation) -> None:
        board, speaker, move, turn = self.board, situation.speaker, situation.move, situation.turn
        if outcome.reply:
            board.replies[speaker] = outcome.reply
        if outcome.repairs:
            board.repair = Repair(speaker, turn, outcome.ends)
        elif situation.words:
            board.repair = NO_REPAIR
        if outcome.claims or (situation.words and situation.nsu not in _IN_PASSING):
            board.spoke[speaker] = Moment(move, turn)
            board.focus.note(situation.words, move, turn)


@contextmanager
def _losing_no_turn() -> Iterator[None]:
    """A rule that trips over a strange parse costs a reading. Raising would stop every later replay too."""
    try:
        yield
    except (LookupError, ValueError, TypeError, AttributeError, RuntimeError, StopIteration) as error:
        # Not its message, which may repeat what the user said.
        place, fault = extract_tb(error.__traceback__)[-1], type(error).__name__
        logger.error("An utterance has no full reading: %s at %s:%s.", fault, place.filename, place.lineno)


def _invites_a_yes(situation: Situation) -> bool:
    """Whether a speaker who has had no reply goes on to something else that "yes" could be meant for."""
    words = situation.words
    if situation.last_heard is not None:
        return False
    instructs = situation.request is not None and not says(words, "no")  # Not "Reply yes or no".
    return situation.segment.act.is_question or instructs or says(words, "you", "your")


def _parts(words: Words, segment: Segment) -> list[UtterancePart]:
    """The parts, with what only the language stage can tell of them."""
    parts = parts_of(words)
    first, last = parts[0], parts[-1]
    if first.words and (kind := opening_kind(plain(segment.text))) != opening_kind(plain(segment.fluent)):
        first.marks.add("second_thought" if kind == "repair" else kind)  # "I mean" went as a disfluency.
    is_clipped = at(last.words, 0).said in ("you", "want", *LISTS["wh_words"])
    if segment.act.is_question and is_clipped and not segment.text.endswith((".", "!")):
        last.asked = True  # "u got a charger"
    return parts


def _persons(segment: Segment) -> Persons:
    cast = segment.turn.cast
    names = segment.turn.speaker, cast.speaker(segment.addressee)
    serves, is_served = (cast.role(name) == "bot" or name.lower() in LISTS["serving"] for name in names)
    return Persons(segment.speaker, segment.addressee, serves, is_served)
