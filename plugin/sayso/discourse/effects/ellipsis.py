"""Sentences that leave out their verb phrase, or a part of it."""

from __future__ import annotations

from sayso.discourse.context.gameboard import Reply
from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Pending, Situation
from sayso.english.inflection import inflect
from sayso.english.lists import LISTS
from sayso.english.sentences.statement import Statement, as_wish
from sayso.english.values import TIMES, kind_of, values
from sayso.english.words import GAP, Word, Words, at, content


def complete_verb_phrase(situation: Situation, remnant: Statement) -> Outcome | None:
    """ "I do", "my wife is", "I used to": the verb phrase comes from the question or the last statement."""
    if (found := _source(situation, remnant)) is None:
        return None
    source, target = found
    if GAP in source.predicate or (claim := completed(remnant, source)) is None:
        return None
    outcome = situation.building_on(claim, target)
    if claim.finite_verb.said in ("might", "may"):
        outcome.claims = [(source.with_polarity(True).with_subject(claim.subject), 0.5)]
    outcome.restates = situation.own_reply is not None and content(claim.subject) == content(source.subject)
    outcome.reply = Reply(source, claim.positive, situation.speaker, target, situation.turn)
    return outcome


def _source(situation: Situation, remnant: Statement) -> tuple[Statement, int] | None:
    """The statement that holds the missing words, and its move."""
    reply, latest = situation.own_reply, situation.latest
    if situation.pending:
        return situation.pending.statement, situation.pending.question.move
    if reply:
        return (reply.statement, reply.target) if reply.statement else None
    if latest is None:
        return None
    # Only a contrast leans on one's own words: "I'm not vegan, my wife is".
    is_other = remnant.subject[-1].is_person and content(remnant.subject) != content(latest.statement.subject)
    contrasts = is_other and remnant.positive != latest.statement.positive
    return (latest.statement, latest.move) if contrasts or latest.speaker != situation.speaker else None


def completed(remnant: Statement, source: Statement) -> Statement | None:
    """The remnant's subject, auxiliary and polarity with the source's verb phrase, if the two fit."""
    is_pronoun = remnant.subject[0].said in ("it", "they", "he", "she", "that", "there")
    same_party = source.subject[0].said not in LISTS["participants"] and GAP not in source.subject
    subject = source.subject if is_pronoun and same_party else remnant.subject
    plain = source.with_polarity(True)
    adverbs = tuple(w for w in remnant.predicate if w.said in LISTS["modifying_adverbs"] | {"anymore", "yet"})
    if _stands_for(remnant.finite_verb, plain):
        return plain.with_subject(subject).with_polarity(remnant.positive).extended(adverbs)
    is_related = remnant.subject[0].said in LISTS["participants"] or content(subject) == content(
        source.subject
    )
    if not (is_related and (phrase := _after_auxiliary(remnant, plain.verb_phrase()))):
        return None
    kept = tuple(w for w in remnant.predicate if w.is_verb or w.said in ("not", "never", "to"))
    return as_wish(Statement.of(subject, (*kept, *phrase, *adverbs))).without_do()


def _stands_for(helper: Word, source: Statement) -> bool:
    """Whether the auxiliary only repeats the source's own verb."""
    if (helper.lemma, source.verb.lemma) in (("would", "want"), ("want", "want"), ("do", "get")):
        return True
    theirs = source.finite_verb.lemma if source.has_auxiliary else "do"
    return helper.lemma in (theirs, source.finite_verb.lemma) and (helper.tag == "VBD") == source.is_past


def _after_auxiliary(remnant: Statement, phrase: Words) -> Words:
    """The verb phrase in the form that the remnant's auxiliary takes, or nothing if it cannot take it."""
    helper, last, is_state = remnant.finite_verb.lemma, remnant.words[-1].said, at(phrase, 0).lemma == "be"
    if helper == "be" or last in ("be", "been"):
        return phrase[1:] if is_state else ()
    if helper == "have" and last != "to":
        return (*(inflect(verb, "VBN") for verb in phrase[:1]), *phrase[1:])
    return () if helper == "do" and is_state else phrase


def complete_verb(situation: Situation, said: Statement, pending: Pending) -> Outcome | None:
    """ "I'm going right now", after "Are you going to the shop?", leaves out where."""
    asked = pending.statement.with_polarity(True)
    is_same = (said.verb.lemma, content(said.subject)) == (asked.verb.lemma, content(asked.subject))
    if not (is_same and _says_only_when(said)):
        return None
    left_out = asked.complement
    if times := [span.start for span in values(left_out) if span.kind in TIMES and said.complement]:
        left_out = left_out[: times[0] - at(left_out, times[0] - 1).is_preposition]
    return situation.claiming(said.spliced(said.main + 1, said.main + 1, left_out)).settling(pending.question)


def _says_only_when(said: Statement) -> bool:
    rest = said.complement
    is_time = kind_of(rest) in TIMES and len(rest) <= 3
    is_adverbial = is_time or all(w.is_adverb or w.said in LISTS["no_preposition"] for w in rest)
    return is_adverbial and said.positive and said.verb.lemma not in ("be", "have")
