"""How a phrase must be worded in the gap of a wh-question."""

from __future__ import annotations

from sayso.discourse.questions.question import Question
from sayso.discourse.questions.wh import is_adverbial
from sayso.english.phrases import head_of, with_article
from sayso.english.statement import Statement
from sayso.english.values import ASKED_KINDS, TIMES, as_adverbial, kind_of, values
from sayso.english.words import GAP, IS, LISTS, THE, Words, at, content, has_any, says, skip_adverbs, word

_OCCUPATIONS = (["do", "_"], ["do", "_", "for", "a", "living"], ["do", "_", "for", "work"])
_LASTING = ("be", "take", "last", "need")
_COUNTS = ("number", "money", "year")


def answered(question: Question, asked: Statement, answer: Words) -> Statement | None:
    """The statement with the answer in its gap, unless the answer is not what was asked for."""
    asks_job = [w.lemma for w in asked.words[asked.main :]] in _OCCUPATIONS
    if asks_job and head_of(answer).sense == "noun.person":
        answer = with_article(tuple(w.reworded(w.said, "NN") if w.tag == "NNP" else w for w in answer))
        asked = Statement.of(asked.subject, (IS, GAP))
    fitted = _fitted(question, asked, answer)
    return asked.filled(fitted) if fitted else None


def _fitted(question: Question, asked: Statement, answer: Words) -> Words | None:
    is_refusal = says(answer[: skip_adverbs(answer, 0)], "not") and question.wh[0].said != "how"
    if (answer[0].said == "no" and at(answer, 2).said != "than") or is_refusal:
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
    """An answer that `is_bare` needs no preposition of its own."""
    asks, degree = wh[0].said, at(wh, 1).said
    if asks == "why":
        return _reason(answer)
    if asks == "where":
        return _place(asked, answer, is_bare)
    if asks != "how":
        return _time(answer, degree, is_bare)
    if degree == "old":
        unit = (word("years", "NNS"), word("old", "JJ")) if answer[-1].tag == "CD" else ()
        return (*answer, *unit) if kind_of(answer) == "number" else None
    if degree in ("long", "often", "soon", "far"):
        lasts = asked.verb.said != "been" and asked.verb.lemma in _LASTING
        if not (values(answer) or has_any(answer, "durations") or answer[0].is_adverb):
            return None
        return as_adverbial(answer, "for") if degree == "long" and not (is_bare or lasts) else answer
    return _manner(asked.verb.lemma, answer, degree)


def _reason(answer: Words) -> Words | None:
    if answer[0].said in ("because", "to", "for", "due"):
        return answer
    is_thing = not answer[0].is_preposition and head_of(answer).is_noun
    return (word("because", "IN"), word("of", "IN"), *answer) if is_thing else None


def _place(asked: Statement, answer: Words, is_bare: bool) -> Words | None:
    if kind_of(answer) in TIMES or not (head_of(answer).is_noun or answer[0].said in LISTS["no_preposition"]):
        return None
    if is_bare:
        return answer
    if at(asked.words, asked.words.index(GAP) - 1).lemma in LISTS["moving"]:
        return as_adverbial(answer, "to")
    is_spot = answer[0].tag in ("CD", "DT", "PRP$") or answer[0].said == "work"
    return as_adverbial(answer, "at" if is_spot else "in")


def _time(answer: Words, unit: str, is_bare: bool) -> Words | None:
    if not (values(answer) or has_any(answer, "durations")):
        return None
    is_hour = answer[-1].tag == "CD" and unit != "day"
    return answer if is_bare else as_adverbial(answer, "at" if is_hour else "")


def _manner(verb: str, answer: Words, degree: str) -> Words | None:
    head = head_of(answer)
    is_manner = head.is_adverb or head.tag[:2] == "JJ" or answer[-1].tag in ("VBN", "JJR", "RBR")
    is_measure = degree and kind_of(answer) and verb in ("be", "feel")
    is_rating = verb == "be" and not degree and answer[0].said in ("a", "an")  # "A disaster."
    if answer[0].is_preposition or is_measure or is_rating or (is_manner and verb in LISTS["describing"]):
        return answer
    if answer[0].tag == "VBG" or (verb in ("pay", "travel", "get", "come") and len(answer) <= 2):
        return None if is_manner else (word("by", "IN"), *answer)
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
