"""What an utterance may convey without saying it. These are guesses, for a verdict to confirm or reject."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from sayso.discourse.candidates.answers import indirect_answers
from sayso.discourse.candidates.revisions import clarified, corrected, extended
from sayso.discourse.candidates.wishes import named_wish, wish_behind, wish_in
from sayso.discourse.candidates.worth import as_belief, substance
from sayso.discourse.forms import with_subject
from sayso.discourse.outcome import Outcome
from sayso.discourse.persons import me
from sayso.discourse.phrases import noun_phrases
from sayso.discourse.questions import Question
from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement
from sayso.discourse.words import IS, LISTS, Word, Words, at, has_verb, inside, skip_adverbs, trimmed, word
from sayso.models.lexicon import lexicon

Rivals = list[Statement]  # At most one of them will be claimed.


def implied(situation: Situation, outcome: Outcome, is_committed: bool) -> Iterator[Rivals]:
    speaker, is_customer = situation.speaker, situation.persons.is_served
    for statement, probability in outcome.claims:
        if probability == 0.5:
            yield [statement.hedged("possibly")]
        elif probability > 0.5 and not is_committed:
            yield [statement]
        elif probability > 0.5 and is_customer:
            yield wish_in(statement, speaker)
    if outcome.mentioned:
        yield [outcome.mentioned]
    if outcome.raises is None:
        yield from _as_reply(situation, outcome)
    elif is_customer and not outcome.claims:
        yield _asking(outcome.raises, situation)
        yield wish_behind(outcome.raises, speaker)


def _as_reply(situation: Situation, outcome: Outcome) -> Iterator[Rivals]:
    if situation.code and situation.question in ("polar", "offer", "negative"):
        return
    yield [as_belief(thought, situation.speaker) for thought in _thoughts(situation)]
    yield from indirect_answers(situation, outcome)
    yield clarified(situation, outcome)
    if corrections := corrected(situation, outcome):
        yield corrections
    elif situation.shape in ("phrase", "other") and not outcome.readings:
        yield _clipped(situation) or extended(situation) or named_wish(situation)


def _asking(question: Question, situation: Situation) -> Rivals:
    """What the speaker would like to know, unless it is only what the other meant."""
    if question.report:
        return [] if situation.asks_back else [question.reported(situation.speaker)]
    words = question.words
    start = next((span.start for span in noun_phrases(words) if at(words, span.start - 1).is_preposition), 0)
    if not start or has_verb(words) or words[0].said not in LISTS["question_words"]:
        return []
    topic = (word("ask", "VBP"), word("about", "IN"), *words[start:])  # "How much for a tattoo?"
    return [Statement.of((me(situation.speaker),), topic)]


def _thoughts(situation: Situation) -> Rivals:
    """What "pretty sure" comes with, or what "I disagree" is about."""
    said, hedge, heard = situation.statement, situation.part.hedge, situation.heard
    if said is None or situation.shape != "statement":
        return []
    if hedge and hedge.probability > 0.5:
        return [said]
    takes_sides = said.verb.lemma in ("agree", "disagree", "doubt") and not substance(said.complement)
    if heard is None or not takes_sides or heard.statement.is_about(heard.speaker):
        return []
    agrees = (said.verb.lemma == "agree") == said.positive
    return [heard.statement.with_polarity(heard.statement.positive == agrees)]


def _clipped(situation: Situation) -> Rivals:
    """A sentence that the parser missed."""
    words = inside(trimmed(tuple(takewhile(lambda w: w.said != "but", situation.words))))
    if any(w.is_finite and w.said in LISTS["auxiliaries"] for w in words[1:6]):
        return []
    found = _with_speaker(words, me(situation.speaker)) or (
        None if situation.open_question else _with_verb(words)
    )
    return [found] if found else []


def _with_speaker(words: Words, speaker: Word) -> Statement | None:
    """ "just tired", "heading north", "can't face it" and "for now need a cot"."""
    start = skip_adverbs(words, 0)
    first, after = at(words, start), at(words, start + 1)
    is_state = first.said.endswith("ed") and lexicon().knows(first.said, "ADJ")
    if (
        is_state
        and first.lemma not in LISTS["personal_acts"]
        and after.said in ("", "for", "about", "of", "with")
    ):
        return Statement.of((speaker,), (IS, *words[start:]))
    if first.tag == "MD" and after.said == "not" and at(words, start + 2).lemma not in LISTS["impersonal"]:
        return with_subject(speaker, words)
    is_personal = first.lemma not in LISTS["impersonal"] - {"take", "come", "start", "keep"}
    if (
        first.tag in ("VBG", "VBD", "VBN")
        and first.said not in LISTS["auxiliaries"]
        and is_personal
        and after.said not in ("", "me")
    ):
        return with_subject(speaker, words)
    for index, current in enumerate(takewhile(lambda w: not w.is_noun, words[:-1][:5])):
        if current.said in ("need", "want"):
            return Statement.of((speaker,), (word(current.said, "VBP"), *words[index + 1 :]))
    return None


def _with_verb(words: Words) -> Statement | None:
    """The tagger takes the verb of "the bag leaks" for a noun."""
    if at(words, 0).tag not in ("DT", "PRP$"):
        return None
    for index, current in enumerate(words[2:5], 2):
        if (words[index - 1].tag, current.tag) == ("NN", "NNS") and lexicon().knows(current.lemma, "VERB"):
            return Statement((*words[:index], current._replace(tag="VBZ"), *words[index + 1 :]), 0, index)
    return None
