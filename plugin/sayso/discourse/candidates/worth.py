"""Which statements tell of their speaker, and which only keep the talk going."""

from __future__ import annotations

from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement
from sayso.discourse.words import LISTS, Words, at, content, has_any, inside, name, says, word, wording
from sayso.language.cast import is_alias
from sayso.language.taxonomy import Act

_SLIGHT = LISTS["verdicts"] | LISTS["degree"] | LISTS["vague"] | LISTS["prepositions"]
_POINTING = ("it", "that", "this", "those", "these", "they")


def is_small_talk(statement: Statement, situation: Situation) -> bool:
    words, persons = statement.words, situation.persons
    is_addressed = at(words, len(words) - 2).said == "," and words[-1].tag == "NNP"
    if not substance(words[:-1] if is_addressed else words) and not says(statement.complement, "one"):
        return True
    if persons.is_served:
        return statement.verb.lemma == "mean" and not statement.positive  # It only clears up a question.
    is_courteous = has_any(words[statement.main : statement.main + 4], "courtesies")
    if is_courteous and persons.addressee.lower() in content(words):
        return True
    return not persons.serves and _is_banter(statement, situation)


def _is_banter(statement: Statement, situation: Situation) -> bool:
    """Between equals: encouragement, compliments and exclamations."""
    opener, verb, lemmas = statement.subject[0].said, statement.verb, content(statement.words)
    if verb.token is None and wording(statement.complement[:2]) == "you to":  # An order: "Keep it up!"
        return at(statement.complement, 2).lemma not in LISTS["services"] - {"keep"}
    if opener in _POINTING and verb.lemma == "be" and not situation.open_question:
        return True
    if situation.speaker.lower() in lemmas:
        return False
    exclaims = opener == "the" and has_any(statement.predicate[:3], "exclaiming")
    return exclaims or verb.lemma in LISTS["seeming"] or situation.persons.addressee.lower() in lemmas


def is_whole(statement: Statement) -> bool:
    """False for a clause that hangs on a missing one: "only if it clears up"."""
    lead = statement.words[: statement.start]
    hangs = has_any(lead[-1:], "subordinators") or says(lead[-1:], "that", "where")
    return not hangs and statement.verb.is_verb


def substance(words: Words) -> frozenset[str]:
    """The content, less the participants and the words that fit any occasion."""
    telling = (w for w in words if w.said not in _SLIGHT and w.tag not in ("PRP", "PRP$", "DT", "MD", "CC"))
    return frozenset(lemma for lemma in content(telling) - _SLIGHT if not is_alias(lemma.title()))


def attributed(statement: Statement, situation: Situation) -> Statement:
    """An opinion as the speaker's belief, and not as a fact."""
    is_others = not situation.serving and not statement.is_about(situation.speaker)
    return (
        as_belief(statement, situation.speaker)
        if is_others and _is_opinion(statement, situation)
        else statement
    )


def _is_opinion(statement: Statement, situation: Situation) -> bool:
    question, describes = situation.open_question, statement.verb.lemma in LISTS["seeming"] | {"be"}
    rates = has_any(statement.complement[:4], "verdicts") or (question and wording(question.wh) == "how")
    if situation.cue == "hedge" or (describes and rates):
        return True
    judges = statement.is_about(situation.persons.addressee) or says(
        statement.predicate[:3], "should", "too", "must"
    )
    return situation.shape == "statement" and (judges or situation.segment.act is Act.STATEMENT_OPINION)


def as_belief(statement: Statement, alias: str) -> Statement:
    thinks = (word("thinks", "VBZ", "think"), word("that", "IN"))
    return Statement.of((name(alias),), (*thinks, *inside(statement.words)))
