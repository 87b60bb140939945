"""Questions that open with a question word, and where their answers go."""

from __future__ import annotations

from dataclasses import replace

from sayso.discourse.parts.forms import with_subject
from sayso.discourse.questions.offers import offer_in
from sayso.discourse.questions.options import Options, options_in
from sayso.discourse.questions.question import Question, about, field_question
from sayso.english.lists import LISTS
from sayso.english.sentences.inversion import uninverted
from sayso.english.sentences.persons import Persons, you
from sayso.english.sentences.phrases import is_phrase
from sayso.english.sentences.statement import Statement, as_wish, wanting
from sayso.english.words import GAP, IS, THE, Words, at, has_any, has_verb, spaced, word, wording

_CIRCUMSTANCES = ("when", "where", "why", "how", "what time")


def wh_question(words: Words, persons: Persons) -> Question | None:
    if wording(words[:2]) in ("what about", "how about"):
        return _suggestion(words[2:], persons)
    words, options = _without_options(words)
    verb = next((i for i, w in enumerate(words) if w.is_finite), 0)
    if not verb or words[verb - 1].said == "you":
        return _verbless(words, options, persons)
    wh, rest = spaced(words[:verb]), words[verb:]
    if has_any(wh, "subjects"):
        return None
    clause = None if _asks_for_subject(rest) else uninverted(rest)
    if clause is None:
        if is_adverbial(wh) and wh[0].said not in ("what", "which"):
            return None
        statement = Statement((GAP, *rest), 0, 1)
        return Question("wh", words, statement, words, wh, options)
    clause = _with_whole_subject(offer_in(clause, persons) or as_wish(clause))
    gap = _gap(wh, clause)
    statement = clause.spliced(gap, gap, (GAP,))
    return Question("wh", words, statement, (*wh, *clause.words), wh, options)


def _with_whole_subject(clause: Statement) -> Statement:
    """In "What is the reason for the return?", all that follows the verb is its subject."""
    verb, *rest = clause.predicate
    if verb.lemma == "be" and len(rest) > 1 and rest[0].is_preposition and clause.subject[0].tag == "DT":
        return Statement.of((*clause.subject, *rest), (verb,))
    return clause


def _suggestion(phrase: Words, persons: Persons) -> Question | None:
    """ "How about a taxi?", from someone who serves, is an offer."""
    if not persons.serves or at(phrase, 0).tag in ("", "PRP$") or not is_phrase(phrase):
        return None
    return about(wanting(persons.addressee, phrase).with_subject((you(persons.addressee),)), offer=True)


def _without_options(words: Words) -> tuple[Words, Options | None]:
    """ "Which do you want, tea or coffee?" """
    for index, current in enumerate(words):
        if current.said in (",", ":", "-") and (options := options_in(words[index + 1 :], 0)):
            return words[:index], options
    return words, None


def _verbless(words: Words, options: Options | None, persons: Persons) -> Question | None:
    """ "How many nights?", "Which one?", "What time?"."""
    wh = spaced(words[int(words[0].is_preposition) :])
    said = [w.said for w in wh]
    if "you" in said[1:-1]:
        place = said.index("you")
        clause = with_subject(wh[place], wh[place + 1 :])
        gap = _gap(wh[:place], clause)
        report = (*wh[:place], *clause.words)
        return Question("wh", words, clause.spliced(gap, gap, (GAP,)), report, wh[:place], options)
    if said[:2] == ["how", "many"] and at(wh, 2).is_noun:
        statement = Statement.of((THE, word("number", "NN"), word("of", "IN"), *wh[2:]), (IS, GAP))
        return Question("wh", words, statement, (word("for", "IN"), *statement.subject), wh[:2], options)
    if words[0].said == "which" or at(wh, 1).is_noun:
        if asked := field_question(wh[1:]):
            return replace(asked, options=options, wh=wh)
        statement = Statement.of((you(persons.addressee),), (word("means", "VBZ", "mean"), GAP))
        return Question("wh", words, statement, (*wh, *statement.words[:-1]), wh, options)
    return Question("open", words, wh=wh, options=options)


def _asks_for_subject(rest: Words) -> bool:
    after = at(rest, 1 + (at(rest, 1).said == "not"))
    if after.said in LISTS["subjects"]:
        return False
    if rest[0].lemma == "have" and not has_verb(rest[2:]):  # "Who has the key?"
        return True
    return after.tag not in ("DT", "PRP$", "CD") and not after.is_noun


def asked_for(wh: Words) -> str:
    """What the question words ask for: "where", "how many", "what time", or only "what" or "which"."""
    wh = wh[wh[0].is_preposition :]
    if at(wh, 1).lemma in LISTS["time_nouns"]:
        return "what time"
    return wording(wh[: 1 + (at(wh, 0).said == "how")])


def is_adverbial(wh: Words) -> bool:
    """Whether the question asks when, where, why or how, and not for a thing."""
    asks = asked_for(wh)
    return wh[0].is_preposition or (asks.startswith(_CIRCUMSTANCES) and asks not in ("how many", "how much"))


def _gap(wh: Words, clause: Statement) -> int:
    words = clause.words
    for index in range(clause.main + 1, len(words)):
        after = at(words, index + 1)
        if words[index].is_preposition and after.said in ("", "today", "tomorrow", ","):
            return index + 1
    if (wording(wh), clause.verb.lemma) == ("how", "feel"):
        return clause.main + 1
    if is_adverbial(wh):
        return len(words)
    place = clause.main + 1
    place += at(words, place).said in LISTS["participants"]
    while at(words, place).said == "to" and at(words, place + 1).is_verb:  # "wants Morgan to book _"
        place += 2 + (at(words, place + 2).said in LISTS["participants"])
    return place + (at(words, place).tag == "RP")
