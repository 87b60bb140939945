"""Fragments that ask about, comment on or finish what the other said."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from sayso.discourse.context.gameboard import Said
from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Pending, Situation
from sayso.discourse.questions.offers import promise_in
from sayso.discourse.questions.question import Question, about, field_question
from sayso.discourse.questions.wh import is_adverbial
from sayso.discourse.ranking.edits import Substitution, edits_of
from sayso.discourse.ranking.ranker import Candidate
from sayso.english.lists import LISTS
from sayso.english.sentences.persons import you
from sayso.english.sentences.phrases import head_of, is_phrase, locate, noun_phrases
from sayso.english.sentences.statement import Statement
from sayso.english.words import GAP, Words, at, content, has_verb, says, spaced, text_of, word, wording
from sayso.models.lexicon import lexicon

_SHORT = 7  # Words. After a longer statement, "And you?" only asks for news.


def sluice(situation: Situation, heard: Said) -> Interpretation | None:
    """ "Why?" asks about the last statement. "Who?" has a reading for each person in it."""
    wh = _sluiced(situation)
    if not wh:
        return None
    if not is_adverbial(wh):
        readings = [f"{situation.speaker} asks {report}" for report in _identities(heard.statement, wh)]
        return (
            Interpretation(readings, responds_to=heard.move, raises=Question("open", wh))
            if readings
            else None
        )
    statement, report = heard.statement.extended((GAP,)), (*wh, *spaced(heard.statement.words))
    return situation.asking(Question("wh", wh, statement, report, wh), heard.move)


def _sluiced(situation: Situation) -> Words:
    """The question words, or nothing for a "Which size?" that asks something new."""
    wh = spaced(situation.words)
    second = at(wh, 1)
    if wording(wh) in ("what for", "how come"):
        return (word("why", "WRB"),)
    is_a_field = situation.serving and second.said not in {"", *LISTS["time_nouns"]}
    if is_a_field or has_verb(wh) or len(wh) > 3 or second.said == "about":
        return ()
    return wh


def _identities(statement: Statement, wh: Words) -> list[str]:
    """What "Who?" or "Which one?" could be asking of the statement."""
    phrases = (statement.words[start:end] for start, end, _ in noun_phrases(statement.words))
    heads = [head for head in map(head_of, phrases) if head.said not in LISTS["pronouns"]]
    if (wh[0].said, wording(statement.subject)) in (("who", "someone"), ("who", "somebody")):
        return [f"who {text_of(statement.predicate)}"]
    if wh[0].said == "who":
        people = {head.lemma: f"the {head.lemma}" for head in heads if head.is_person}
        names = {head.lemma: head.text for head in heads if head.tag == "NNP"}
        return [f"who {person} is" for person in (people | names).values()]
    nouns = [head.text for head in heads if head.tag in ("NN", "NNS")]
    return [f"which {noun} is meant" for noun in nouns] if wh[0].said == "which" else []


def clarify(situation: Situation) -> Interpretation | None:
    """ "Gordon?" asks what the other meant by it, or whether they meant it."""
    source = situation.followed
    if not content(situation.words) & content(source):
        return None
    other, phrase = situation.persons.addressee, text_of(spaced(situation.words))
    if locate(source, situation.words):
        reading = f"{situation.speaker} asks what {other} means by {phrase}"
    else:
        reading = f"{situation.speaker} asks whether {other} means {phrase}"
    return Interpretation(
        [reading], responds_to=situation.last_heard, raises=Question("open", situation.words)
    )


def doubt(situation: Situation) -> Interpretation | None:
    if (heard := situation.heard) is None:
        return None
    clause = heard.statement.text
    return Interpretation([f"{situation.speaker} asks whether it is really true that {clause}"])


def ask_likewise(situation: Situation, recent: Pending) -> Iterator[Candidate]:
    """ "And Iceland?" or "What about Friday?" asks the last question again, about something else."""
    last, asked = recent
    suggests = wording(situation.words[:2]) in ("what about", "how about")
    words = situation.words[2 * suggests :]
    repeats = suggests or situation.part.conjunction or asked.verb.lemma == "have"
    if last.kind != "polar" or not repeats or not is_phrase(words):
        return
    seen = [
        f"suggests={suggests}",
        f"own={last.asker == situation.speaker}",
        f"field={field_question(words) is not None}",
    ]
    for edit in edits_of(asked, words):
        yield Candidate([*edit.features, *seen], partial(_asked_again, situation, last, edit), edit.phrase)


def _asked_again(situation: Situation, last: Question, edit: Substitution) -> Interpretation:
    return situation.asking(about(edit.replaced(), last.offer), last.move)


def comment(situation: Situation, heard: Said) -> Interpretation | None:
    """ "Brilliant!" says what the speaker thinks of the news."""
    words = situation.words or tuple(word(said, "JJ") for said in situation.cue_words)
    words = spaced(words[at(words, 0).said in ("how", "what") :])
    if at(words, len(words) - 1).said not in LISTS["verdicts"] or says(words, ","):
        return None
    if len(words) == 1 and not lexicon().knows(words[0].lemma, "ADJ"):  # "Shame."
        words = (word("a", "DT"), *words)
    verdict, clause = text_of(words).lower(), heard.statement.text
    return Interpretation(
        [f"{situation.speaker} thinks it is {verdict} that {clause}"], responds_to=heard.move
    )


def finish(situation: Situation) -> Interpretation | None:
    """Supply the word that the other was looking for. It claims nothing until they accept it."""
    unfinished = situation.board.unfinished
    if unfinished is None or unfinished.speaker == situation.speaker or situation.turn - unfinished.turn > 1:
        return None
    start, added = unfinished.statement, spaced(situation.words)
    overlap = int((start.words[-1].tag, added[0].tag) in (("DT", "DT"), ("IN", "IN")))
    whole = start.spliced(len(start.words) - overlap, len(start.words), added)
    reading = f"{situation.speaker} suggests that {whole.text}" if situation.asked else whole.text
    return Interpretation([reading], responds_to=unfinished.move, raises=about(whole, leading=True))


def check(situation: Situation) -> Interpretation | None:
    """ "Is that right?" asks the listener to confirm what the speaker has just said."""
    latest = situation.latest
    if latest is None or latest.turn != situation.turn:
        return Interpretation(raises=Question("open", situation.words))
    statement = latest.statement
    if wish := promise_in(statement, situation.persons.addressee):
        statement = wish
    elif situation.cue == "approval":
        return Interpretation(raises=Question("open", situation.words))
    outcome = situation.asking(about(statement, offer=True, leading=True), latest.move)
    outcome.restates = latest.move == situation.move  # It was a guess.
    outcome.ends = [latest.commitment] if outcome.restates else []
    return outcome


def return_question(situation: Situation) -> Interpretation:
    """ "And you?" puts the question that was just answered, or one's own statement, to the other."""
    recent, latest = situation.recent_question, situation.latest
    listener = (you(situation.persons.addressee),)
    question = Question("open", situation.words)
    if recent and recent.statement.subject[0].said == "you":
        last, statement = recent.question, recent.statement.with_subject(listener)
        report = (*last.wh, *(w for w in statement.words if w != GAP))
        is_wh = last.kind == "wh"
        question = (
            Question("wh", last.words, statement, report, last.wh) if is_wh else about(statement, last.offer)
        )
    elif latest and latest.statement.subject[0].said == "i" and len(latest.statement.words) <= _SHORT:
        question = about(latest.statement.with_subject(listener).with_polarity(True))
    return situation.asking(question, None)
