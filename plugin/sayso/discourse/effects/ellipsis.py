"""Sentences that leave out their verb phrase, or a part of it."""

from __future__ import annotations

from sayso.discourse.context.gameboard import Reply
from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Pending, Situation
from sayso.english.inflection import inflect
from sayso.english.lists import LISTS
from sayso.english.sentences.statement import Statement, as_wish
from sayso.english.words import GAP, Word, Words, at, content


def complete_verb_phrase(situation: Situation, remnant: Statement) -> Interpretation | None:
    """ "I do", "my wife is", "I used to": the verb phrase comes from the question or the last statement."""
    if (found := _source(situation, remnant)) is None:
        return None
    source, target = found
    if GAP in source.predicate or (claim := completed(remnant, source)) is None:
        return None
    outcome = situation.building_on(claim, target)
    outcome.restates = situation.own_reply is not None and content(claim.subject) == content(source.subject)
    outcome.reply = Reply(source, claim.positive, target, situation.turn)
    return outcome


def _source(situation: Situation, remnant: Statement) -> tuple[Statement, int] | None:
    """The statement that holds the missing words, and its move."""
    reply, latest = situation.own_reply, situation.latest
    if situation.pending:
        return situation.pending.statement, situation.pending.question.move
    if reply:
        return reply.statement, reply.target
    if latest is None:
        return None
    # One's own words are the source only for someone else: "I'm not vegan, my wife is".
    contrasts = remnant.subject[0].said == "my"
    return (latest.statement, latest.move) if contrasts or latest.speaker != situation.speaker else None


def completed(remnant: Statement, source: Statement) -> Statement | None:
    """The remnant's subject, auxiliary and polarity with the source's verb phrase, if the two fit."""
    is_pronoun = remnant.subject[0].said in ("it", "they", "he", "she", "that", "there")
    same_party = source.subject[0].said not in {*LISTS["participants"], GAP.said}
    subject = source.subject if is_pronoun and same_party else remnant.subject
    plain = source.with_polarity(True)
    adverbs = tuple(w for w in remnant.predicate if w.said in LISTS["modifying_adverbs"] | {"anymore", "yet"})
    if _stands_for(remnant.finite_verb, plain):
        return plain.with_subject(subject).with_polarity(remnant.positive).extended(adverbs)
    if not (phrase := _after_auxiliary(remnant, plain.verb_phrase())):
        return None
    kept = tuple(w for w in remnant.predicate if w.is_verb or w.said in ("not", "never", "to"))
    return as_wish(Statement.of(subject, (*kept, *phrase, *adverbs))).without_do()


def _stands_for(helper: Word, source: Statement) -> bool:
    """Whether the auxiliary only repeats the source's own verb."""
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


def complete_verb(situation: Situation, said: Statement, pending: Pending) -> Interpretation | None:
    """ "I'm going right now", after "Are you going to the shop?", leaves out where."""
    asked = pending.statement.with_polarity(True)
    is_same = (said.verb.lemma, content(said.subject)) == (asked.verb.lemma, content(asked.subject))
    says_only_when = all(w.is_adverb for w in said.complement)
    if not (is_same and says_only_when and said.positive):
        return None
    whole = said.spliced(said.main + 1, said.main + 1, asked.complement)
    return situation.claiming(whole).settling(pending.question)
