"""Short answers to wh- and either/or questions."""

from __future__ import annotations

from sayso.discourse.effects.replies import hedged, joined
from sayso.discourse.options import Options
from sayso.discourse.parallel import ALIKE
from sayso.discourse.phrases import (
    ASKED_KINDS,
    TIMES,
    as_adverbial,
    head_of,
    is_phrase,
    kind_of,
    values,
    with_article,
)
from sayso.discourse.questions import Question
from sayso.discourse.situation import Outcome, Situation
from sayso.discourse.statement import Statement
from sayso.discourse.swaps import similarity
from sayso.discourse.verbs import inflect
from sayso.discourse.wh_questions import is_adverbial
from sayso.discourse.words import (
    AND,
    GAP,
    IS,
    LISTS,
    THE,
    Words,
    at,
    content,
    has_any,
    inside,
    skip_adverbs,
    word,
)

_OCCUPATIONS = (["do", "_"], ["do", "_", "for", "a", "living"], ["do", "_", "for", "work"])
_LASTING = ("be", "take", "last", "need")
_COUNTS = ("number", "money", "year")


def fill(situation: Situation) -> Outcome | None:
    """Put the phrase in the gap of the first open question that it fits."""
    words = situation.words or _reply_as_phrase(situation)
    if not words or (situation.words and _is_aside(situation)):
        return None
    has_subject = any(w.said in LISTS["subject_pronouns"] - {"it", "there"} or w.is_finite for w in words)
    is_fragment = is_phrase(words) or (situation.nsu == "short_answer" and not has_subject)
    others = [question for question in situation.open_questions if question is not situation.open_question]
    for question in filter(None, [situation.open_question, *others]):
        asked = situation.as_asked(question)
        if question.kind != "wh" or asked is None:
            continue
        picked = question.options.picked(words) if question.options else []
        answer = _coordinated(picked) if picked else inside(words)
        if others and any(w.said in (",", "and") for w in answer):
            return None  # It may answer both.
        if not picked and not is_fragment and answer[0].said not in ("because", "to"):
            continue
        gap = asked.words.index(GAP)
        if at(asked.words, gap - 1).lemma == "do" and answer[0].tag in ("VB", "VBG"):  # "Washing the car."
            doing = asked.spliced(
                gap - 1, gap + 1, (inflect(answer[0], asked.words[gap - 1].tag), *answer[1:])
            )
            return hedged(doing, situation.part.hedge).settling(question)
        if situation.shape == "request" or (situation.shape == "statement" and question.wh[0].said != "how"):
            continue
        if [w.lemma for w in asked.words[asked.main :]] in _OCCUPATIONS and head_of(
            answer
        ).sense == "noun.person":
            answer = with_article(tuple(w.reworded(w.said, "NN") if w.tag == "NNP" else w for w in answer))
            asked = Statement.of(asked.subject, (IS, GAP))  # "What do you do for a living?"
        if fitted := _fitted(question, asked, answer):
            return hedged(asked.filled(fitted), situation.part.hedge).settling(question)
    return None


def _reply_as_phrase(situation: Situation) -> Words:
    """ "Nothing" and "fine" are set replies, but they can also say what or how."""
    said, question = situation.cue_words, situation.open_question
    if said in (("nothing",), ("none",), ("not", "much")):
        return (word("little" if said[0] == "not" else said[0], "NN"),)
    asks_how = question and [w.said for w in question.wh] == ["how"]
    return (
        (word(said[0], "JJ"),)
        if asks_how and situation.cue == "okay" and situation.nsu == "short_answer"
        else ()
    )


def _is_aside(situation: Situation) -> bool:
    """ "Funny story, we got remarried" does not open with the answer."""
    words, later = situation.words, situation.later
    runs_on = bool(later and later[0].words and not later[0].conjunction)
    is_specific = situation.valued or words[0].tag in ("DT", "PRP$") or words[-1].tag == "NNP"
    return runs_on and not is_specific and situation.nsu != "short_answer"


def _coordinated(phrases: list[Words]) -> Words:
    return tuple(w for phrase in phrases for w in (AND, *phrase))[1:]


def _fitted(question: Question, asked: Statement, answer: Words) -> Words | None:
    """The answer as it must be worded in the gap, or nothing if it is not what was asked for."""
    is_refusal = (
        any(w.said == "not" for w in answer[: skip_adverbs(answer, 0)]) and question.wh[0].said != "how"
    )
    if answer[0].said == "no" or is_refusal:
        return None
    before = at(asked.words, asked.words.index(GAP) - 1)
    wh = question.wh
    if before.is_preposition and answer[0].is_preposition and not kind_of(answer):
        answer = answer[1:] if answer[0].said == before.said else ()
    elif before.is_preposition and answer[0].said in (before.said, "at", "on", "in"):
        answer = answer[1:]
    if not answer or not _is_right_kind(wh, answer):
        return None
    if wh[0].is_preposition:
        inner = _thing(wh[1:], answer[answer[0].is_preposition :] or answer)
        return inner and (answer[0] if answer[0].is_preposition else wh[0], *inner)
    if asked.subject == (GAP,) and (head_of(answer).tag[:2] in ("JJ", "RB") or answer[0].is_preposition):
        return None
    if not is_adverbial(wh):
        return _thing(wh, answer)
    is_bare = (before.is_preposition and before.said != "in") or (
        before.lemma == "be" and wh[0].said == "what"
    )
    is_bare = is_bare or (before.said == "in" and kind_of(answer) != "time")
    is_bare = is_bare or asked.subject == (GAP,) or before.lemma in ("want", "prefer", "choose")
    return _circumstance(wh, asked, answer, is_bare)


def _is_right_kind(wh: Words, answer: Words) -> bool:
    """ "Tuesday" and "5 guests" do not say what time."""
    kinds = {
        span.kind for span in values(answer) if span.kind != "number" or not at(answer, span.end).is_noun
    }
    wanted = next((ASKED_KINDS[w.lemma] for w in wh[1:] if w.lemma in ASKED_KINDS), None)
    return wanted is None or not values(answer) or not kinds.isdisjoint(wanted)


def _circumstance(wh: Words, asked: Statement, answer: Words, is_bare: bool) -> Words | None:
    asks, degree = wh[0].said, at(wh, 1).said
    kind = kind_of(answer)
    if asks == "why":
        if (
            not answer[0].is_preposition
            and answer[0].said not in ("because", "due")
            and head_of(answer).is_noun
        ):
            return (word("because", "IN"), word("of", "IN"), *answer)
        return answer if answer[0].said in ("because", "to", "for", "due") else None
    if asks == "where":
        moves = any(w.lemma in LISTS["moving"] for w in asked.words[asked.words.index(GAP) - 1 :][:1])
        fits = kind not in TIMES and (head_of(answer).is_noun or answer[0].said in LISTS["no_preposition"])
        place = (
            "to"
            if moves
            else "at"
            if answer[0].tag in ("CD", "DT", "PRP$") or answer[0].said == "work"
            else "in"
        )
        return (answer if is_bare else as_adverbial(answer, place)) if fits else None
    if asks != "how":
        if not (values(answer) or has_any(answer, "durations")):
            return None
        return (
            answer
            if is_bare
            else as_adverbial(answer, "at" if answer[-1].tag == "CD" and degree != "day" else "")
        )
    if degree == "old":
        unit = (word("years", "NNS"), word("old", "JJ")) if answer[-1].tag == "CD" else ()
        return (*answer, *unit) if kind == "number" else None
    if degree in ("long", "often", "soon", "far"):
        needs_for = (
            degree == "long"
            and not is_bare
            and (asked.verb.said == "been" or asked.verb.lemma not in _LASTING)
        )
        fits = bool(values(answer)) or has_any(answer, "durations") or answer[0].is_adverb
        return (as_adverbial(answer, "for") if needs_for else answer) if fits else None
    head = head_of(answer)
    is_manner = head.is_adverb or head.tag[:2] == "JJ" or answer[-1].tag in ("VBN", "JJR", "RBR")
    if answer[0].is_preposition or (degree and kind and asked.verb.lemma in ("be", "feel")):
        return answer
    if is_manner and asked.verb.lemma in LISTS["describing"]:
        return answer
    if answer[0].tag == "VBG" or (asked.verb.lemma in ("pay", "travel", "get", "come") and len(answer) <= 2):
        return (word("by", "IN"), *answer) if not is_manner else None
    return answer if head.said.endswith("ly") else None


def _thing(wh: Words, answer: Words) -> Words | None:
    head = head_of(answer)
    if wh[0].said == "how":
        if not any(span.kind in _COUNTS for span in values(answer)) and not has_any(answer, "quantities"):
            return None
        counted = wh[2:] if answer[-1].tag == "CD" or answer[-1].said in ("few", "several") else ()
        if answer[-1].said in ("1", "one") and counted and counted[-1].tag == "NNS":
            counted = (*counted[:-1], counted[-1].reworded(counted[-1].lemma, "NN"))
        return (*answer, *counted)
    if (answer[0].is_preposition and not kind_of(answer)) or head.tag in ("UH", "RB", "DT"):
        return None
    noun = wh[1:]
    if wh[0].said == "whose" and answer[-1].tag == "POS":
        return (*answer, *noun)
    if at(noun, 0).lemma in LISTS["kinds"]:
        noun = noun[2:] if at(noun, 1).said == "of" else noun[1:]
        is_modifier = head.tag[:2] == "JJ" or kind_of(answer) in ("colour", "size")
        return (*answer, *noun) if is_modifier and not content(noun) & content(answer) else answer
    if answer[-1].said in ("one", "ones") and len(answer) > 1 and noun and all(w.is_noun for w in noun):
        return (*answer[:-1], *noun)
    if wh[0].said == "who" and not (head.is_noun or head.tag == "PRP"):
        return None
    if len(answer) == 1 and len(noun) == 1 and noun[0].lemma not in LISTS["fields"]:
        if kind_of(answer) == "ordinal":
            return (THE, *answer, *noun)
        if head.tag == "CD":
            return (*noun, *answer)
    return with_article(answer)


def choose(situation: Situation) -> Outcome | None:
    """Pick among the options, which turns the others down."""
    question = situation.open_question
    asked = situation.proposed
    if question is None or asked is None or question.options is None:
        return None
    options = question.options
    offered = options.picked(situation.words)
    picked = offered or _unoffered(options, inside(situation.words))
    if not picked:
        return None
    outcome = hedged(_with_option(asked, options, _coordinated(picked)), situation.part.hedge)
    if situation.part.hedge is None and (offered or situation.valued):  # "Biz" may be one of the options.
        refused = (phrase for phrase in options.phrases if phrase not in picked)
        outcome.claims += [
            (_with_option(asked, options, phrase).with_polarity(False), 1.0) for phrase in refused
        ]
    return outcome.settling(question)


def _unoffered(options: Options, answer: Words) -> list[Words]:
    """ "Water", after "Tea or coffee?"."""
    first = options.phrases[0]
    if any(w.said == "not" for w in answer):
        return []
    if (
        len(answer) > 3
        or not is_phrase(answer)
        or first[0].is_preposition != answer[0].is_preposition
        or answer[-1].said == "one"
    ):
        return []
    if kind_of(first):
        return [answer] if kind_of(first) == kind_of(answer) else []
    is_alike = similarity(head_of(answer), head_of(first)) > ALIKE + 0.1
    return [answer] if is_alike and head_of(answer).tag[:2] == head_of(first).tag[:2] else []


def _with_option(asked: Statement, options: Options, phrase: Words) -> Statement:
    if GAP in asked.words:
        return asked.filled(phrase)
    if options.start == asked.finite:  # "Do you rent or own?"
        phrase = (inflect(phrase[0], asked.verb.tag), *phrase[1:])
    return asked.spliced(options.start, options.end, phrase)


def choose_all(situation: Situation) -> Outcome | None:
    """ "Both" and "neither"."""
    question = situation.open_question
    asked = situation.proposed
    if question is None or asked is None or question.options is None:
        return None
    each = [_with_option(asked, question.options, phrase) for phrase in question.options.phrases]
    if situation.cue == "all_yes":
        reading = _with_option(asked, question.options, _coordinated(list(question.options.phrases))).text
    else:
        each = [statement.with_polarity(False) for statement in each]
        reading = joined(each)
    return Outcome([reading], [(statement, 1.0) for statement in each]).settling(question)
