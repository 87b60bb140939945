"""Corrections and withdrawals. A correction ends only the claim that it corrects."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile, groupby

from sayso.discourse.effects.replies import hedged
from sayso.discourse.gameboard import Said
from sayso.discourse.parallel import ALIKE, Revision, locate, refocus, respelt, revise, split_contrast
from sayso.discourse.phrases import head_of, kind_of, noun_phrases, values
from sayso.discourse.situation import TURNS_BACK, Outcome, Situation
from sayso.discourse.statement import Statement
from sayso.discourse.words import LISTS, Words, at, content, has_any, inside, word
from sayso.language.cast import is_alias

# How alike the two values must be, by whether there was a "no" and whether the classifier saw a rejection.
_LEAST_LIKENESS = {(True, True): 0.3, (True, False): ALIKE, (False, True): 0.6, (False, False): 0.75}
_BEFORE_ORDER = ("", "you", "i", "we", "us", "to", "please", "just")


def _own_claims(situation: Situation) -> Iterator[Said]:
    """The speaker's claims, latest first, with any that "scratch that" has only just withdrawn."""
    board = situation.board
    for said in reversed(board.said):
        if said.speaker == situation.speaker and (board.stands(said) or said.commitment in board.withdrawn):
            yield said


def withdraw(situation: Situation) -> Outcome:
    """ "Just kidding" ends the last thing claimed. If a new value follows, that picks the claim."""
    target = situation.own_last_move
    claims = [said for said in _own_claims(situation) if said.move in (target, situation.segment.index)]
    claims = [said for said in claims if said.move == claims[0].move]
    outcome = Outcome(responds_to=target, repairs=True)
    if not _value_follows(situation):
        outcome.ends = [
            said.commitment for said in claims[: None if situation.alone else 1] if said.commitment
        ]
        outcome.restates = any(claim.move == situation.segment.index for claim in outcome.ends)
    return outcome


def _value_follows(situation: Situation) -> bool:
    """The next utterance is not analysed yet, but a bare value can be told from its spelling."""
    rest = situation.rest_of_turn.rstrip(".!").split()
    bare = (word(rest[-1], ""),) if 0 < len(rest) <= 2 else ()
    ahead = situation.later[0].words if situation.later else bare if values(bare) else ()
    return any(revise(said.statement, ahead) for said in _own_claims(situation))


def announce(situation: Situation) -> Outcome:
    """ "No wait" leaves it to the words that follow to say what was wrong. With none, it withdraws."""
    if "repair" not in situation.part.marks:
        return Outcome(responds_to=situation.last_heard, also=situation.own_last_move, repairs=True)
    if situation.alone and situation.cue == "none" and situation.open_question is None:
        return withdraw(situation)
    return Outcome(responds_to=situation.own_last_move, repairs=True)


def disown(situation: Situation) -> Outcome | None:
    """ "I was joking about the yacht" ends the claim that it names, and "that was sarcasm" the last one."""
    statement = situation.statement
    if statement is None or not statement.positive or statement.words[statement.finite].tag != "VBD":
        return None
    words, subject = statement.words, statement.subject[-1]
    jest = next((i for i, w in enumerate(words[: statement.finite + 4]) if w.said in LISTS["jests"]), None)
    is_own = subject.said == "i" and jest is not None and at(words, jest + 1).said in ("", "about")
    # "The service was a joke" is a complaint.
    if jest is None or not (is_own or subject.said in ("that", "thing", "bit", "part")):
        return None
    topic = content(w for w in words if w.is_noun and w.said != "i") - LISTS["jests"] - LISTS["not_referents"]
    if not topic:
        return withdraw(situation)
    named = next((said for said in _own_claims(situation) if topic & content(said.statement.words)), None)
    return Outcome(responds_to=named.move, ends=[named.commitment]) if named and named.commitment else None


def amend(situation: Situation) -> Outcome | None:
    """ "Drop it to 3" and "let's do Friday instead" change a value that the speaker asked for."""
    words = situation.words
    is_tentative = has_any(words, "conditional") or any(w.said == "not" or w.tag[:1] == "W" for w in words)
    value = () if is_tentative or situation.serving else _new_value(words, situation.repair == "explicit")
    for said in _own_claims(situation) if kind_of(value) else ():
        old = said.statement
        is_order = old.verb.lemma in ("want", "need", "choose") or _names_one_thing(old)
        if is_order and old.positive and (revision := revise(old, value)):
            return _corrected(situation, said, revision.statement, revision.old)
    return None


def _new_value(words: Words, is_repair: bool) -> Words:
    """What follows "change it to" and the like."""
    for index, verb in enumerate(words[:6]):
        is_order = at(words, index - 1).said in _BEFORE_ORDER and at(words, index + 1).said not in (
            "you",
            "i",
            "we",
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
        said for said in _own_claims(situation) if reaches_far or situation.turn - said.turn <= TURNS_BACK
    )
    for _, group in groupby(claims, key=lambda said: said.move):
        revised = [(revision, said) for said in group if (revision := _revision(said, situation))]
        if revised:
            revision, said = max(revised, key=lambda pair: pair[0].score)
            return _corrected(situation, said, revision.statement, revision.old)
    return None


def _revision(said: Said, situation: Situation) -> Revision | None:
    statement = said.statement
    is_last = said.move in (situation.own_last_move, situation.segment.index)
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
    outcome = hedged(statement, situation.part.hedge)
    outcome.responds_to, outcome.restates = said.move, said.move == situation.segment.index
    echoes = (
        other
        for other in _own_claims(situation)
        if other.statement.positive
        and other.statement.gist <= said.statement.gist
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


def _rejected(situation: Situation) -> tuple[Statement, int] | None:
    """The positive statement that a helpful rejection is about, and its move."""
    question, reply, heard = situation.open_question, situation.own_reply, situation.heard
    if reply and reply.statement:
        old, target = reply.statement, reply.target
    elif question and question.kind == "polar" and situation.proposed:
        old, target = situation.proposed, question.move
    elif heard and not question:
        old, target = heard.statement, heard.move
    else:
        return None
    return (old, target) if old.positive else None


def correct_other(situation: Situation) -> Outcome | None:
    """A helpful rejection: the new value holds, and the old one does not."""
    rejected, question = _rejected(situation), situation.open_question
    if rejected is None or (revision := _rejection(rejected[0], situation)) is None:
        return None
    old, target = rejected
    outcome = hedged(revision.statement, situation.part.hedge)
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
    rejected = _rejected(situation)
    revision = rejected and refocus(rejected[0], inside(situation.words))
    return (
        Outcome([revision.contrast], responds_to=rejected[1], restates=True)
        if rejected and revision
        else None
    )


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
    for said in _own_claims(situation):
        is_echoed = said.statement.verb.lemma in ("want", "need", revision.statement.verb.lemma)
        if (
            said.commitment
            and is_echoed
            and said.statement.positive
            and locate(said.statement.words, revision.old)
        ):
            own = revise(said.statement, situation.words)
            if own and content(own.old) == content(revision.old):
                outcome.ends.append(said.commitment)
                if own.statement.gist != revision.statement.gist:
                    outcome.claims.append((own.statement, said.commitment.probability))
            return


def restate(situation: Situation) -> Outcome | None:
    """ "Actually I live in York" ends the claim that differs from it in one place."""
    new = situation.request or situation.statement
    if new is None or not new.positive or has_any(new.words, "additive") or has_any(new.words, "conditional"):
        return None
    for said in _own_claims(situation):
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
    same_tense = (old.words[old.finite].tag == "VBD") == (new.words[new.finite].tag == "VBD")
    actions = [{w.lemma for w in each.words[each.main + 1 :] if w.tag == "VB"} for each in (old, new)]
    same_verb = len(verbs) == 1 or verbs == {"want", "need"}
    return same_subject and same_tense and same_verb and actions[1] <= actions[0]


def _changed_words(old: Statement, new: Statement) -> Words:
    """The stretch of the new predicate that the old one lacks, as whole values."""
    known = content(old.words)
    rest = split_contrast(new.words[new.main + 1 :])[0]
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
