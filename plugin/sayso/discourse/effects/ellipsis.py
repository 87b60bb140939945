"""Sentences that leave out their verb phrase, or a part of it."""

from __future__ import annotations

from sayso.discourse.context.gameboard import Reply, Said
from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.english.inflection import inflect
from sayso.english.statement import Statement, as_wish
from sayso.english.values import TIMES, kind_of, values
from sayso.english.words import GAP, LISTS, at, content


def complete_verb_phrase(situation: Situation) -> Outcome | None:
    """ "I do", "my wife is", "I used to": the verb phrase comes from the question or the last statement."""
    question, remnant = situation.open_question, situation.statement
    earlier = situation.own_reply or situation.latest
    if question and question.statement:
        source, target = situation.as_asked(question), question.move
    elif earlier:
        source = earlier.statement
        target = earlier.target if isinstance(earlier, Reply) else earlier.move
    else:
        return None
    if source is None or remnant is None or GAP in source.predicate or situation.question == "choice":
        return None
    is_own = not question and isinstance(earlier, Said) and earlier.speaker == situation.speaker
    if is_own and (remnant.positive == source.positive or not remnant.subject[-1].is_person):
        return None  # Only a contrast leans on one's own words: "I'm not vegan, my wife is".
    if is_own and content(remnant.subject) == content(source.subject):
        return None
    claim = completed(remnant, source)
    if claim is None:
        return None
    outcome = situation.claiming(claim)
    if claim.finite_verb.said in ("might", "may"):
        outcome.claims = [(source.with_polarity(True).with_subject(claim.subject), 0.5)]
    outcome.responds_to, outcome.settles = target, [question] if question else []
    outcome.restates = situation.own_reply is not None and content(claim.subject) == content(source.subject)
    outcome.reply = Reply(source, claim.positive, situation.speaker, target, situation.turn)
    return outcome


def completed(remnant: Statement, source: Statement) -> Statement | None:
    helper, theirs = remnant.finite_verb, source.finite_verb
    is_pronoun = remnant.subject[0].said in ("it", "they", "he", "she", "that", "there")
    same_party = source.subject[0].said not in LISTS["participants"] and GAP not in source.subject
    subject = source.subject if is_pronoun and same_party else remnant.subject
    plain = source.with_polarity(True)
    wishes = plain.verb.lemma == "want" and (helper.said == "would" or helper.lemma == "want")
    supports = (
        helper.lemma == "do" and not plain.has_auxiliary and (helper.tag == "VBD") == (theirs.tag == "VBD")
    )
    same_helper = helper.lemma == theirs.lemma and (helper.tag == "VBD") == (theirs.tag == "VBD")
    adverbs = tuple(w for w in remnant.predicate if w.said in LISTS["modifying_adverbs"] | {"anymore", "yet"})
    if wishes or supports or same_helper or (helper.lemma == "do" and plain.verb.lemma == "get"):
        return plain.with_subject(subject).with_polarity(remnant.positive).extended(adverbs)
    phrase = plain.verb_phrase()
    if remnant.subject[0].said not in LISTS["participants"] and content(subject) != content(source.subject):
        return None
    if not phrase or ((helper.lemma == "be") != (phrase[0].lemma == "be") and helper.lemma in ("be", "do")):
        return None
    if helper.lemma == "be" or remnant.words[-1].said in ("be", "been"):
        phrase = phrase[1:] if phrase[0].lemma == "be" else ()
    elif helper.lemma == "have" and remnant.words[-1].said != "to":
        phrase = (inflect(phrase[0], "VBN"), *phrase[1:])
    kept = tuple(w for w in remnant.predicate if w.is_verb or w.said in ("not", "never", "to"))
    return as_wish(Statement.of(subject, (*kept, *phrase, *adverbs))).without_do() if phrase else None


def complete_verb(situation: Situation) -> Outcome | None:
    """ "I'm going right now", after "Are you going to the shop?", leaves out where."""
    question, asked, said = situation.open_question, situation.proposed, situation.statement
    if not (question and asked and said) or said.verb.lemma in ("be", "have") or not said.positive:
        return None
    own = said.complement
    is_time = kind_of(own) in TIMES and len(own) <= 3
    if not is_time and not all(w.is_adverb or w.said in LISTS["no_preposition"] for w in own):
        return None
    asked = asked.with_polarity(True)
    verb = next(
        (i for i, w in enumerate(asked.words) if i >= asked.main and w.lemma == said.verb.lemma), None
    )
    if verb is None or content(said.subject) != content(asked.subject):
        return None
    left_out = asked.words[verb + 1 :]
    when = next((span.start for span in values(left_out) if span.kind in TIMES), None)
    if own and when is not None:
        left_out = left_out[: when - at(left_out, when - 1).is_preposition]
    return situation.claiming(said.spliced(said.main + 1, said.main + 1, left_out)).settling(question)
