"""Helpful rejections, which correct the other party: "No, Thursday"."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import ALIKE, Revision, locate, refocus, revise
from sayso.english.aliases import is_alias
from sayso.english.gist import gist_of
from sayso.english.phrases import noun_phrases
from sayso.english.statement import Statement
from sayso.english.values import values
from sayso.english.words import content, has_any, inside

# How alike the two values must be, by whether there was a "no" and whether the classifier saw a rejection.
_LEAST_LIKENESS = {(True, True): 0.3, (True, False): ALIKE, (False, True): 0.6, (False, False): 0.75}


def correct_other(situation: Situation) -> Outcome | None:
    """A helpful rejection: the new value holds, and the old one does not."""
    rejected, question = situation.disputed, situation.open_question
    if rejected is None or (revision := _rejection(rejected[0], situation)) is None:
        return None
    old, target = rejected
    outcome = situation.claiming(revision.statement)
    if situation.part.hedge is None:
        outcome.readings = [revision.contrast]
    if situation.after != "no":
        outcome.claims.append((old.with_polarity(False), 1.0))
    outcome.responds_to, outcome.restates = target, situation.own_reply is not None
    outcome.settles = [question] if question and question.move == target else []
    _carry_over(situation, revision, outcome)
    return outcome


def correct_focus(situation: Situation) -> Outcome | None:
    """Where no phrase is like the new one, it most probably stands for what the other stressed."""
    rejected = situation.disputed
    if rejected is None or (revision := refocus(rejected[0], inside(situation.words))) is None:
        return None
    return Outcome([revision.contrast], [(revision.statement, 1.0)], responds_to=rejected[1], restates=True)


def _rejection(old: Statement, situation: Situation) -> Revision | None:
    words, question = situation.words, situation.open_question
    is_signalled = situation.after == "no" or situation.repair != "none"
    is_classed = situation.nsu == "helpful_rejection"
    if is_classed and len(words) > 2 and words[0].said == "no" and content(words[-1:]) <= content(old.words):
        words = words[1:]  # "no broadband bill", to a question about another bill.
    # With no "no", a read-back of several things corrects nothing, and nor does "26" to "Are you over 18?".
    is_doubtful = (
        len(noun_phrases(words)) > 1 or has_any(old.words, "bounds") or (question and question.request)
    )
    if is_doubtful and not is_signalled:
        return None
    revision = revise(old, words, _LEAST_LIKENESS[is_signalled, is_classed])
    return None if revision is None or has_any(revision.old, "any") else revision


def _carry_over(situation: Situation, revision: Revision, outcome: Outcome) -> None:
    """The value that the other got wrong may have come from the speaker's own earlier claim."""
    if not (values(revision.old) or (revision.old[-1].tag == "NNP" and not is_alias(revision.old[-1].text))):
        return
    verbs = ("want", "need", revision.statement.verb.lemma)
    for said in situation.own_claims:
        old = said.statement
        if said.commitment and old.verb.lemma in verbs and old.positive and locate(old.words, revision.old):
            own = revise(old, situation.words)
            if own and content(own.old) == content(revision.old):
                outcome.ends.append(said.commitment)
                if gist_of(own.statement) != gist_of(revision.statement):
                    outcome.claims.append((own.statement, said.commitment.probability))
            return
