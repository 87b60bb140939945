"""Read a question from its words."""

from __future__ import annotations

from sayso.discourse.parts.forms import with_subject
from sayso.discourse.questions.offers import offer_in
from sayso.discourse.questions.options import options_in
from sayso.discourse.questions.question import Question, about, field_question, field_requested
from sayso.discourse.questions.wh import wh_question
from sayso.english.inversion import opens_question, uninverted
from sayso.english.persons import Persons, you
from sayso.english.phrases import head_of, is_phrase
from sayso.english.statement import Statement, as_wish, find_statement, wanting, wanting_done
from sayso.english.words import (
    LISTS,
    TO,
    Words,
    at,
    has_any,
    inside,
    says,
    skip_adverbs,
    text_of,
    trimmed,
    word,
    wording,
)

_CHOOSES = word("chooses", "VBZ", "choose")


def question_in(words: Words, persons: Persons) -> Question:
    words = _unnumbered(words)
    words = words[
        words[0].said in LISTS["before_wh"] and at(words, 1).said in LISTS["question_words"] - {"what"} :
    ]
    starts = [index for index in range(min(len(words), 60)) if _opens(words, index)]
    start = starts[-1] if starts and starts[0] else 0
    lead, rest = trimmed(words[:start]), words[start:]
    if at(rest, int(rest[0].is_preposition)).said in LISTS["question_words"]:
        question = wh_question(rest, persons)
    else:
        question = _polar_question(rest, persons)
    if question and question.statement and lead and has_any(lead, "conditional"):
        question = Question("open", words, report=(*question.report, *inside(lead)))
    return question or Question("open", words)


def _unnumbered(words: Words) -> Words:
    """Without the "1)" and "2)" of a list of options."""
    labels = {i for i, w in enumerate(words) if w.said == ")" and words[i - 1].said.isdigit()}
    kept = tuple(w for i, w in enumerate(words) if i not in labels and i + 1 not in labels)
    return kept if len(labels) > 1 and kept and not says(words, "(") else words


def _opens(words: Words, index: int) -> bool:
    """A question may follow a lead-in: "For the form, are you married?"."""
    if index and words[index - 1].said not in (",", ":", "-"):
        return False
    first = at(words, index + words[index].is_preposition)
    if index and first.said in ("which", "who"):
        return not any(w.is_finite for w in words[:index])
    return first.said in LISTS["question_words"] or words[index].said in LISTS["auxiliaries"]


def _polar_question(words: Words, persons: Persons) -> Question | None:
    if wording(words[-2:]) == "or not" and len(words) > 3:
        words = words[:-2]
    statement = uninverted(words)
    if statement is None:
        return (
            None if opens_question(words) and words[0].said != "you" else _uninverted_question(words, persons)
        )
    statement = _with_complement(statement)
    if text_of(statement.predicate[:2]) == "is sure":  # It is about what follows, or what came before.
        inner = find_statement(statement.predicate[2 + (at(statement.predicate, 2).said == "that") :])
        return about(inner, offer=True) if inner and inner.positive else Question("open", words)
    is_modal = words[0].said in ("can", "could", "may", "would", "will")
    action = tuple(w for w in statement.verb_phrase() if w.said != "please")
    asked = field_requested(action) if is_modal else None
    if asked and (persons.serves or asked.words[0].said == "your"):
        return asked
    if offered := offer_in(statement, persons):
        return about(offered, offer=True)
    statement = as_wish(statement.with_polarity(True) if at(words, 1).said == "not" else statement)
    wishes = statement.verb.lemma in ("want", "mind", "need")
    question = about(statement, offer=wishes or is_modal or words[0].said in ("shall", "should"))
    if is_modal and action and not wishes:
        question.request = _requested(statement.subject[0].said, action, words, persons)
    return question


def _with_complement(statement: Statement) -> Statement:
    """In "Is the oven gas?", the last noun is not part of the subject."""
    verb, *rest = statement.predicate
    if verb.lemma != "be" or (rest and rest[0].said not in ("when", "if")):
        return statement
    subject = statement.subject
    is_split = len(subject) > 2 and (subject[-2].is_noun or subject[-1].said.endswith("ing"))
    return Statement.of(subject[:-1], (verb, subject[-1], *rest)) if is_split else statement


def _requested(subject: str, action: Words, words: Words, persons: Persons) -> Statement | None:
    verb = action[0].lemma
    polite = says(words, "please")
    if subject == "you" and not persons.serves and (polite or verb in LISTS["services"]):
        return wanting_done(persons.speaker, (you(persons.addressee),), action)
    if subject in ("i", "we") and persons.is_served and words[0].said in ("can", "could", "may"):
        if verb in ("get", "have") and at(action, 1).tag in ("DT", "CD", "PRP$", "NN", "NNS"):
            return wanting(persons.speaker, action[1:])
        if verb in LISTS["services"] - {"bring", "keep", "leave", "get", "put"} or verb in ("speak", "talk"):
            return wanting(persons.speaker, (TO, *action))
    return None


def _uninverted_question(words: Words, persons: Persons) -> Question | None:
    """ "You teach?", "Want a coffee?", "Any pets?", "Tea or coffee?" and "Postcode?"."""
    listener = you(persons.addressee)
    first = at(words, skip_adverbs(words, 0))
    statement = find_statement(words)
    if statement and not first.is_verb and not opens_question(words):
        return about(statement, offer=statement.verb.lemma == "want", leading=True)
    if first.said == "you" and len(words) > 1:
        return about(with_subject(listener, words[1:]))
    if words[0].said in ("want", "need", "fancy", "mind") and len(words) > 1 and words[1].tag != "VBG":
        verb = word("want" if first.said == "fancy" else first.said, "VBP")
        return about(with_subject(listener, (verb, *words[1:])), offer=True)
    if (first.said in LISTS["states"] and first.tag != "NN" and at(words, 1).said != "or") or (
        first.said in LISTS["personal"] and first.is_verb
    ):
        return about(with_subject(listener, words))
    if (
        first.tag in ("VBG", "VBD", "VBN")
        and first.lemma not in LISTS["impersonal"] - {"come"}
        and len(words) > 1
    ):
        return about(with_subject(listener, words))
    if first.said == "any" and len(words) > 1 and not opens_question(words, 1):
        return about(Statement.of((listener,), (word("has", "VBZ", "have"), *inside(words))))
    if wording(words[:2]) == "anything else":
        return about(wanting(persons.addressee, words[:2]))
    if options_in(words, 0) and is_phrase(words) and head_of(words).is_noun and not first.is_preposition:
        question = about(Statement.of((listener,), (_CHOOSES, *inside(words))))
        return question if question.options else None
    return field_question(words)
