"""Find the utterance that a fragment leans on."""

from collections.abc import Mapping, Sequence

from sayso.english.lists import LISTS
from sayso.language.fragments.units import units_of
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act, Nsu

_POLAR_WORDS = LISTS["yes"] | LISTS["no"] | LISTS["modals"]
_EMPTY = {Nsu.PLAIN_ACKNOWLEDGEMENT, Nsu.FACTUAL_MODIFIER, Nsu.CHECK_QUESTION}
_ASIDE = {Act.BACKCHANNEL, Act.NON_VERBAL, Act.HOLD, Act.THANKING, Act.SELF_TALK, Act.THIRD_PARTY_TALK}


def antecedent_of(
    fragment: Segment, recent: Sequence[Segment], waiting: Mapping[Segment, str]
) -> Segment | None:
    """`recent` is what it could follow, oldest first, and `waiting` has the kind of each open question."""
    if waiting and not fragment.is_question:
        is_polar = not _POLAR_WORDS.isdisjoint(unit.key for unit in units_of(fragment.sentence)[:2])
        return max(reversed([*waiting]), key=lambda question: (waiting[question] == "polar") == is_polar)
    said = [u for u in recent if u.nsu not in _EMPTY and u.act not in _ASIDE]
    return next(reversed(said or recent), None)
