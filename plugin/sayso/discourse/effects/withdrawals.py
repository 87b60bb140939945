"""Taking something back: "just kidding", "no wait"."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import revise
from sayso.english.values import values
from sayso.english.words import LISTS, at, content, word


def withdraw(situation: Situation) -> Outcome:
    """ "Just kidding" ends the last thing claimed. If a new value follows, that picks the claim."""
    target = situation.own_last_move
    claims = [said for said in situation.own_claims if said.move in (target, situation.move)]
    claims = [said for said in claims if said.move == claims[0].move]
    outcome = Outcome(responds_to=target, repairs=True)
    if not _value_follows(situation):
        outcome.ends = [
            said.commitment for said in claims[: None if situation.alone else 1] if said.commitment
        ]
        outcome.restates = any(claim.move == situation.move for claim in outcome.ends)
    return outcome


def _value_follows(situation: Situation) -> bool:
    """The next utterance is not analysed yet, but a bare value can be told from its spelling."""
    rest = situation.rest_of_turn.rstrip(".!").split()
    bare = (word(rest[-1], ""),) if 0 < len(rest) <= 2 else ()
    ahead = situation.later[0].words if situation.later else bare if values(bare) else ()
    return any(revise(said.statement, ahead) for said in situation.own_claims)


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
    if statement is None or not statement.positive or statement.finite_verb.tag != "VBD":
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
    named = next((said for said in situation.own_claims if topic & content(said.statement.words)), None)
    return Outcome(responds_to=named.move, ends=[named.commitment]) if named and named.commitment else None
