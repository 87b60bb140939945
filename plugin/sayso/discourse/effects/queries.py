"""Fragments that ask about, comment on or finish what the other said."""

from __future__ import annotations

from dataclasses import replace

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import ALIKE, locate, revise
from sayso.discourse.questions.offers import promise_in
from sayso.discourse.questions.question import Question, about, field_question
from sayso.english.persons import you
from sayso.english.phrases import head_of, leading_phrase, noun_phrases
from sayso.english.statement import Statement
from sayso.english.values import kind_of
from sayso.english.words import (
    GAP,
    LISTS,
    TABLES,
    Words,
    at,
    content,
    has_verb,
    inside,
    says,
    text_of,
    word,
    wording,
)

_SHORT = 7  # Words. After a longer statement, "And you?" only asks for news.


def sluice(situation: Situation) -> Outcome | None:
    """ "Why?" asks about the last statement. "Who?" has a reading for each person in it."""
    heard, wh = situation.heard, inside(situation.words)
    wh = (word("why", "WRB"),) if wording(wh) in ("what for", "how come") else wh
    wh = (wh[1], wh[0]) if len(wh) == 2 and wh[1].is_preposition else wh
    if heard is None or has_verb(wh) or len(wh) > 3 or at(wh, 1).said == "about":
        return None
    is_exclamation = wh[0].said == "how" and at(wh, 1).said not in {"", *LISTS["after_how"]}
    is_a_field = situation.serving and len(wh) > 1 and wh[1].said not in LISTS["time_nouns"]  # "Which size?"
    if is_exclamation or situation.later or situation.part.conjunction or is_a_field:
        return None
    statement, asks = heard.statement, f"{situation.speaker} asks"
    said = {w.said for w in wh}
    vague = next((i for i, w in enumerate(statement.words) if TABLES["sluiced"].get(w.said) in said), None)
    if vague is not None and "many" not in said:
        gapped = (*statement.words[:vague], GAP, *statement.words[vague + 1 :])
        statement = Statement(gapped, statement.start, statement.end)
    elif (
        said & {"who", "which", "what", "many"}
        and not wh[0].is_preposition
        and not said & LISTS["time_nouns"]
    ):
        readings = [f"{asks} {report}" for report in _identities(statement, wh)]
        return Outcome(readings, responds_to=heard.move, raises=Question("open", wh)) if readings else None
    else:
        statement = statement.extended((GAP,))
    report = (*wh, *inside(tuple(w for w in statement.words if w != GAP)))
    return situation.asking(Question("wh", wh, statement, report, wh), heard.move)


def _identities(statement: Statement, wh: Words) -> list[str]:
    phrases = [
        statement.words[span.start : span.end] for span in noun_phrases(statement.words) if not span.kind
    ]
    heads = [head_of(phrase) for phrase in phrases if head_of(phrase).said not in LISTS["pronouns"]]
    if wh[0].said == "who":
        names = (h for h in heads if h.tag == "NNP" and h.dep != "pobj" and not kind_of((h,)))
        people = {h: f"the {h.lemma}" for h in heads if h.is_person} | {h: h.text for h in names}
        return [f"who {people[head]} is" for head in heads if head in people]
    if at(wh, 1).said == "many":
        return [f"how many {head.text} there are" for head in heads if head.tag == "NNS"]
    return [
        f"which {head.text} is meant" for head in heads if head.tag in ("NN", "NNS") and wh[0].said == "which"
    ]


def clarify(situation: Situation) -> Outcome | None:
    """ "Gordon?" asks what the other meant by it, or whether they meant it."""
    question, heard = situation.open_question, situation.heard
    source = question.words if question else heard.statement.words if heard else ()
    if not content(situation.words) & content(source):
        return None
    other, phrase = situation.persons.addressee, text_of(inside(situation.words))
    if locate(source, situation.words):
        reading = f"{situation.speaker} asks what {other} means by {phrase}"
    else:
        reading = f"{situation.speaker} asks whether {other} means {phrase}"
    target = question.move if question else situation.last_heard
    return Outcome([reading], responds_to=target, raises=Question("open", situation.words))


def doubt(situation: Situation) -> Outcome | None:
    heard = situation.heard
    if heard is None or situation.open_question or not locate(heard.statement.words, situation.words):
        return None
    clause = heard.statement.text
    return Outcome([f"{situation.speaker} asks whether it is really true that {clause}"])


def ask_likewise(situation: Situation) -> Outcome | None:
    """ "And Iceland?" or "What about Friday?" asks the last question again, about something else."""
    words, last = situation.words, situation.board.last_question
    if last is None or last.statement is None or last.kind != "polar" or situation.turn - last.turn > 2:
        return None
    asked = last.statement
    if wording(words[:2]) in ("what about", "how about"):
        revision = revise(asked, words[2:], ALIKE + 0.05)
    else:
        revision = revise(asked, words, ALIKE - 0.1) if situation.part.conjunction == "and" else None
    goes_on = last.asker == situation.speaker and asked.verb.lemma == "have" and situation.opener != "wh"
    if revision:
        question = about(revision.statement, last.offer)
    elif goes_on and _could_be_had(words):
        question = about(asked.spliced(asked.main + 1, len(asked.words), words))
    else:
        return None
    return situation.asking(question, last.move)


def _could_be_had(words: Words) -> bool:
    """ "A garden?" goes on from "Do you have a garage?", but "Your postcode?" does not."""
    is_thing = leading_phrase(words) == len(words) and head_of(words).is_noun and not says(words, "or")
    is_known = words[0].tag == "PRP$" or words[0].said in ("the", "anything")
    return is_thing and not is_known and not field_question(words)


def comment(situation: Situation) -> Outcome | None:
    """ "Brilliant!" says what the speaker thinks of the news."""
    heard = situation.heard
    words = situation.words or tuple(word(said, "JJ") for said in situation.cue_words)
    words = inside(words[at(words, 0).said in ("how", "what") :])
    is_verdict = 0 < len(words) <= 3 and not words[0].is_preposition and words[-1].said in LISTS["verdicts"]
    if heard is None or not is_verdict or situation.serving or situation.move > heard.move + 2:
        return None
    if len(words) == 1 and words[0].said in ("shame", "pity", "relief", "nightmare", "bummer"):
        words = (word("a", "DT"), *words)
    verdict, clause = text_of(words).lower(), heard.statement.text
    return Outcome([f"{situation.speaker} thinks it is {verdict} that {clause}"], responds_to=heard.move)


def finish(situation: Situation) -> Outcome | None:
    """Supply the word that the other was looking for. It claims nothing until they accept it."""
    unfinished = situation.board.unfinished
    if situation.nsu == "filler" and situation.heard and situation.heard.move == situation.board.trailed_off:
        unfinished = situation.heard
    if unfinished is None or unfinished.speaker == situation.speaker or situation.turn - unfinished.turn > 1:
        return None
    start, added = unfinished.statement, inside(situation.words)
    overlap = int(start.words[-1].said == added[0].said or start.words[-1].tag == added[0].tag == "DT")
    whole = start.spliced(len(start.words) - overlap, len(start.words), added)
    reading = f"{situation.speaker} suggests that {whole.text}" if situation.asked else whole.text
    return Outcome([reading], responds_to=unfinished.move, raises=about(whole, leading=True))


def check(situation: Situation) -> Outcome | None:
    """ "Is that right?" asks the listener to confirm what the speaker has just said."""
    latest = situation.latest
    if latest is None or latest.speaker != situation.speaker or latest.turn != situation.turn:
        return Outcome(raises=Question("open", situation.words))
    statement = latest.statement
    is_about_self = statement.subject[0].said in ("i", "we") and not says(statement.words, "you", "your")
    if wish := promise_in(statement, situation.persons.addressee):
        statement = wish
    elif situation.cue == "approval" or is_about_self:
        return Outcome(raises=Question("open", situation.words))
    outcome = situation.asking(about(statement, offer=True, leading=True), latest.move)
    outcome.restates = statement is latest.statement and latest.move == situation.move  # It was a guess.
    outcome.ends = [latest.commitment] if latest.commitment and outcome.restates else []
    return outcome


def return_question(situation: Situation) -> Outcome | None:
    """ "And you?" puts the question that was just answered, or one's own statement, to the other."""
    last, latest = situation.board.last_question, situation.latest
    listener = (you(situation.persons.addressee),)
    if (
        last
        and last.statement
        and last.statement.subject[0].said == "you"
        and situation.turn - last.turn <= 2
    ):
        statement = last.statement.with_subject(listener)
        if last.kind == "wh":
            clause = [w for w in statement.words if w.tag != "GAP"]
            question = replace(last, statement=statement, report=(*last.wh, *clause), answered_by=set())
        else:
            question = about(statement, last.offer)
    elif latest and latest.statement.subject[0].said == "i" and len(latest.statement.words) <= _SHORT:
        question = about(latest.statement.with_subject(listener).with_polarity(True))
    else:
        return Outcome(raises=Question("open", situation.words))
    return situation.asking(question, None)
