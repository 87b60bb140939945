"""Offers, promises and advice: what one party would do for the other."""

from __future__ import annotations

from sayso.english.lists import LISTS
from sayso.english.sentences.persons import Persons, you
from sayso.english.sentences.statement import Statement, wanting_done
from sayso.english.syntax import NO_TOKEN
from sayso.english.words import AND, TO, name, says, word

_SHOULD = word("should", "MD")


def offer_in(statement: Statement, persons: Persons) -> Statement | None:
    """ "Shall I book it?" asks what the listener wants. "Shall we" only proposes."""
    helper, subject = statement.finite_verb.said, statement.subject[0]
    if subject.said not in ("i", "we") or subject.tag == "NNPS":
        return None
    is_for_listener = helper == "should" and says(statement.words, "you", "your")
    offers = is_for_listener or (persons.serves and helper in ("should", "can", "could", "may"))
    if helper != "shall" and (not offers or statement.verb.lemma in ("ask", "have", "take")):
        return None
    wish = wanting_done(persons.addressee, statement.subject, statement.verb_phrase())
    return wish.with_subject((you(persons.addressee),))


def promise_in(statement: Statement, listener: str) -> Statement | None:
    """ "I can send a link" as the listener's wish for that."""
    subject, helper, action = statement.subject, statement.finite_verb.said, statement.verb_phrase()
    is_promise = subject[0].said in ("i", "we") and helper in ("can", "could", "will")
    return wanting_done(listener, subject, action) if is_promise and action else None


def offered_wish(heard: Statement, persons: Persons) -> Statement | None:
    """The speaker's wish for what the other has just said that they can or will do for them."""
    if not heard.positive or heard.subject[0].tag == "NNPS":  # "We could go" proposes, and offers nothing.
        return None
    is_service = persons.is_served or heard.verb.lemma in LISTS["services"]
    return promise_in(heard, persons.speaker) if is_service else None


def as_advice(statement: Statement, persons: Persons) -> Statement:
    """Between equals, what one adds to the other's order, proposal or promise says what should be done."""
    subject, rest = statement.subject[0], statement.complement
    if subject.token is NO_TOKEN and TO in rest[:2]:  # Sayso wrote this wish for an order.
        place = rest.index(TO)
        doer = rest[:place] or (name(persons.addressee), AND, name(persons.speaker))
        return Statement.of(doer, (_SHOULD, *rest[place + 1 :])).with_polarity(statement.positive)
    if (subject.said, statement.finite_verb.said) == ("i", "will"):
        return statement.spliced(statement.finite, statement.finite + 1, (_SHOULD,))
    return statement
