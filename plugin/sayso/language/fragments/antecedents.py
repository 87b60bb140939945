"""Find the utterance that a fragment leans on."""

from collections.abc import Sequence

from sayso.language.fragments.units import units_of
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act, Nsu
from sayso.language.text.words import LISTS

_POLAR_WORDS = LISTS["yes"] | LISTS["no"] | LISTS["modals"]
_CLARIFYING = {Nsu.CLARIFICATION_ELLIPSIS, Nsu.SLUICE}
_EMPTY = {Nsu.PLAIN_ACKNOWLEDGEMENT, Nsu.FACTUAL_MODIFIER, Nsu.CHECK_QUESTION}
_ASIDE = {Act.BACKCHANNEL, Act.NON_VERBAL, Act.HOLD, Act.THANKING, Act.SELF_TALK, Act.THIRD_PARTY_TALK}
_OPEN = {Act.WH_QUESTION, Act.OPEN_QUESTION, Act.DECLARATIVE_WH_QUESTION}


def is_question(utterance: Segment) -> bool:
    return utterance.act.is_question or "?" in utterance.text[-3:] or utterance.nsu in _CLARIFYING


def antecedent_of(fragment: Segment, recent: Sequence[Segment]) -> Segment | None:
    """`recent` is the tail of the dialogue before the fragment, oldest first."""
    said = [utterance for utterance in recent if _has_content(utterance)]
    if not said:
        return recent[-1] if recent else None
    last = said[-1]
    keys = [unit.key for unit in units_of(fragment.sentence)]
    adds = bool(keys) and keys[0] in LISTS["conjunctions"]
    if is_question(fragment) or (adds and not is_question(last)):
        return last
    waiting = _open_questions(fragment.speaker, said)
    if waiting:
        is_polar = not _POLAR_WORDS.isdisjoint(keys[:2])
        fitting = [question for question in waiting if (question.act in _OPEN) != is_polar]
        return fitting[-1] if fitting else waiting[-1]
    is_reaction = not (_POLAR_WORDS | LISTS["acknowledgements"] | LISTS["evaluations"]).isdisjoint(keys[:1])
    theirs = [utterance for utterance in said[-3:] if utterance.speaker != fragment.speaker]
    return theirs[-1] if theirs and is_reaction and last.nsu is None and last.turn is fragment.turn else last


def _has_content(utterance: Segment) -> bool:
    if utterance.nsu is None:
        return len(utterance.sentence) > 0 and utterance.act not in _ASIDE
    return utterance.nsu not in _EMPTY


def _open_questions(speaker: str, said: Sequence[Segment]) -> list[Segment]:
    """The questions of the latest turn that asked this speaker something that is still unanswered."""
    asked = [u for u in said if is_question(u) and u.speaker != speaker]
    if not asked:
        return []
    latest = asked[-1]
    since = [u for u in said if u.index > latest.index and u.turn is not latest.turn]
    if not _leaves_open(speaker, latest, since):
        return []
    answered = {u.antecedent for u in since if u.speaker == speaker and u.nsu and not is_question(u)}
    return [u for u in asked if u.turn is latest.turn and u.index not in answered]


def _leaves_open(speaker: str, question: Segment, since: Sequence[Segment]) -> bool:
    """A question survives other people's answers, and a clarification with its reply."""
    mine = [u for u in since if u.speaker == speaker]
    replies = [u for u in since if u.speaker == question.speaker]
    if not replies:
        return all(u.turn is since[-1].turn or is_question(u) for u in mine)
    if not mine:
        return all(u.nsu is not None for u in replies)
    return (
        is_question(mine[-1])
        and mine[-1].index < replies[-1].index
        and not any(u.nsu and not is_question(u) for u in mine)
    )
