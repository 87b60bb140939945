"""Fragments that repeat or add to what was said."""

from __future__ import annotations

from sayso.discourse.effects.replies import hedged, offered_wish
from sayso.discourse.parallel import ALIKE, best_swap
from sayso.discourse.phrases import (
    TIMES,
    Span,
    as_adverbial,
    head_of,
    kind_of,
    noun_phrases,
    values,
    with_article,
)
from sayso.discourse.situation import Outcome, Situation
from sayso.discourse.statement import Statement, wanting
from sayso.discourse.verbs import inflect
from sayso.discourse.words import LISTS, Words, at, content, has_any, inside, word
from sayso.models.lexicon import lexicon


def repeat(situation: Situation) -> Outcome | None:
    """ "On a farm", after "Did you grow up on a farm?", says yes."""
    question = situation.open_question
    asked = situation.proposed
    said = content(situation.words) - LISTS["degree"]
    if situation.nsu in ("clarification_ellipsis", "repeated_acknowledgement"):
        return None
    if question is None or asked is None or any(w.said == "or" for w in asked.words):
        return None
    if not said or not said <= content(asked.predicate):
        return None
    claim = asked.with_polarity(not any(w.said in ("no", "not", "never") for w in situation.words))
    return hedged(claim, situation.part.hedge).settling(question)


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
    if (at(words, int(words[0].is_adverb)).is_preposition and len(words) > 1) or words[0].said in LISTS[
        "modifying_adverbs"
    ]:
        return inside(words)
    if words[-1].said in ("late", "early") and has_any(words, "durations"):
        return inside(words)
    if all(w.is_adverb for w in words) and words[-1].said.endswith("ly") and content(words):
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
    asked = reply.statement if reply else situation.proposed
    target = reply.target if reply else question.move if question else None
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


def conjoin_action(situation: Situation) -> Outcome | None:
    """ "And dances", after "She sings": a verb in the same form as the other's."""
    heard, action = situation.heard, inside(situation.words)
    if heard is None or heard.commitment is None or not heard.statement.positive:
        return None
    statement = heard.statement
    same_form = (
        inflect(word(action[0].lemma, "VB"), statement.verb.tag) if statement.verb.tag != "MD" else None
    )
    if same_form is None or same_form.text != action[0].said or not lexicon().knows(action[0].lemma, "VERB"):
        return None
    is_bare = len(action) == 1 and not any(w.is_noun for w in statement.predicate)
    if not is_bare and (situation.shape != "request" or situation.part.conjunction != "or"):
        return None
    both = statement.extended((word(situation.part.conjunction, "CC"), *action))
    alone = statement.spliced(statement.main, len(statement.words), (same_form, *action[1:]))
    claims = [] if situation.part.conjunction == "or" else [(alone, 1.0)]
    return Outcome([both.text], claims, responds_to=heard.move)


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
