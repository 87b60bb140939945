"""Corrections, of the other party ("No, Thursday") and of oneself. Each ends only what it corrects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from sayso.discourse.context.gameboard import Said
from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.discourse.ranking.edits import Substitution, edits_of
from sayso.discourse.ranking.ranker import Candidate
from sayso.english.lists import LISTS
from sayso.english.sentences.gist import gist_of
from sayso.english.sentences.phrases import locate, split_contrast
from sayso.english.sentences.statement import Statement
from sayso.english.values import kind_of, values
from sayso.english.words import Words, at, content, has_any, says, spaced, text_of, wording

_CHANGE = re.compile(
    rf"(?:(?:\S+ ){{0,4}}?(?:you|i|we|us|to|please|just) )?(?P<verb>{'|'.join(sorted(LISTS['changing']))}) "
    r"(?P<object>(?:it|that|them|this) )?(?:(?:up|down|back) )?(?P<goal>(?:to|with) )?"
)


def correct_other(situation: Situation, disputed: tuple[Statement, int]) -> Iterator[Candidate]:
    """The new value holds of what the other said or asked, and the old one does not."""
    old, target = disputed
    for edit in edits_of(old, situation.words):
        features = [
            *edit.features,
            f"vague={has_any(edit.old, 'any')}",
            f"bounded={has_any(old.words, 'bounds')}",  # "26" does not correct "Are you over 18?".
            f"keeps={content(edit.old) <= content(edit.new)}",
        ]
        yield Candidate(features, partial(_rejected, situation, edit, target), edit.phrase)


def _rejected(situation: Situation, edit: Substitution, target: int) -> Interpretation:
    claim = edit.replaced()
    outcome = situation.building_on(claim, target)
    if situation.part.hedge is None:
        outcome.readings = [f"{claim.text}, not {text_of(spaced(edit.old))}"]
    if situation.after != "no":
        outcome.claims.append((edit.statement.with_polarity(False), 1.0))
    # The value that the other got wrong may have come from the speaker's own earlier wish.
    for said in situation.correctable:
        old, place = said.statement, locate(said.statement.words, edit.old)
        if place and old.verb.lemma in ("want", "need"):
            wish = said.commitment
            outcome.ends.append(wish)
            outcome.claims.append((old.spliced(place.start, place.end, edit.new), wish.probability))
            break
    return outcome


def correct_self(situation: Situation) -> Iterator[Candidate]:
    """The new value goes into one of the speaker's own claims."""
    for said in situation.correctable:
        yield from _revisions(situation, said, situation.words)


def amend(situation: Situation) -> Iterator[Candidate]:
    """ "Drop it to 3" and "let's do Friday instead" change a value that the speaker asked for."""
    words = situation.words
    order = _CHANGE.match(wording(words))
    if order is None or says(words, "not", *LISTS["conditional"], *LISTS["wh_words"]):
        return
    value = spaced(words[order[0].count(" ") :])
    is_aimed = order["goal"] or order["verb"] == "make" or situation.repair == "explicit"
    for said in situation.correctable:
        if is_aimed and kind_of(value) and said.statement.verb.lemma in ("want", "need", "choose"):
            yield from _revisions(situation, said, value)


def _revisions(situation: Situation, said: Said, value: Words) -> Iterator[Candidate]:
    age = _of_age(situation, said)
    for edit in edits_of(said.statement, value):
        yield Candidate(
            [*edit.features, *age], partial(_corrected, situation, said, edit), (said, edit.phrase)
        )


def _of_age(situation: Situation, said: Said) -> list[str]:
    moves = list(dict.fromkeys(each.move for each in situation.own_claims))
    return [
        f"moves back={min(moves.index(said.move), 3)}",
        f"turns back={min(situation.turn - said.turn, 3)}",
        f"past={said.statement.is_past}",
    ]


def _corrected(
    situation: Situation, said: Said, edit: Substitution, whole: Statement | None = None
) -> Interpretation:
    """A `whole` sentence is the new claim, unless it gives only a new value, as "actually I want 3" does."""
    outcome = situation.claiming(whole if whole and not values(edit.new) else edit.replaced())
    outcome.responds_to, outcome.restates = said.move, said.move == situation.move
    gist = gist_of(said.statement)  # A claim that was made twice ends twice.
    outcome.ends = [each.commitment for each in situation.own_claims if gist_of(each.statement) == gist]
    return outcome


def restate(situation: Situation, new: Statement) -> Iterator[Candidate]:
    """ "Actually I live in York" ends the claim that differs from it in one place."""
    if not new.positive or says(new.words, *LISTS["additive"], *LISTS["conditional"]):
        return
    for said in situation.correctable:
        old = said.statement
        if _same_frame(old, new):
            seen = [*_of_age(situation, said), f"one value={has_any(old.subject, 'fields')}"]
            for edit in edits_of(old, _changed_words(old, new)):
                yield Candidate(
                    [*edit.features, *seen], partial(_corrected, situation, said, edit, new), said
                )


def _same_frame(old: Statement, new: Statement) -> bool:
    same_subject = content(old.subject) == content(new.subject) or new.subject[0].said in ("it", "that")
    same_tense = old.is_past == new.is_past
    actions = [{w.lemma for w in each.complement if w.tag == "VB"} for each in (old, new)]
    same_verb = old.verb.lemma == new.verb.lemma
    return same_subject and same_tense and same_verb and actions[1] <= actions[0]


def _changed_words(old: Statement, new: Statement) -> Words:
    """The stretch of the new predicate that the old one lacks, as whole values."""
    known = content(old.words)
    rest = split_contrast(new.complement)[0]
    places = [i for i, w in enumerate(rest) if content((w,)) - known]
    if not places:
        return ()
    return rest[min(places) - at(rest, min(places) - 1).is_preposition : max(places) + 1]


def point_back(situation: Situation, target: int) -> Interpretation:
    """The correction cannot be written out, but it belongs with what the speaker last said."""
    return Interpretation(responds_to=target, also=situation.last_heard)
