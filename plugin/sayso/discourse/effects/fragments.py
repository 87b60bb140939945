"""Fragments that repeat or add to what was said."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import best_swap
from sayso.english.phrases import head_of, noun_phrases, with_article
from sayso.english.statement import Statement, wanting
from sayso.english.values import TIMES, as_adverbial, kind_of, values
from sayso.english.words import LISTS, Words, at, content, has_any, has_verb, inside, says

_RIVAL = 0.9  # How alike two phrases must be for the second to replace the first, and not add to it.


def repeat(situation: Situation) -> Outcome | None:
    """ "On a farm", after "Did you grow up on a farm?", says yes."""
    question, asked = situation.open_question, situation.proposed
    said = content(situation.words)
    if situation.nsu in ("clarification_ellipsis", "repeated_acknowledgement"):
        return None
    if question is None or asked is None or says(asked.words, "or"):
        return None
    stronger = _intensified(asked, situation.words)
    if not stronger and not (said and said <= content(asked.predicate)):
        return None
    asked = stronger or asked
    claim = asked.with_polarity(not says(situation.words, "no", "not", "never"))
    return situation.claiming(claim).settling(question)


def _intensified(asked: Statement, words: Words) -> Statement | None:
    """ "Very far" and "boiling hot" repeat the question's words, and say how much."""
    degree, *repeated = words[words[0].tag == "DT" and len(words) > 1 :]
    is_degree = degree.said in LISTS["degree"] or degree.tag == "VBG"
    said = [w.said for w in asked.words]
    if not is_degree or not repeated or any(w.said not in said[asked.end :] for w in repeated):
        return None
    place = said.index(repeated[0].said, asked.end)
    return asked.spliced(place - (said[place - 1] in LISTS["degree"]), place, (degree,))


def echo(situation: Situation) -> Outcome | None:
    """Words said back only show that they were heard."""
    reply, heard = situation.own_reply, situation.heard
    source = reply.statement if reply else heard.statement if heard else None
    if source is None or (reply and reply.positive and _intensified(source, situation.words)):
        return None
    spoken = {w.said for w in source.words}
    if not content(w for w in situation.words if w.said not in spoken) <= content(source.words):
        return None
    return Outcome(responds_to=reply.target if reply else situation.last_heard)


def _modifier(words: Words, is_known: bool = False) -> Words | None:
    """The words as an adverbial, if they look like one or the classifier knows them for one."""
    if says(words, "not", "if", ",") or not content(words):
        return None
    is_repeated = words[0].said == "every" and (has_any(words[1:], "durations") or bool(values(words)))
    if kind_of(words) in TIMES or words[-1].said == "ago" or is_repeated:
        return as_adverbial(words)
    is_measure = has_any(words, "measures") or has_any(words, "durations")  # "all night", "both ways"
    if is_known and (is_measure or words[0].tag not in ("DT", "PRP$", "NN", "NNS")):
        return inside(words)
    if says(words, "about", "here") or words[-1].said in ("it", "me", "that", "one"):
        return None
    is_governed = at(words, int(words[0].is_adverb)).is_preposition and len(words) > 1
    is_manner = all(w.is_adverb for w in words) and words[-1].said.endswith("ly")
    return inside(words) if is_governed or is_manner or words[0].said in LISTS["modifying_adverbs"] else None


def _modified(statement: Statement, modifier: Words) -> Statement | None:
    """Nothing where the statement already says when, or has a like phrase: that would be a correction."""
    kind = kind_of(modifier)
    if kind in TIMES and any(span.kind == kind for span in values(statement.words)):
        return None
    is_rival = modifier[0].is_preposition and not kind and best_swap(statement, modifier, _RIVAL)
    return None if is_rival else statement.extended(modifier)


def qualify_answer(situation: Situation) -> Outcome | None:
    """ "Yes, twice", "since March" and "yes, a dog" say yes, and more."""
    question, reply = situation.open_question, situation.own_reply
    asked = reply.statement if reply else situation.proposed
    target = reply.target if reply else question.move if question else None
    if not asked:
        return None
    modifier = _modifier(situation.words)
    says_yes = situation.words[0].said in ("since", "for", "every", "only", *LISTS["modifying_adverbs"])
    if modifier and (reply or says_yes or situation.question == "offer"):
        claim = _modified(asked.with_polarity(True), modifier)
    else:
        claim = _intensified(asked, situation.words) or _instance(asked, inside(situation.words))
    if claim is None:
        return None
    outcome = situation.claiming(claim)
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
    is_known = situation.nsu == "bare_modifier_phrase" or situation.words[0].said in ("because", "when")
    # What a customer says with no verb is more often a choice or an order, whatever its class.
    is_trusted = is_known and (not situation.persons.is_served or situation.words[0].tag == "IN")
    latest, modifier = situation.latest, _modifier(situation.words, is_trusted)
    if situation.later and situation.words[0].said in LISTS["subordinators"] and has_verb(situation.words):
        return None  # "Since we last spoke, I have moved" leans forward.
    if latest is None or modifier is None or (latest.commitment and not situation.board.stands(latest)):
        return None
    wish = situation.offered if latest is situation.heard else None
    leans = situation.nsu in ("factual_modifier", "repeated_acknowledgement", "conjunct")
    is_evident = situation.words[0].is_preposition and (wish or leans or latest.speaker == situation.speaker)
    claim = _modified(wish or latest.statement, modifier) if is_evident or is_known else None
    if claim is None:
        return None
    outcome = situation.claiming(claim)
    if situation.part.hedge is None:
        outcome.readings = [situation.reading_of_addition(claim)]
    outcome.responds_to, outcome.restates = latest.move, latest.move == situation.move
    outcome.claims = outcome.claims if latest.commitment else []
    return outcome


def order(situation: Situation) -> Outcome | None:
    """ "Table for two", or any noun phrase with "please", said to someone who serves."""
    words = inside(situation.words)
    head = head_of(words)
    is_polite = "please" in situation.part.marks and head.is_noun and kind_of(words) not in TIMES
    is_order = head.lemma in LISTS["countable"] - LISTS["pets"] and any(w.is_preposition for w in words)
    if situation.serving or words[0].is_preposition or any(w.is_finite for w in words):
        return None
    if situation.own_reply or not (
        is_polite or (is_order and words[0].tag != "PRP$" and words[0].said != "no")
    ):
        return None
    wish = wanting(situation.speaker, with_article(words[words[0].said == "no" :] or words))
    outcome = situation.claiming(wish.with_polarity(words[0].said != "no"))
    outcome.responds_to = situation.open_question.move if situation.open_question else None
    return outcome
