"""Corrections, of the other party ("No, Thursday") and of oneself. Each ends only what it corrects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from sayso.discourse.context.gameboard import Said
from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import TURNS_BACK, Situation
from sayso.discourse.ranking.edits import Edit, edits_of
from sayso.discourse.ranking.ranker import Proposal
from sayso.english.lists import LISTS
from sayso.english.sentences.gist import gist_of
from sayso.english.sentences.phrases import head_of, locate, split_contrast
from sayso.english.sentences.statement import Statement
from sayso.english.values import kind_of, values
from sayso.english.words import Words, at, content, has_any, inside, says, text_of, wording

_CHANGE = re.compile(
    rf"(?:(?:\S+ ){{0,4}}?(?:you|i|we|us|to|please|just) )?(?P<verb>{'|'.join(sorted(LISTS['changing']))}) "
    r"(?P<object>(?:it|that|them|this) )?(?:(?:up|down|back) )?(?P<goal>(?:to|with) )?"
)


def correct_other(situation: Situation, disputed: tuple[Statement, int]) -> Iterator[Proposal]:
    """The new value holds of what the other said or asked, and the old one does not."""
    old, target = disputed
    for edit in edits_of(old, situation.words):
        features = [
            *edit.features,
            f"vague={has_any(edit.old, 'any')}",
            f"bounded={has_any(old.words, 'bounds')}",  # "26" does not correct "Are you over 18?".
            f"keeps={content(edit.old) <= content(edit.new)}",
        ]
        yield Proposal(features, partial(_rejected, situation, edit, target), edit.phrase)


def _rejected(situation: Situation, edit: Edit, target: int) -> Outcome:
    claim = edit.replaced()
    outcome = situation.building_on(claim, target)
    if situation.part.hedge is None:
        outcome.readings = [f"{claim.text}, not {text_of(inside(edit.old))}"]
    if situation.after != "no":
        outcome.claims.append((edit.statement.with_polarity(False), 1.0))
    # The value that the other got wrong may have come from the speaker's own earlier wish.
    for said in situation.own_claims if values(edit.old) or edit.old[-1].tag == "NNP" else ():
        old = said.statement
        place = locate(old.words, edit.old) if old.verb.lemma in ("want", "need", claim.verb.lemma) else None
        if place and said.commitment and old.positive:
            outcome.ends.append(said.commitment)
            outcome.claims.append(
                (old.spliced(place.start, place.end, edit.new), said.commitment.probability)
            )
            break
    return outcome


def correct_self(situation: Situation) -> Iterator[Proposal]:
    """The new value goes into one of the speaker's own claims. A figure or a date may reach far back."""
    reaches_far = situation.repair == "explicit" and situation.valued
    for said in situation.own_claims:
        is_near = situation.turn - said.turn <= TURNS_BACK or (reaches_far and values(said.statement.words))
        if is_near and (said.statement.positive or _is_own_denial(said, situation)):
            yield from _revisions(situation, said, situation.words)


def _is_own_denial(said: Said, situation: Situation) -> bool:
    """Whether it was the last thing said, and came with neither a choice nor the "no" of this correction."""
    chose = any(other.statement.positive for other in situation.own_claims if other.move == said.move)
    return said.move == situation.own_last_move and situation.after != "no" and not chose


def amend(situation: Situation) -> Iterator[Proposal]:
    """ "Drop it to 3" and "let's do Friday instead" change a value that the speaker asked for."""
    words = situation.words
    order = _CHANGE.match(wording(words))
    if order is None or says(words, "not", *LISTS["conditional"], *LISTS["wh_words"]):
        return
    value = inside(words[order[0].count(" ") :])
    names_goal = (
        order["object"] if order["verb"] == "make" else order["goal"] and order["verb"] not in ("go", "do")
    )
    for said in (
        situation.own_claims if kind_of(value) and (names_goal or situation.repair == "explicit") else ()
    ):
        old = said.statement
        if old.positive and (old.verb.lemma in ("want", "need", "choose") or _names_one_thing(old)):
            yield from _revisions(situation, said, value)


def _revisions(situation: Situation, said: Said, value: Words) -> Iterator[Proposal]:
    age = _of_age(situation, said)
    for edit in edits_of(said.statement, value):
        yield Proposal(
            [*edit.features, *age], partial(_corrected, situation, said, edit), (said, edit.phrase)
        )


def _of_age(situation: Situation, said: Said) -> list[str]:
    moves = list(dict.fromkeys(each.move for each in situation.own_claims))
    return [
        f"moves back={min(moves.index(said.move), 3)}",
        f"turns back={min(situation.turn - said.turn, 3)}",
        f"past={said.statement.is_past}&change={'change' in situation.part.marks}",
    ]


def _corrected(situation: Situation, said: Said, edit: Edit, whole: Statement | None = None) -> Outcome:
    """It also ends the speaker's other claims that said no more than the corrected one."""
    claim = edit.replaced()
    if whole and not _is_partial(whole, claim, edit.new):
        claim = whole
    outcome = situation.claiming(claim)
    outcome.responds_to, outcome.restates = said.move, said.move == situation.move
    echoes = (
        other
        for other in situation.own_claims
        if other.statement.positive
        and gist_of(other.statement) <= gist_of(said.statement)
        and locate(other.statement.words, edit.old)
    )
    outcome.ends = [each.commitment for each in (said, *echoes) if each.commitment]
    return outcome


def _is_partial(whole: Statement, revised: Statement, changed: Words) -> bool:
    """Whether a sentence gives only the new value, as "actually I want 3" does, and the rest still holds."""
    says_less = not content(revised.words) <= content(whole.words)
    return says_less and bool(values(changed))


def restate(situation: Situation, new: Statement) -> Iterator[Proposal]:
    """ "Actually I live in York" ends the claim that differs from it in one place."""
    if not new.positive or has_any(new.words, "additive") or has_any(new.words, "conditional"):
        return
    for said in situation.own_claims:
        old = said.statement
        if old.positive and _same_frame(old, new):
            seen = [*_of_age(situation, said), f"one value={_names_one_thing(old)}"]
            for edit in edits_of(old, _changed_words(old, new)):
                yield Proposal([*edit.features, *seen], partial(_corrected, situation, said, edit, new), said)


def _names_one_thing(statement: Statement) -> bool:
    """ "My surname is ...": such a claim can have only one value."""
    return statement.verb.lemma == "be" and head_of(statement.subject).lemma in LISTS["fields"]


def _same_frame(old: Statement, new: Statement) -> bool:
    verbs = {old.verb.lemma, new.verb.lemma}
    same_subject = content(old.subject) == content(new.subject) or new.subject[0].said in ("it", "that")
    same_tense = (old.is_past) == (new.is_past)
    actions = [{w.lemma for w in each.complement if w.tag == "VB"} for each in (old, new)]
    same_verb = len(verbs) == 1 or verbs == {"want", "need"}
    return same_subject and same_tense and same_verb and actions[1] <= actions[0]


def _changed_words(old: Statement, new: Statement) -> Words:
    """The stretch of the new predicate that the old one lacks, as whole values."""
    known = content(old.words)
    rest = split_contrast(new.complement)[0]
    places = [i for i, w in enumerate(rest) if content((w,)) - known]
    places += [
        i for s in values(rest) for i in (s.start, s.end - 1) if any(s.start <= p < s.end for p in places)
    ]
    if not places:
        return ()
    return rest[min(places) - at(rest, min(places) - 1).is_preposition : max(places) + 1]


def point_back(situation: Situation, target: int) -> Outcome:
    """The correction cannot be written out, but it belongs with what the speaker last said."""
    return Outcome(responds_to=target, also=situation.last_heard)
