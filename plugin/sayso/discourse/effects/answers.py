"""Answers that are a phrase: "Leeds", "the second one", "on a farm, yes"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from sayso.discourse.context.interpretation import Interpretation, claiming_all
from sayso.discourse.context.situation import Pending, Situation
from sayso.discourse.questions.gaps import fillings, noun_asked
from sayso.discourse.questions.options import Options, coordinated
from sayso.discourse.questions.question import Question
from sayso.discourse.questions.wh import asked_for
from sayso.discourse.ranking.edits import Substitution, edits_of
from sayso.discourse.ranking.features import of_pair, steps
from sayso.discourse.ranking.ranker import Candidate
from sayso.english.likeness import likeness
from sayso.english.sentences.phrases import head_of
from sayso.english.sentences.statement import Statement
from sayso.english.values import TIMES, kind_of, values
from sayso.english.words import GAP, Words, at, content, has_any, says, spaced, word

# The set replies that can also fill a gap, and the question words that they answer.
_AMOUNTS = {("nothing",): "nothing", ("none",): "none", ("not", "much"): "little"}
_ASKING_AMOUNTS = ("what", "how many", "how much")
# Question words that take the same kinds of answer share what is learned about them.
_ALIKE = {
    **dict.fromkeys(("when", "what time"), "when"),
    **dict.fromkeys(("how many", "how much"), "how many"),
    **dict.fromkeys(("how long", "how often", "how old"), "how long"),
    **dict.fromkeys(("where", "who", "why", "how"), "where"),
}


def fill(situation: Situation) -> Iterator[Candidate]:
    """The phrase in the gap of each open wh-question."""
    words = spaced(situation.words)
    for question, asked in situation.all_pending:
        if question.kind != "wh":
            continue
        picked = coordinated(question.options.picked(words) if question.options else ())
        answer = picked or words
        fit = [
            *_fit(question.wh, asked, answer),
            f"offered={bool(picked)}",
            f"likeliest={question is situation.open_question}",
            f"questions={min(len(situation.open_questions), 2)}&list={says(answer, ',', 'and')}",
        ]
        for way, claim in fillings(question.wh, asked, answer):
            features = [*fit, *(f"{way}&{name}" for name in _wording(question.wh, asked, answer))]
            yield Candidate(features, partial(_answer, situation, question, claim), question)


def _fit(wh: Words, asked: Statement, answer: Words) -> list[str]:
    """What shows that the phrase is the kind of thing that was asked for."""
    head, asks, kind = head_of(answer), asked_for(wh), kind_of(answer)
    sought = likeness(head_of(noun_asked(wh) or asked.subject), head)
    valued, is_duration = bool(values(answer)), has_any(answer, "durations")
    form = (
        f"kind={kind}",
        f"time={kind in TIMES}&duration={is_duration}",
        f"valued={valued}",
        f"valued={valued}&time={kind in TIMES}&duration={is_duration}&noun={answer[-1].is_noun}",
        f"quantity={has_any(answer, 'quantities')}",
        f"head={head.tag}",
        f"opens={answer[0].tag}",
        f"sense={head.sense}",
    )
    return [
        *(f"{asking}&{name}" for asking in (asks, f"like {_ALIKE.get(asks, 'what')}") for name in form),
        *steps("sought", max(sought.usage, sought.meaning)),
        *steps("topical", likeness(asked.verb, head).usage),
        f"one word={len(answer) == 1}&valued={valued}",
        f"capital={head.text[:1].isupper()}",
        f"digits={any(map(str.isdigit, answer[-1].text))}",
    ]


def _wording(wh: Words, asked: Statement, answer: Words) -> list[str]:
    """What shows which small words the phrase needs round it."""
    asks, before = asked_for(wh), at(asked.words, asked.words.index(GAP) - 1)
    return [
        "",
        asks,
        f"object={before.lemma in ('want', 'prefer', 'be')},{before is asked.verb}",
        f"{asks}&last={answer[-1].tag}",
        f"{asks}&opens={answer[0].tag}",
        f"{asks}&verb={asked.verb.lemma}",
        f"{asks}&moving={has_any((before, asked.verb), 'moving')}",
        f"before={before.lemma}",
        f"before={before.tag}",
        f"kind={kind_of(answer)}",
        f"last={answer[-1].tag}",
        f"opens={answer[0].tag}",
        f"sense={head_of(answer).sense}",
    ]


def _answer(situation: Situation, question: Question, claim: Statement) -> Interpretation:
    return situation.claiming(claim).settling(question)


def fill_with_reply(situation: Situation, pending: Pending) -> Interpretation | None:
    """ "Nothing" and "fine" are set replies, but they can also say what or how."""
    question, asked = pending
    said, asks = situation.cue_words, asked_for(question.wh)
    if said in _AMOUNTS and asks in _ASKING_AMOUNTS:
        return _answer(situation, question, asked.filled((word(_AMOUNTS[said], "NN"),)))
    if (asks, situation.cue, situation.nsu) == ("how", "okay", "short_answer"):
        return _answer(situation, question, asked.filled((word(said[0], "JJ"),)))
    return None


def choose(situation: Situation, pending: Pending, options: Options) -> Interpretation | None:
    """Pick among the options, which turns the others down. "Both" picks them all, and "neither" none."""
    question, asked = pending
    picked = list(options.phrases) if situation.cue == "all_yes" else options.picked(situation.words)
    refused = [
        options.stated(asked, each).with_polarity(False) for each in options.phrases if each not in picked
    ]
    if not picked:
        return None if situation.words else claiming_all(refused).settling(question)
    outcome = _answer(situation, question, options.stated(asked, coordinated(picked)))
    if situation.part.hedge is None:
        chosen = [options.stated(asked, phrase) for phrase in picked]
        outcome.claims = claiming_all([*chosen, *refused]).claims
    return outcome


def choose_another(situation: Situation, pending: Pending, options: Options) -> Iterator[Candidate]:
    """ "Water", after "Tea or coffee?". It turns nothing down, since "biz" may be one of the options."""
    (question, asked), words = pending, spaced(situation.words)
    for phrase in options.phrases:
        features = of_pair(phrase, words, kind_of(phrase))
        yield Candidate(features, partial(_answer, situation, question, options.stated(asked, words)))


def repeat(situation: Situation, pending: Pending) -> Iterator[Candidate]:
    """ "On a farm", after "Did you grow up on a farm?", says yes."""
    said = content(situation.words)
    question, asked = pending
    if said and said <= content(asked.predicate):
        claim = asked.with_polarity(not says(situation.words, "no", "not", "never"))
        yield Candidate([], partial(_answer, situation, question, claim))


def specify(situation: Situation, disputed: tuple[Statement, int]) -> Iterator[Candidate]:
    """ "Very far" and "yes, two cats" say yes, with something more exact in place of what was asked."""
    asked, target = disputed
    if content(situation.words) <= content(asked.words):
        return
    counted = [(*situation.words, w) for w in asked.complement if w.tag == "NNS"]
    for fragment in (situation.words, *counted):
        for edit in edits_of(asked, fragment):
            features = [
                *edit.features,
                f"keeps={content(edit.old) <= content(edit.new)}",
                f"vague={has_any(edit.old, 'any')},{edit.old[-1].tag}",
                f"counts={fragment is not situation.words}&last={situation.words[-1].tag}",
                f"degree={has_any(fragment[:1], 'degree')}",
            ]
            yield Candidate(features, partial(_specified, situation, edit, target), edit.phrase)


def _specified(situation: Situation, edit: Substitution, target: int) -> Interpretation:
    return situation.building_on(edit.replaced(), target)
