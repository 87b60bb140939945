"""Short answers to wh-questions."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.effects.reactions import react
from sayso.discourse.gaps import answered
from sayso.discourse.questions.options import coordinated
from sayso.english.inflection import inflect
from sayso.english.phrases import is_phrase
from sayso.english.statement import Statement
from sayso.english.words import GAP, LISTS, Words, at, inside, says, word, wording


def fill(situation: Situation) -> Outcome | None:
    """Put the phrase in the gap of the first open question that it fits."""
    words = situation.words or _reply_as_phrase(situation)
    if not words or (situation.words and _is_aside(situation)):
        return None
    has_subject = any(w.said in LISTS["subject_pronouns"] - {"it", "there"} or w.is_finite for w in words)
    is_fragment = is_phrase(words) or (situation.nsu == "short_answer" and not has_subject)
    others = [question for question in situation.open_questions if question is not situation.open_question]
    for question in filter(None, [situation.open_question, *others]):
        if question.kind != "wh" or (asked := situation.as_asked(question)) is None:
            continue
        picked = question.options.picked(words) if question.options else []
        answer = coordinated(picked) if picked else inside(words)
        if others and says(answer, ",", "and"):
            return None  # It may answer both.
        if not (picked or is_fragment or answer[0].said in ("because", "to")):
            continue
        is_clause = situation.shape == "request" or (
            situation.shape == "statement" and question.wh[0].said != "how"
        )
        if claim := _doing(asked, answer) or (None if is_clause else answered(question, asked, answer)):
            return situation.claiming(claim).settling(question)
    return None


def fill_or_link(situation: Situation) -> Outcome:
    """The words may answer a wh-question that is open beside the yes/no one, and otherwise say nothing."""
    return fill(situation) or react(situation)


def _doing(asked: Statement, answer: Words) -> Statement | None:
    """ "Washing the car" takes the place of the verb in "What is she doing?"."""
    gap = asked.words.index(GAP)
    verb = at(asked.words, gap - 1)
    if verb.lemma != "do" or answer[0].tag not in ("VB", "VBG"):
        return None
    return asked.spliced(gap - 1, gap + 1, (inflect(answer[0], verb.tag), *answer[1:]))


def _reply_as_phrase(situation: Situation) -> Words:
    """ "Nothing" and "fine" are set replies, but they can also say what or how."""
    said, question = situation.cue_words, situation.open_question
    if said in (("nothing",), ("none",), ("not", "much")):
        return (word("little" if said[0] == "not" else said[0], "NN"),)
    asks_how = question and wording(question.wh) == "how"
    is_answer = asks_how and situation.cue == "okay" and situation.nsu == "short_answer"
    return (word(said[0], "JJ"),) if is_answer else ()


def _is_aside(situation: Situation) -> bool:
    """ "Funny story, we got remarried" does not open with the answer."""
    words, later = situation.words, situation.later
    runs_on = bool(later and later[0].words and not later[0].conjunction)
    is_specific = situation.valued or words[0].tag in ("DT", "PRP$") or words[-1].tag == "NNP"
    return runs_on and not is_specific and situation.nsu != "short_answer"
