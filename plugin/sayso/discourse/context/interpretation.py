"""What the effect of a rule returns."""

from __future__ import annotations

from dataclasses import dataclass, field

from sayso.discourse.context.gameboard import Reply
from sayso.discourse.parts.cues import Cue
from sayso.discourse.questions.question import Question
from sayso.discourse.state import Commitment
from sayso.english.sentences.statement import Statement


@dataclass(slots=True)
class Interpretation:
    """What one part means, and how it changes the gameboard."""

    readings: list[str] = field(default_factory=list)  # Equally probable clauses, with no full stop.
    claims: list[tuple[Statement, float]] = field(default_factory=list)
    responds_to: int | None = None
    also: int | None = None  # A second move that it may be about.
    ends: list[Commitment] = field(default_factory=list)
    raises: Question | None = None
    settles: list[Question] = field(default_factory=list)
    reply: Reply | None = None
    restates: bool = False  # Its reading takes in that of the part before: "No, Thursday".
    repairs: bool = False  # What the speaker says next is a correction.

    def settling(self, *questions: Question) -> Interpretation:
        self.responds_to, self.settles = questions[-1].move, list(questions)
        return self


def hedged(statement: Statement, cue: Cue | None) -> Interpretation:
    """The reading keeps the hedge. The commitment is to the plain claim, at the hedge's probability."""
    if cue is None:
        return Interpretation([statement.text], [(statement, 1.0)])
    shown = statement.with_polarity(False) if cue.probability < 0.5 or "not" in cue.said else statement
    return Interpretation([shown.hedged(cue.adverb).text], [(statement, cue.probability)])


def claiming_all(statements: list[Statement]) -> Interpretation:
    reading = ", and ".join(statement.text for statement in statements)
    return Interpretation([reading], [(statement, 1.0) for statement in statements])
