"""Corrections of the speaker's own claims. Each ends only the claim that it corrects."""

from __future__ import annotations

from itertools import dropwhile, groupby

from sayso.discourse.context.gameboard import Said
from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import TURNS_BACK, Situation
from sayso.discourse.parallel import ALIKE, Revision, locate, respelt, revise, split_contrast
from sayso.english.gist import gist_of
from sayso.english.phrases import head_of, noun_phrases
from sayso.english.statement import Statement
from sayso.english.values import kind_of, values
from sayso.english.words import LISTS, Words, at, content, has_any, inside, says

_BEFORE_ORDER = ("", "you", "i", "we", "us", "to", "please", "just")


def amend(situation: Situation) -> Outcome | None:
    """ "Drop it to 3" and "let's do Friday instead" change a value that the speaker asked for."""
    words = situation.words
    is_tentative = has_any(words, "conditional") or any(w.said == "not" or w.tag[:1] == "W" for w in words)
    value = () if is_tentative or situation.serving else _new_value(words, situation.repair == "explicit")
    for said in situation.own_claims if kind_of(value) else ():
        old = said.statement
        is_order = old.verb.lemma in ("want", "need", "choose") or _names_one_thing(old)
        if is_order and old.positive and (revision := revise(old, value)):
            return _corrected(situation, said, revision.statement, revision.old)
    return None


def _new_value(words: Words, is_repair: bool) -> Words:
    """What follows "change it to" and the like."""
    for index, verb in enumerate(words[:6]):
        is_order = at(words, index - 1).said in _BEFORE_ORDER and not says(
            words[index + 1 : index + 2], "you", "i", "we"
        )
        if not is_order or verb.said not in LISTS["changing"]:
            continue
        has_object = at(words, index + 1).said in ("it", "that", "them", "this")
        rest = tuple(dropwhile(lambda w: w.said in ("up", "down", "back"), words[index + 1 + has_object :]))
        has_goal = at(rest, 0).said in ("to", "with")
        if is_repair or (has_goal and verb.said not in ("go", "do")) or (has_object and verb.said == "make"):
            return inside(rest[has_goal:])
    return ()


def correct_self(situation: Situation) -> Outcome | None:
    """Put the new value into the latest of the speaker's claims that has a place for it."""
    reaches_far = situation.repair == "explicit" and bool(
        values(situation.words) or split_contrast(situation.words)[1]
    )
    claims = (
        said for said in situation.own_claims if reaches_far or situation.turn - said.turn <= TURNS_BACK
    )
    for _, group in groupby(claims, key=lambda said: said.move):
        revised = [(revision, said) for said in group if (revision := _revision(said, situation))]
        if revised:
            revision, said = max(revised, key=lambda pair: pair[0].score)
            return _corrected(situation, said, revision.statement, revision.old)
    return None


def _revision(said: Said, situation: Situation) -> Revision | None:
    statement = said.statement
    is_last = said.move in (situation.own_last_move, situation.move)
    if not statement.positive and (not is_last or _is_implied(said, situation)):
        return None
    # "Make it ten" changes what was asked for, and not a story that was told in passing.
    is_story = statement.verb.tag == "VBD" or statement.subject[0].said in ("he", "she", "they")
    if is_story and "change" in situation.part.marks:
        return None
    typo = respelt(statement, situation.words) if is_last else None
    is_sure = is_last and (
        situation.repair == "explicit" or len(situation.words) == 1 or situation.nsu == "helpful_rejection"
    )
    least = (
        ALIKE - 0.05 if is_sure else ALIKE + 0.15 if len(noun_phrases(situation.words)) == 1 else ALIKE + 0.3
    )
    return typo or revise(statement, situation.words, least)


def _corrected(situation: Situation, said: Said, statement: Statement, old: Words) -> Outcome:
    """It also ends the speaker's other claims that said no more than the corrected one."""
    outcome = situation.claiming(statement)
    outcome.responds_to, outcome.restates = said.move, said.move == situation.move
    echoes = (
        other
        for other in situation.own_claims
        if other.statement.positive
        and gist_of(other.statement) <= gist_of(said.statement)
        and locate(other.statement.words, old)
    )
    outcome.ends = [each.commitment for each in (said, *echoes) if each.commitment]
    return outcome


def _is_implied(said: Said, situation: Situation) -> bool:
    """A denial that came along with a choice, or with the "no" that opens this very correction."""
    siblings = (other for other in situation.board.said if other.move == said.move and other is not said)
    return (said.turn == situation.turn and situation.after == "no") or any(
        s.statement.positive for s in siblings
    )


def restate(situation: Situation) -> Outcome | None:
    """ "Actually I live in York" ends the claim that differs from it in one place."""
    new = situation.request or situation.statement
    if new is None or not new.positive or has_any(new.words, "additive") or has_any(new.words, "conditional"):
        return None
    for said in situation.own_claims:
        old = said.statement
        changed = _changed_words(old, new) if old.positive and _same_frame(old, new) else ()
        if not changed:
            continue
        least = ALIKE if situation.repair == "explicit" else ALIKE + 0.15
        revision = respelt(old, changed) or revise(old, changed, least)
        if revision:
            keeps_more = not content(revision.statement.words) <= content(new.words)
            is_partial = keeps_more and (values(changed) or new.subject[0].said in ("it", "that"))
            return _corrected(situation, said, revision.statement if is_partial else new, revision.old)
        if _names_one_thing(old) and content(old.subject) == content(new.subject) and _names_one_thing(new):
            return _corrected(situation, said, new, old.predicate)
    return None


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
    places = [i for i, w in enumerate(rest) if content((w,)) - known and w.said not in LISTS["pronouns"]]
    places += [
        i for s in values(rest) for i in (s.start, s.end - 1) if any(s.start <= p < s.end for p in places)
    ]
    if not places:
        return ()
    return rest[min(places) - at(rest, min(places) - 1).is_preposition : max(places) + 1]


def point_back(situation: Situation) -> Outcome | None:
    """The correction cannot be written out, but it belongs with what the speaker last said."""
    target = situation.own_last_move
    return None if target is None else Outcome(responds_to=target, also=situation.last_heard)
