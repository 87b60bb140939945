"""The answers that a reply may give to questions that it does not plainly settle."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from sayso.discourse.gaps import answered
from sayso.discourse.outcome import Outcome
from sayso.discourse.parallel import ALIKE
from sayso.discourse.persons import me, readdressed
from sayso.discourse.phrases import TIMES, head_of, kind_of, noun_phrases
from sayso.discourse.questions import Question
from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement
from sayso.discourse.swaps import similarity
from sayso.discourse.wh_questions import is_adverbial
from sayso.discourse.words import GAP, LISTS, Words, at, content, has_any, inside, says, word, wording

_PHRASES = 3


def indirect_answers(situation: Situation, outcome: Outcome) -> Iterator[list[Statement]]:
    """For each such question, its rival answers."""
    questions = situation.open_questions
    responds = any(question.move == outcome.responds_to for question in questions)
    if responds and situation.cue == "unsure":
        yield _ignorance(situation)
    if not responds or situation.cue in ("unsure", "okay", "backchannel") or situation.asks_back:
        return
    for question in questions:
        asked = situation.as_asked(question)
        if asked is None or question in outcome.settles or says(asked.words, "else"):
            continue
        if question.options:
            yield [question.options.stated(asked, phrase) for phrase in question.options.phrases]
        elif question.kind == "wh":
            yield _gap_fillers(question, asked, situation)
        elif not asked.is_about(question.asker):
            yield [asked.with_polarity(True), asked.with_polarity(False)]


def _ignorance(situation: Situation) -> list[Statement]:
    """ "No idea" says what the speaker does not know, which "either" and "hold on" do not."""
    question = situation.open_question
    if question is None or not question.report or LISTS["knowing"].isdisjoint(situation.cue_words):
        return []
    known = (word("know", "VBP"), *inside(readdressed(question.report, situation.speaker)))
    return [Statement.of((me(situation.speaker),), known).with_polarity(False)]


def _gap_fillers(question: Question, asked: Statement, situation: Situation) -> list[Statement]:
    """A phrase of the reply in the gap or, failing that, what the question takes for granted."""
    if content(asked.predicate) <= content(situation.words) and situation.statement:
        return []  # The reply says it all by itself.
    phrases = (phrase for phrase in _phrases(situation.words) if _may_answer(question, phrase, situation))
    rivals = list(filter(None, (answered(question, asked, phrase) for phrase in islice(phrases, _PHRASES))))
    if question is not situation.open_questions[0]:
        rivals.reverse()  # Several questions are mostly answered in order.
    gap = asked.words.index(GAP)
    if is_adverbial(question.wh) and asked.is_past and gap > asked.main + 1 and situation.cue == "none":
        rivals.append(asked.spliced(gap, gap + 1, ()))
    return rivals


def _phrases(words: Words) -> Iterator[Words]:
    for span in noun_phrases(words):
        phrase = words[span.start : span.end + (at(words, span.end).said in LISTS["ends_adverbial"])]
        if (
            phrase[0].text.lower() not in LISTS["pronouns"]
            and phrase[0].said not in LISTS["participants"]
            and phrase[-1].tag not in ("DT", "PRP")
        ):
            yield inside(phrase)


def _may_answer(question: Question, phrase: Words, situation: Situation) -> bool:
    """A verdict is no judge of grammar, so the phrase must be the sort of thing that was asked for."""
    asks, kind = wording(question.wh[:2]), kind_of(phrase)
    if asks.startswith("when") or has_any(question.wh, "time_nouns"):
        return kind in TIMES or phrase[-1].said in LISTS["ends_adverbial"]
    if asks in ("how many", "how much", "how old", "how long", "how often"):
        return bool(kind) and kind not in TIMES
    if asks.startswith("where"):
        return (phrase[-1].tag == "NNP" or situation.shape == "phrase") and not kind
    if asks.startswith("who"):
        return head_of(phrase).is_person or (
            phrase[-1].tag == "NNP" and head_of(phrase).sense != "noun.location"
        )
    is_named = (
        situation.persons.is_served
        and len(question.wh) > 1
        and similarity(head_of(question.wh), head_of(phrase)) > ALIKE
    )
    return (
        asks.startswith(("what", "which")) and kind not in TIMES and (situation.shape == "phrase" or is_named)
    )
