"""Taking something back: "just kidding", "no wait"."""

from __future__ import annotations

import re

from sayso.discourse.context.interpretation import Interpretation
from sayso.discourse.context.situation import Situation
from sayso.english.lists import LISTS
from sayso.english.values import kind_of, values
from sayso.english.words import content, word, wording

_JESTS = rf"(?:(?!not )\S+ ){{0,2}}(?:{'|'.join(sorted(LISTS['jests']))})"
# The subject must be the speaker or their words: "the service was a joke" is a complaint.
_JEST = re.compile(
    rf"i (?=was|lied){_JESTS}(?:$| about)|(?:that|(?:\S+ ){{1,4}}(?:thing|bit|part)) was {_JESTS}\b"
)


def withdraw(situation: Situation) -> Interpretation:
    """ "Just kidding" ends the last thing claimed. If a new value follows, that picks the claim."""
    target = situation.own_last_move
    outcome = Interpretation(responds_to=target, repairs=True)
    if not _value_follows(situation):
        outcome.ends = [said.commitment for said in situation.own_claims if said.move == target]
        outcome.restates = any(claim.move == situation.move for claim in outcome.ends)
    return outcome


def _value_follows(situation: Situation) -> bool:
    """The next utterance is not analysed yet, but a bare value can be told from its spelling."""
    rest = situation.rest_of_turn.rstrip(".!").split()
    ahead = situation.later[0].words if situation.later else tuple(word(text, "") for text in rest)
    return bool(kind_of(ahead)) and any(values(said.statement.words) for said in situation.own_claims)


def announce(situation: Situation) -> Interpretation:
    """ "No wait" leaves it to the words that follow to say what was wrong. With none, it withdraws."""
    if "repair" not in situation.part.marks:
        return Interpretation(responds_to=situation.last_heard, also=situation.own_last_move, repairs=True)
    if situation.alone and situation.cue == "none" and situation.open_question is None:
        return withdraw(situation)
    return Interpretation(responds_to=situation.own_last_move, repairs=True)


def disown(situation: Situation) -> Interpretation | None:
    """ "I was joking about the yacht" ends the claim that it names, and "that was sarcasm" the last one."""
    words = situation.words
    if not _JEST.match(wording(words)):
        return None
    topic = content(w for w in words if w.is_noun and w.said != "i") - LISTS["jests"] - LISTS["not_referents"]
    if not topic:
        return withdraw(situation)
    for said in situation.own_claims:
        if topic & content(said.statement.words):
            return Interpretation(responds_to=said.move, ends=[said.commitment])
    return None
