"""Fragments that add to, ask about or comment on the last statement."""

from __future__ import annotations

from sayso.discourse.effects.replies import hedged, offered_wish
from sayso.discourse.parallel import ALIKE, best_swap, locate, revise
from sayso.discourse.phrases import (
    TIMES,
    Span,
    as_adverbial,
    head_of,
    kind_of,
    leading_phrase,
    noun_phrases,
    values,
    with_article,
)
from sayso.discourse.questions import Question, about, field_question
from sayso.discourse.situation import Outcome, Situation
from sayso.discourse.statement import Statement, wanting
from sayso.discourse.words import GAP, LISTS, TABLES, Words, at, content, has_any, inside, text_of, word


def repeat(situation: Situation) -> Outcome | None:
    """ "On a farm", after "Did you grow up on a farm?", says yes."""
    question = situation.open_question
    asked = question and situation.as_asked(question)
    said = content(situation.words) - LISTS["degree"]
    if situation.nsu in ("clarification_ellipsis", "repeated_acknowledgement"):
        return None
    if question is None or asked is None or any(w.said == "or" for w in asked.words):
        return None
    if not said or not said <= content(asked.predicate):
        return None
    claim = asked.with_polarity(not any(w.said in ("no", "not", "never") for w in situation.words))
    outcome = hedged(claim, situation.part.hedge)
    outcome.responds_to, outcome.settles = question.move, [question]
    return outcome


def echo(situation: Situation) -> Outcome | None:
    """Words said back only show that they were heard."""
    reply, heard = situation.own_reply, situation.heard
    source = reply.statement if reply else heard.statement if heard else None
    if source is None or not content(situation.words) <= content(source.words):
        return None
    return Outcome(responds_to=reply.target if reply else situation.last_heard)


def _modifier(words: Words) -> Words | None:
    if any(w.said in ("not", ",", "about", "here") for w in words) or words[-1].said in (
        "it",
        "me",
        "that",
        "one",
    ):
        return None
    if (at(words, int(words[0].said == "only")).is_preposition and len(words) > 1) or words[0].said in LISTS[
        "modifying_adverbs"
    ]:
        return inside(words)
    is_time = (
        kind_of(words) in TIMES
        or words[-1].said == "ago"
        or (words[0].said == "every" and has_any(words[1:], "durations"))
    )
    is_time = is_time or (words[0].said == "every" and bool(values(words)))
    return as_adverbial(words) if is_time else None


def _modified(statement: Statement, modifier: Words) -> Statement | None:
    """Nothing where the statement already says when, or has such a phrase: that would be a correction."""
    kind = kind_of(modifier)
    if kind in TIMES and any(span.kind == kind for span in values(statement.words)):
        return None
    if (
        modifier[0].is_preposition
        and not kind
        and any(w.said == modifier[0].said != "to" for w in statement.predicate)
    ):
        return None
    return statement.extended(modifier)


def qualify_answer(situation: Situation) -> Outcome | None:
    """ "Yes, twice", "since March" and "yes, a dog" say yes, and more."""
    question, reply = situation.open_question, situation.own_reply
    asked = reply.statement if reply else question and situation.as_asked(question)
    target = reply.target if reply else question and question.move
    if not asked:
        return None
    modifier = _modifier(situation.words)
    if modifier and (
        reply or modifier[0].said in ("since", "for", "every", "only", *LISTS["modifying_adverbs"])
    ):
        claim = _modified(asked.with_polarity(True), modifier)
    else:
        claim = _instance(asked, inside(situation.words))
    if claim is None:
        return None
    outcome = hedged(claim, situation.part.hedge)
    outcome.responds_to, outcome.restates = target, reply is not None
    outcome.settles = [question] if question and not reply else []
    return outcome


def _instance(asked: Statement, answer: Words) -> Statement | None:
    """ "Two cats" for the "any pets" of a question, or "two" for its "any"."""
    if asked.verb.lemma not in ("have", "get", "take", "want", "need") or not asked.positive:
        return None
    span = next((s for s in noun_phrases(asked.words) if s.start == asked.main + 1), None)
    if span is None or head_of(asked.words[span.start : span.end]).tag != "NNS":
        return None
    if len(answer) == 1 and kind_of(answer) == "number" and answer[0].said not in ("0", "1", "one", "zero"):
        return asked.spliced(span.start, span.start + (asked.words[span.start].tag == "DT"), answer)
    is_counted = answer[0].said in ("a", "an") or answer[0].tag == "CD"
    is_thing = (
        head_of(answer).is_noun and not has_any(answer, "quantities") and not has_any(answer, "durations")
    )
    return asked.spliced(span.start, span.end, answer) if is_counted and is_thing else None


def modify(situation: Situation) -> Outcome | None:
    """ "With a hairpin", after "She fixed the boiler". Said to an offer, it is what the speaker wants."""
    latest, modifier = situation.latest, _modifier(situation.words)
    if latest is None or modifier is None or (latest.commitment and not situation.board.stands(latest)):
        return None
    wish = offered_wish(situation) if latest is situation.heard else None
    is_evident = situation.words[0].is_preposition and (wish or latest.speaker == situation.speaker)
    if not is_evident and situation.nsu != "bare_modifier_phrase":
        return None
    claim = _modified(wish or latest.statement, modifier)
    if claim is None:
        return None
    outcome = hedged(claim, situation.part.hedge)
    outcome.responds_to, outcome.restates = latest.move, latest.move == situation.segment.index
    outcome.claims = outcome.claims if latest.commitment else []
    return outcome


def conjoin(situation: Situation) -> Outcome | None:
    """ "And eggs", after "We need milk"."""
    statement, target, is_claimed = _added_to(situation)
    added = inside(situation.words)
    excluded = added[0].said == "not"
    phrase = added[excluded:]
    span = statement and phrase and _conjunct(statement, phrase)
    if not statement or not span:
        return None
    joint = word(situation.part.conjunction.replace("plus", "and"), "CC")
    if excluded:
        both = statement.extended((word(",", ","), joint, *added))
    else:
        both = statement.spliced(
            span.start, span.end, (*statement.words[span.start : span.end], joint, *added)
        )
    alone = statement.spliced(span.start, span.end, phrase)
    claims = (
        [(alone.with_polarity(False) if excluded else alone, 1.0)]
        if is_claimed and joint.said != "or"
        else []
    )
    return Outcome([both.text], claims, responds_to=target, restates=target == situation.segment.index)


def _added_to(situation: Situation) -> tuple[Statement | None, int | None, bool]:
    """A customer's "and chips" adds to their own order, whatever was said in between."""
    question = situation.open_question
    if question and question.leading:
        return situation.as_asked(question), question.move, True
    own = next((said for said in reversed(situation.board.said) if said.speaker == situation.speaker), None)
    is_order = situation.persons.is_served and own is not None and situation.turn - own.turn <= 2
    latest = own if is_order else situation.latest
    if latest and latest is situation.heard and (wish := offered_wish(situation)):
        return wish, latest.move, True
    return (latest.statement, latest.move, latest.commitment is not None) if latest else (None, None, False)


def _conjunct(statement: Statement, phrase: Words) -> Span | None:
    """The phrase that the new one is joined to: the likest, or else the verb's object."""
    if any(w.is_preposition and w.said != "of" for w in phrase[1:]) or phrase[0].said in ("its", "you"):
        return None
    spans = noun_phrases(statement.words)
    swap = best_swap(statement, phrase, ALIKE + 0.1)
    if swap:
        whole = next((span for span in spans if span.start <= swap.start and swap.end <= span.end), None)
        if whole and (whole.end == swap.end or head_of(phrase).is_noun):
            takes_all = phrase[0].tag in ("DT", "PRP$", "CD") or statement.words[whole.start].said in (
                "a",
                "an",
            )
            return whole if takes_all else Span(swap.start, whole.end)
        return Span(swap.start, swap.end)
    things = [
        span for span in spans if not span.kind and statement.words[span.start].said not in LISTS["pronouns"]
    ]
    if phrase[0].is_preposition or not things or kind_of(phrase) in TIMES:
        return None
    after_verb = (span for span in things if span.start > statement.main)
    return next(after_verb, things[0] if head_of(phrase).is_noun else None)


def order(situation: Situation) -> Outcome | None:
    """ "Table for two", or any noun phrase with "please", said to someone who serves."""
    words = inside(situation.words)
    head = head_of(words)
    is_polite = "please" in situation.part.marks and head.is_noun and kind_of(words) not in TIMES
    is_order = head.lemma in LISTS["countable"] - LISTS["pets"] and any(w.is_preposition for w in words)
    if situation.persons.serves or words[0].is_preposition or any(w.is_finite for w in words):
        return None
    if (
        not (is_polite or (is_order and words[0].tag != "PRP$" and words[0].said != "no"))
        or situation.own_reply
    ):
        return None
    wish = wanting(situation.speaker, with_article(words[words[0].said == "no" :] or words))
    outcome = hedged(wish.with_polarity(words[0].said != "no"), situation.part.hedge)
    outcome.responds_to = situation.open_question.move if situation.open_question else None
    return outcome


def sluice(situation: Situation) -> Outcome | None:
    """ "Why?" asks about the last statement. "Who?" has a reading for each person in it."""
    heard, wh = situation.heard, inside(situation.words)
    wh = (word("why", "WRB"),) if [w.said for w in wh] in (["what", "for"], ["how", "come"]) else wh
    wh = (wh[1], wh[0]) if len(wh) == 2 and wh[1].is_preposition else wh
    if heard is None or any(w.is_verb for w in wh) or len(wh) > 3 or at(wh, 1).said == "about":
        return None
    is_exclamation = wh[0].said == "how" and at(wh, 1).said not in {"", *LISTS["after_how"]}
    if is_exclamation or situation.later or situation.part.conjunction or (situation.serving and len(wh) > 1):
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
    report = text_of((*wh, *inside(tuple(w for w in statement.words if w != GAP))))
    return Outcome(
        [f"{asks} {report}"], responds_to=heard.move, raises=Question("wh", wh, statement, report, wh)
    )


def _identities(statement: Statement, wh: Words) -> list[str]:
    phrases = [
        statement.words[span.start : span.end] for span in noun_phrases(statement.words) if not span.kind
    ]
    heads = [head_of(phrase) for phrase in phrases if head_of(phrase).said not in LISTS["pronouns"]]
    if wh[0].said == "who":
        people = (h for h in heads if h.is_person)
        return [f"who the {head.lemma} is" for head in people]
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
    if at(words, 1).said == "about" and words[0].said in ("what", "how"):
        revision = revise(asked, words[2:], ALIKE + 0.05)
    else:
        revision = revise(asked, words, ALIKE - 0.1) if situation.part.conjunction == "and" else None
    goes_on = last.asker == situation.speaker and asked.verb.lemma == "have" and situation.opener != "wh"
    if revision:
        question = about(revision.statement, last.offer)
    elif (
        goes_on
        and leading_phrase(words) == len(words)
        and not field_question(words)
        and words[0].tag != "PRP$"
    ):
        if (
            any(w.said == "or" for w in words)
            or not head_of(words).is_noun
            or words[0].said in ("the", "anything")
        ):
            return None
        question = about(asked.spliced(asked.main + 1, len(asked.words), words))
    else:
        return None
    return Outcome([f"{situation.speaker} asks {question.report}"], responds_to=last.move, raises=question)


def comment(situation: Situation) -> Outcome | None:
    """ "Brilliant!" says what the speaker thinks of the news."""
    heard = situation.heard
    words = situation.words or tuple(word(said, "JJ") for said in situation.part.reply.said)  # type: ignore[union-attr]
    words = inside(words[words[0].said in ("how", "what") :])
    is_verdict = 0 < len(words) <= 3 and words[-1].said in LISTS["verdicts"]
    if (
        heard is None
        or not is_verdict
        or situation.persons.serves
        or situation.segment.index > heard.move + 2
    ):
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
