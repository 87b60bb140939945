"""Questions, kept as the statements that their answers complete."""

from __future__ import annotations

from dataclasses import dataclass, field

from sayso.discourse.questions.options import Options, options_in
from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import head_of, leading_phrase
from sayso.english.sentences.statement import Statement
from sayso.english.words import GAP, IS, THE, Words, at, has_any, name, says, spaced, word


@dataclass(slots=True, eq=False)
class Question:
    """A wh-question's statement has a gap. An `open` question is one whose form was not understood."""

    kind: str  # polar, choice, wh or open.
    words: Words
    statement: Statement | None = None
    report: Words = ()  # What follows "asks": "whether Jordan smokes".
    wh: Words = ()
    options: Options | None = None
    offer: bool = False  # "Okay" is enough to answer it.
    leading: bool = False  # It has a statement's word order, and so expects agreement.
    request: Statement | None = None  # What the asker wants, in "Could you send it?".
    asker: str = ""
    move: int = 0
    turn: int = 0
    answered_by: set[str] = field(default_factory=set)

    def reported(self, asker: str) -> Statement:
        return Statement((name(asker), word("asks", "VBZ", "ask"), *spaced(self.report)), 0, 1)


def about(statement: Statement, offer: bool = False, leading: bool = False) -> Question:
    """The question whether the statement holds, or which of its alternatives does."""
    report = (word("whether", "IN"), *spaced(statement.words))
    options = None if has_any(statement.words, "any") else options_in(statement.words, statement.end)
    joint = next((index for index, w in enumerate(statement.words) if w.said == "or"), len(statement.words))
    joins_clauses = any(w.is_finite for w in statement.words[joint : joint + 4])
    if joins_clauses:
        return Question("open", statement.words)
    kind = "choice" if options else "polar"
    return Question(kind, statement.words, statement, report, options=options, offer=offer, leading=leading)


def field_question(phrase: Words) -> Question | None:
    """ "your postcode" as the question what it is."""
    if not phrase or leading_phrase(phrase) != len(phrase) or says(phrase, "and", "or"):
        return None
    if phrase[0].said != "your" and head_of(phrase).lemma not in LISTS["fields"]:
        return None
    subject = phrase if phrase[0].tag in ("DT", "PRP$") else (THE, *spaced(phrase))
    statement = Statement.of(subject, (IS, GAP))
    wh = (word("what", "WP"),)
    return Question("wh", phrase, statement, (*wh, *statement.words[:-1]), wh)


def field_requested(action: Words) -> Question | None:
    """ "tell me your postcode" asks what it is."""
    if at(action, 0).lemma not in LISTS["telling"]:
        return None
    phrase = action[1 + (at(action, 1).said in ("me", "us", "for")) :]
    return field_question(phrase[: leading_phrase(phrase)]) if at(phrase, 0).said in ("your", "the") else None
