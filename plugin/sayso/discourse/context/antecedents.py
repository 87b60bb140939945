"""Find the utterance that a fragment leans on."""

from collections.abc import Mapping, Sequence

from sayso.english.lists import LISTS
from sayso.language.fragments.units import units_of
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act, Nsu

_POLAR_WORDS = LISTS["yes"] | LISTS["no"] | LISTS["modals"]
_REACTIONS = _POLAR_WORDS | LISTS["acknowledgements"] | LISTS["evaluations"]
_EMPTY = {Nsu.PLAIN_ACKNOWLEDGEMENT, Nsu.FACTUAL_MODIFIER, Nsu.CHECK_QUESTION}
_ASIDE = {Act.BACKCHANNEL, Act.NON_VERBAL, Act.HOLD, Act.THANKING, Act.SELF_TALK, Act.THIRD_PARTY_TALK}


def antecedent_of(
    fragment: Segment, recent: Sequence[Segment], waiting: Mapping[Segment, str]
) -> Segment | None:
    """`recent` is what it could follow, oldest first, and `waiting` has the kind of each open question."""
    said = list(filter(_has_content, recent))
    if not said:
        return recent[-1] if recent else None
    last, keys = said[-1], [unit.key for unit in units_of(fragment.sentence)]
    if fragment.is_question or (keys[0] in LISTS["conjunctions"] and not last.is_question):
        return last
    is_polar = not _POLAR_WORDS.isdisjoint(keys[:2])
    if waiting:
        return max(reversed([*waiting]), key=lambda question: (waiting[question] == "polar") == is_polar)
    theirs = [utterance for utterance in said[-3:] if utterance.speaker != fragment.speaker]
    is_reaction = keys[0] in _REACTIONS and last.nsu is None and last.turn is fragment.turn
    return theirs[-1] if theirs and is_reaction else last


def _has_content(utterance: Segment) -> bool:
    if utterance.nsu is None:
        return len(utterance.sentence) > 0 and utterance.act not in _ASIDE
    return utterance.nsu not in _EMPTY
