"""Fragments that add to what was said: "and eggs", "with a hairpin", "table for two"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.questions.offers import as_advice
from sayso.discourse.ranking.edits import Substitution, edits_of
from sayso.discourse.ranking.ranker import Candidate
from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import head_of, with_article
from sayso.english.sentences.statement import Statement, wanting
from sayso.english.values import as_adverbial, kind_of, values
from sayso.english.words import NOT, Words, at, content, has_any, says, spaced, trimmed, word, wording

_JOINTS = {"but": "but", "or": "or", "nor": "or"}
_JOINABLE = ("complement", "prepositional", "phrase", "action")


class _Base(NamedTuple):
    """A statement that a fragment may add to."""

    source: str
    statement: Statement
    move: int
    is_claimed: bool = True


def _bases(situation: Situation) -> Iterator[_Base]:
    latest, reply = situation.latest, situation.own_reply
    if reply:
        yield _Base("answer", reply.statement, reply.target)
        return
    if situation.polar and situation.question != "negative":
        question, asked = situation.polar
        # "After six" does not yet accept an offer.
        yield _Base("question", asked, question.move, question.leading or not question.offer)
    if latest and latest.commitment not in situation.board.ended_by:
        source, statement = "heard" if latest is situation.heard else "own", latest.statement
        if source == "heard" and (wish := situation.offered):
            source, statement = "offer", wish
        yield _Base(source, statement, latest.move)
    # One adds to one's own order, whatever was said in between.
    for own in situation.own_claims[:1]:
        if own is not latest and situation.turn - own.turn <= 2:
            yield _Base("order", own.statement, own.move)


def _of_base(situation: Situation, base: _Base) -> list[str]:
    seen = (situation.question, situation.persons.is_served, situation.nsu, "please" in situation.part.marks)
    return [base.source, *(f"{base.source}&{index}={each}" for index, each in enumerate(seen))]


def _added(situation: Situation, base: _Base, whole: Statement, claim: Statement | None) -> Interpretation:
    outcome = situation.building_on(whole, base.move)
    if base.source == "heard" and not (situation.persons.is_served or situation.serving):
        outcome.readings = [as_advice(whole, situation.persons).text]
    outcome.claims = situation.claiming(claim).claims if claim and base.is_claimed else []
    return outcome


def modify(situation: Situation) -> Iterator[Candidate]:
    """The words say when, where or how. Added to an offer, they say what the speaker wants."""
    modifier = as_adverbial(situation.words)
    first, kind = modifier[0], kind_of(modifier)
    is_timed = any(has_any(modifier, name) for name in ("durations", "measures", "modifying_adverbs"))
    opens = first.tag in ("IN", "TO", "RB", "RP", "WRB") or first.said in LISTS["no_preposition"]
    if not (opens or is_timed) or says(modifier, ",", "not", "if"):
        return
    form = [
        f"adverbial={opens},{is_timed}",
        f"first={first.said}",
        f"ly={modifier[-1].said.endswith('ly')}",
        f"governed={first.is_preposition}&last={modifier[-1].tag}",
    ]
    for base in (
        base for base in _bases(situation) if not content(modifier) <= content(base.statement.words)
    ):
        words = base.statement.words
        # A statement that already says when, or from where, is being corrected.
        rivals = f"rivals={any(span.kind == kind for span in values(words))},{says(words, first.said)}"
        whole = base.statement.extended(modifier)
        features = [*form, rivals, *_of_base(situation, base)]
        yield Candidate(features, partial(_added, situation, base, whole, whole), base.move)


def conjoin(situation: Situation) -> Iterator[Candidate]:
    """The words are joined to a phrase of the statement, and the speaker claims the same of them."""
    added = _without_additive(spaced(situation.words))
    is_excluded = at(added, 0).said == "not"
    added = added[is_excluded:]
    for base in _bases(situation):
        edits = [
            e
            for e in edits_of(base.statement, added)
            if e.place.kind in _JOINABLE and len(e.new) == len(added)
        ]
        edits.sort(key=lambda edit: edit.place.start)
        # Places that end together read the same, and the narrowest makes the truest claim.
        for edit in {(edit.place.end, edit.place.kind == "action"): edit for edit in edits}.values():
            features = [*edit.features, *_of_base(situation, base)]
            yield Candidate(features, partial(_conjoined, situation, base, edit, is_excluded), base.move)


def _without_additive(words: Words) -> Words:
    closing = 2 if wording(words[-2:]) == "as well" else words[-1].said in ("too", "also")
    return trimmed(words[words[0].said == "also" : len(words) - closing])


def _conjoined(situation: Situation, base: _Base, edit: Substitution, is_excluded: bool) -> Interpretation:
    joint = word(_JOINTS.get(situation.part.conjunction, "and"), "CC")
    if is_excluded:
        whole = base.statement.extended((word(",", ","), joint, NOT, *edit.new))
        return _added(situation, base, whole, edit.replaced().with_polarity(False))
    is_open = joint.said == "or" and base.statement.positive  # "Or Tuesday" claims neither day.
    return _added(situation, base, edit.joined(joint), None if is_open else edit.replaced())


def order(situation: Situation) -> Iterator[Candidate]:
    """A noun phrase asks for the thing: "table for two", "no onions please"."""
    words = spaced(situation.words)
    is_polite, is_counted = "please" in situation.part.marks, has_any((head_of(words),), "countable")
    if is_polite or is_counted:
        is_refused = words[0].said == "no"
        wish = wanting(situation.speaker, with_article(words[is_refused:] or words))
        outcome = situation.claiming(wish.with_polarity(not is_refused))
        outcome.responds_to = situation.open_question.move if situation.open_question else None
        detailed = any(w.is_preposition for w in words)
        yield Candidate(
            [
                f"polite={is_polite}&detailed={detailed}",
                f"counted={is_counted}&noun={head_of(words).is_noun}",
            ],
            lambda: outcome,
        )
