"""Read a question from its words."""

from __future__ import annotations

from sayso.discourse.parts.forms import with_subject
from sayso.discourse.questions.offers import offer_in
from sayso.discourse.questions.question import Question, about, field_question, field_requested
from sayso.discourse.questions.wh import wh_question
from sayso.english.lists import LISTS
from sayso.english.sentences.inversion import opens_question, uninverted
from sayso.english.sentences.persons import Persons, you
from sayso.english.sentences.phrases import is_phrase
from sayso.english.sentences.statement import Statement, as_wish, find_statement, wanting, wanting_done
from sayso.english.words import (
    TO,
    Words,
    at,
    has_any,
    says,
    skip_adverbs,
    spaced,
    text_of,
    trimmed,
    word,
    wording,
)

_CHOOSES = word("chooses", "VBZ", "choose")
# "Can I book a room?" is a request, where "Can I bring a dog?" only asks.
_ASKED_LEAVE_FOR = LISTS["services"] - {"bring", "keep", "leave", "put"} | {"speak", "talk"}


def question_in(words: Words, persons: Persons) -> Question:
    words = _unnumbered(words)
    start = 0 if opens_question(words) else _after_lead_in(words)
    lead, rest = trimmed(words[:start]), words[start:]
    if at(rest, int(rest[0].is_preposition)).said in LISTS["wh_words"]:
        question = wh_question(rest, persons)
    else:
        question = _polar_question(rest, persons)
    question = question or Question("open", words)
    if question.statement and has_any(lead, "conditional"):
        return Question("open", words, report=(*question.report, *spaced(lead)))
    return question


def _unnumbered(words: Words) -> Words:
    """Without the "1)" and "2)" of a list of options."""
    labels = [i for i in range(2, len(words)) if words[i].said == ")" and words[i - 1].said.isdigit()]
    dropped = {place for label in labels for place in (label - 1, label)}
    return tuple(w for i, w in enumerate(words) if i not in dropped)


def _after_lead_in(words: Words) -> int:
    """Where the question starts in "For the form, are you married?"."""
    pauses = (index for index, w in enumerate(words[:60], 1) if w.said in (",", ":", "-"))
    return max((index for index in pauses if opens_question(words[index:])), default=0)


def _polar_question(words: Words, persons: Persons) -> Question | None:
    if wording(words[2:][-2:]) == "or not":
        words = words[:-2]
    statement = uninverted(words)
    if statement is None:
        return _uninverted_question(words, persons)
    statement = _with_complement(statement)
    if text_of(statement.predicate[:2]) == "is sure":  # It is about what follows, or what came before.
        inner = find_statement(statement.predicate[2 + (at(statement.predicate, 2).said == "that") :])
        return about(inner, offer=True) if inner and inner.positive else None
    if words[0].said in ("can", "could", "may", "would", "will", "shall", "should"):
        return _modal_question(statement, words, persons)
    return _plain_question(statement, words)


def _plain_question(statement: Statement, words: Words) -> Question:
    """ "Don't you drive?" asks whether they drive."""
    statement = as_wish(statement.with_polarity(True) if words[1].said == "not" else statement)
    return about(statement, offer=statement.verb.lemma in ("want", "mind", "need"))


def _modal_question(statement: Statement, words: Words, persons: Persons) -> Question:
    """It may ask for a detail, make an offer or make a request."""
    action = tuple(w for w in statement.verb_phrase() if w.said != "please")
    if persons.serves and (asked := field_requested(action)):
        return asked
    if offered := offer_in(statement, persons):
        return about(offered, offer=True)
    question = _plain_question(statement, words)
    if words[0].said not in ("shall", "should"):
        question.request = _requested(statement.subject[0].said, action, words, persons)
    question.offer = True
    return question


def _with_complement(statement: Statement) -> Statement:
    """In "Is the oven gas?", the last noun is not part of the subject."""
    verb, *rest = statement.predicate
    subject = statement.subject
    is_split = verb.lemma == "be" and not rest and len(subject) > 2
    return Statement.of(subject[:-1], (verb, subject[-1])) if is_split else statement


def _requested(subject: str, action: Words, words: Words, persons: Persons) -> Statement | None:
    verb = at(action, 0).lemma
    polite = says(words, "please")
    if subject == "you" and not persons.serves and (polite or verb in LISTS["services"]):
        return wanting_done(persons.speaker, (you(persons.addressee),), action)
    if subject not in ("i", "we") or not persons.is_served:
        return None
    if verb in ("get", "have"):
        return wanting(persons.speaker, action[1:])
    return wanting(persons.speaker, (TO, *action)) if verb in _ASKED_LEAVE_FOR else None


def _uninverted_question(words: Words, persons: Persons) -> Question | None:
    """ "You teach?", "Want a coffee?", "Any pets?", "Tea or coffee?" and "Postcode?"."""
    listener = you(persons.addressee)
    if statement := find_statement(words):
        return about(statement, offer=statement.verb.lemma == "want", leading=True)
    if predicate := _clipped_predicate(words):
        return about(with_subject(listener, predicate), offer=predicate[0].said in ("want", "need", "mind"))
    if words[0].said == "any":
        return about(Statement.of((listener,), (word("has", "VBZ", "have"), *spaced(words))))
    if wording(words[:2]) == "anything else":
        return about(wanting(persons.addressee, words[:2]))
    question = about(Statement.of((listener,), (_CHOOSES, *spaced(words))))
    return question if question.options and is_phrase(words) else field_question(words)


def _clipped_predicate(words: Words) -> Words:
    """What is asked of the listener, in a question that has lost its "do you" or its "are"."""
    first = at(words, skip_adverbs(words, 0))
    if first.said == "you":
        return words[1:]
    if first.said in ("want", "need", "mind"):
        return (word(first.said, "VBP"), *words[1:])
    is_participle = first.tag in ("VBG", "VBD", "VBN")
    return words if is_participle or first.said in LISTS["states"] else ()
