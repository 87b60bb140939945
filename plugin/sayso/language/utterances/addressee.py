"""Whom an utterance is spoken to."""

from collections.abc import Sequence

from sayso.english.aliases import alias_at
from sayso.english.lists import LISTS
from sayso.language.segment import RawTurn, Segment
from sayso.language.text.spelling import key_of

_YOU = frozenset({"you", "your", "you're", "you've", "you'll", "you'd"})
_BEFORE_A_CALL = _YOU | LISTS["greetings"] | LISTS["politeness"]
_OPENERS = _YOU | LISTS["wh_words"] | {"please", "i", "i'm"}
_CALLS = LISTS["greetings"] | LISTS["politeness"] | LISTS["acknowledgements"] | LISTS["conjunctions"]


def addressee_of(tokens: Sequence[str], turn: RawTurn, recent: Sequence[Segment]) -> str:
    """Someone called by name in this turn, else the last other speaker, else whoever is listening."""
    speaker = turn.cast.alias(turn.speaker)
    others = [alias for alias in map(alias_at, range(len(turn.cast.speakers))) if alias != speaker]
    if len(others) < 2:
        return others[0] if others else alias_at(len(turn.cast.speakers))
    names = [key_of(token).lstrip("@").capitalize() for token in tokens]
    for i, name in enumerate(names):
        if name in others and _is_vocative(tokens, i) and _neighbours(names, i).isdisjoint(others):
            return name
    if not recent:
        return others[-1]
    return recent[-1].addressee if recent[-1].speaker == speaker else recent[-1].speaker


def _neighbours(names: Sequence[str], i: int) -> set[str]:
    """The words next to a name. Another name among them makes it part of a list."""
    return {*names[max(0, i - 1) : i], *names[i + 1 : i + 2]}


def _is_vocative(tokens: Sequence[str], i: int) -> bool:
    before, after = [*map(key_of, tokens[:i])], [*map(key_of, tokens[i + 1 : i + 3])]
    is_set_off = not after or tokens[i].endswith((",", ":"))
    follows_pause = not LISTS["no"].issuperset(before) and tokens[i - 1].endswith(",")  # Not "No, Ann".
    if tokens[i].startswith("@") or (follows_pause and is_set_off):
        return True
    if not after:
        return not _BEFORE_A_CALL.isdisjoint(before[-1:])
    is_inverted = after[0] in LISTS["auxiliaries"] and after[-1] in _YOU | {"i", "we"}
    return _CALLS.issuperset(before) and (is_set_off or is_inverted or after[0] in _OPENERS)
