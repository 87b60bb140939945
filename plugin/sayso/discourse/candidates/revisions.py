"""Earlier statements as a reply may have changed them, where no rule was sure enough to say so."""

from __future__ import annotations

from itertools import islice

from sayso.discourse.outcome import Outcome
from sayso.discourse.parallel import refocus, revise
from sayso.discourse.phrases import (
    TIMES,
    as_adverbial,
    head_of,
    is_phrase,
    kind_of,
    leading_phrase,
    noun_phrases,
    values,
)
from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement
from sayso.discourse.words import LISTS, Words, at, before_comma, has_verb, inside, says

_LOOSELY = 0.2  # How alike a new value and the old one must be.
_OWN_CLAIMS = 3


def corrected(situation: Situation, outcome: Outcome) -> list[Statement]:
    """ "No, it's 11am" and a bare "PC" correct something, though no phrase is clearly like them."""
    value = _new_value(situation, outcome)
    if not value or not is_phrase(value) or situation.after == "yes" or says(situation.words, "no", "not"):
        return []
    rejects = situation.after == "no" or situation.open_question is not None
    disputed = [situation.disputed[0]] if situation.disputed and (rejects or situation.valued) else []
    is_unprompted = kind_of(value) and not situation.open_question
    repairs = is_unprompted or situation.repair != "none" or situation.after == "no"
    own = _earlier_claims(situation) if repairs else []
    revisions = [revise(old, value, _LOOSELY) for old in (*disputed, *own) if old.positive]
    if rejects and situation.shape == "phrase" and head_of(value).is_noun and not kind_of(value):
        revisions += [refocus(old, value) for old in disputed]
    return [revision.statement for revision in revisions if revision]


def _new_value(situation: Situation, outcome: Outcome) -> Words:
    words, said = situation.words, situation.statement if situation.shape == "statement" else None
    if said and said.subject[0].said in ("it", "that") and said.verb.lemma == "be" and said.positive:
        return inside(before_comma(said.complement))
    if outcome.ends or (outcome.claims and (said is None or situation.repair == "none")):
        return ()
    found = values(words)
    if len(found) == 1 and not (found[0].kind == "number" and at(words, found[0].end).is_noun):
        return inside(words[found[0].start : found[0].end])
    return inside(before_comma(words)) if said is None else ()


def _earlier_claims(situation: Situation) -> list[Statement]:
    return [said.statement for said in situation.own_claims[:_OWN_CLAIMS] if said.move != situation.move]


def extended(situation: Situation) -> list[Statement]:
    """ "For how long?" and "And to?" ask for more of the speaker's last claim."""
    question, answer = situation.open_question, inside(before_comma(situation.words))
    asked = question.words if question and question.kind == "open" else ()
    if not asked or has_verb(asked) or not answer or not is_phrase(answer):
        return []
    edges = (w.said for w in (asked[0], asked[-1]) if w.is_preposition)
    preposition = next(edges, "for" if says(asked, "long") else "")
    if not preposition and kind_of(answer) not in TIMES:
        return []
    own = [old for old in _earlier_claims(situation) if old.positive and old.is_about(situation.speaker)]
    return [old.extended(as_adverbial(answer, preposition)) for old in own[:1]]


def clarified(situation: Situation, outcome: Outcome) -> list[Statement]:
    """After "Do you mean the hotel booking?", a yes makes the speaker's last claim or question more exact."""
    meant = _meant(situation, outcome)
    if not situation.persons.is_served or not meant or leading_phrase(meant) != len(meant):
        return []
    earlier = [(said.move, said.statement) for said in situation.own_claims if said.turn < situation.turn]
    asked = (question for question in situation.board.questions if question.asker == situation.speaker)
    earlier += [(question.move, question.reported(question.asker)) for question in asked if question.report]
    return _narrowed(max(earlier, key=lambda pair: pair[0])[1], meant) if earlier else []


def _meant(situation: Situation, outcome: Outcome) -> Words:
    question = situation.open_question
    claim = outcome.claims[0][0] if outcome.claims and outcome.settles else None
    if claim and claim.positive and claim.verb.lemma in ("mean", "choose"):
        return inside(claim.complement)
    confirms = situation.cue in ("yes", "right", "consent")
    return inside(question.words) if question and question.kind == "open" and confirms else ()


def _narrowed(earlier: Statement, meant: Words) -> list[Statement]:
    """The phrase replaces the one with its noun. Failing that, it renames or describes the object."""
    words = earlier.words
    things = [
        span
        for span in noun_phrases(words)
        if span.start > earlier.main and not span.kind and words[span.start - 1].tag[:1] != "W"
        if words[span.end - 1].tag in ("NN", "NNS") and words[span.end - 1].said not in LISTS["pronouns"]
    ]
    same = [span for span in things if words[span.end - 1].lemma == head_of(meant).lemma]
    describes = meant[-1].said == "one" or (meant[0].tag not in ("DT", "PRP$") and meant[-1].tag != "NNS")
    if same or not describes:
        return [earlier.spliced(span.start, span.end, meant) for span in (same or things)[:1]]
    kind = tuple(w for w in meant if w.tag not in ("DT", "PRP$") and w.said != "one")
    nouns = (
        index for span in things for index in range(span.start, span.end) if words[index].tag in ("NN", "NNS")
    )
    return [earlier.spliced(index, index, kind) for index in islice(nouns, 1)]
