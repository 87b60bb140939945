"""The candidates of one part of an utterance."""

from __future__ import annotations

from itertools import islice

from sayso.discourse.candidates.completion import self_contained
from sayso.discourse.candidates.implicatures import implied
from sayso.discourse.candidates.worth import attributed, is_small_talk, is_whole
from sayso.discourse.outcome import Outcome
from sayso.discourse.persons import me, readdressed
from sayso.discourse.situation import Situation
from sayso.discourse.state import Candidate, Commitment
from sayso.discourse.statement import Statement
from sayso.discourse.words import inside, sentence_of, text_of
from sayso.language.spelling import normalise

_MOST_WORDINGS = 4  # Each may cost a model call.
_LONGEST_QUOTE = 60  # Characters.


def candidates_of(
    situation: Situation, outcome: Outcome, made: list[tuple[Statement, Commitment]]
) -> list[Candidate]:
    """Those of the commitments that it `made`, then the guesses."""
    said = (Candidate(_said(statement, claim, situation), claim) for statement, claim in made)
    guesses = implied(situation, outcome, is_committed=bool(made))
    guessed = (Candidate(_wordings(_kept(rivals, situation))) for rivals in guesses)
    return [candidate for candidate in (*said, *guessed) if candidate.wordings] or _quoted(situation, outcome)


def _quoted(situation: Situation, outcome: Outcome) -> list[Candidate]:
    """A customer's short answer that cannot be put in other words is kept in its own."""
    question, turn = situation.open_question, situation.segment.turn
    opens_turn = situation.move == situation.board.turn_opened and not situation.later
    is_short = opens_turn and len(turn.text) <= _LONGEST_QUOTE
    answers = not outcome.raises and situation.cue not in ("unsure", "okay", "backchannel")
    if not (question and question.report and situation.persons.is_served and is_short and answers):
        return []
    asked = text_of(inside(readdressed(question.report, situation.speaker)))
    answer = normalise(turn.cast.disguise(turn.text)).rstrip(".!")
    return [Candidate((f'Asked {asked}, {situation.speaker} answers "{answer}".',))]


def _said(statement: Statement, commitment: Commitment, situation: Situation) -> tuple[str, ...]:
    if commitment.probability == 0.5:
        return ()
    rivals = [statement if commitment.probability > 0.5 else statement.with_polarity(False)]
    if situation.persons.is_served and statement.subject[0].text == f"{situation.speaker} and others":
        rivals.insert(0, rivals[0].with_subject((me(situation.speaker),)))  # A customer's "we" is mostly "I".
    wordings = _wordings([attributed(each, situation) for each in _kept(rivals, situation)])
    own = (commitment.proposition.text,)
    return own if wordings == own else wordings  # So that one copy of the text is kept.


def _kept(rivals: list[Statement], situation: Situation) -> list[Statement]:
    """What speakers say of themselves may be slight only for want of a referent: "I have that"."""
    kept = (
        whole
        for each in filter(is_whole, rivals)
        for whole in self_contained(each, situation)
        if not is_small_talk(whole if each.is_about(situation.speaker) else each, situation)
    )
    return list(islice(kept, _MOST_WORDINGS))


def _wordings(rivals: list[Statement]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sentence_of(statement.text) for statement in rivals))
