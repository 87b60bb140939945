"""Utterances that are cut off, taken up again or said aside, and the words that are left to parse."""

from collections.abc import Sequence

from sayso.english.lists import LISTS
from sayso.language.segment import RawTurn, Segment
from sayso.language.taxonomy import Act
from sayso.language.text.spelling import key_of
from sayso.language.utterances.acts import ActGuess
from sayso.language.utterances.segmentation import LONGEST, TaggedWords, fluent_keys

_BREAKS = ("-", "—", "–", "..", "…")
_TRAILING = ",;:-—–… "
_ANSWERS = LISTS["yes"] | LISTS["no"] | LISTS["acknowledgements"]
_NEEDS_MORE = LISTS["dangling"] | LISTS["opening_a_modifier"] | {"of", "about"}
_SMALL = _NEEDS_MORE.union(
    *(LISTS[name] for name in ("subjects", "auxiliaries", "slight", "markers", "wh_words"))
)
_LONGEST_EXTENDER = max(len(extender.split()) for extender in LISTS["extenders"])
_INTERRUPTION = 3  # Utterances.
_SURE = 0.7


def interrupted_part(
    piece: TaggedWords, turn: RawTurn, guess: ActGuess, recent: Sequence[Segment]
) -> Segment | None:
    """The speaker's unfinished utterance that these words take up."""
    mine = [u for u in recent[-_INTERRUPTION - 1 :] if u.turn.speaker == turn.speaker]
    keys = fluent_keys(piece)
    if not mine or not keys or keys[0] in _ANSWERS or mine[-1].turn is turn or not _may_go_on(mine[-1]):
        return None
    begun = mine[-1]
    if any(u.act.is_question for u in recent if u.index > begun.index):
        return None
    return begun if guess.continuing >= _needed_to_continue(begun, keys[0]) else None


def _may_go_on(begun: Segment) -> bool:
    is_closed = begun.text.endswith((".", "?", "!")) and not begun.text.endswith(_BREAKS)
    return not is_closed and 0 < len(begun.sentence.text.split()) <= LONGEST


def _needed_to_continue(begun: Segment, first: str) -> float:
    """How sure the tagger must be that words which open with `first` finish the utterance."""
    said = [key_of(word.rstrip(_TRAILING)) for word in begun.sentence.text.split()]
    if not (begun.text.endswith(_BREAKS) or (said[-1] in _NEEDS_MORE and len(said) > 2)):
        return _SURE
    starts_afresh = first.partition("'")[0] in LISTS["subjects"] or first == said[0]
    return 0.3 if starts_afresh or begun.act.is_question else 0.0


def makes_claims(piece: TaggedWords, guess: ActGuess) -> bool:
    said = [tagged for tagged in piece if tagged.tag == "O" and tagged.key]
    if not said:
        return False
    is_broken = piece[-1].word.standard.endswith(_BREAKS) or piece[-1].key != said[-1].key
    if not is_broken and len(said) <= 2 and _SMALL.isdisjoint(tagged.stem for tagged in said):
        return True  # The act tagger takes a word that it does not know for the start of one.
    if guess.probability(Act.THIRD_PARTY_TALK, Act.SELF_TALK) > _SURE:
        return False
    key = key_of(said[-1].word.standard.rstrip(_TRAILING))
    if any(tagged.key in LISTS["yes"] | LISTS["no"] for tagged in said):
        return True
    needs_more = key in _NEEDS_MORE - LISTS["connectives"]  # "I like it, but..." has said its piece.
    return not (is_broken and needs_more) and guess.probability(Act.ABANDONED) < _SURE


def text_to_parse(piece: TaggedWords, begun: Segment | None) -> str:
    """The fluent words in standard spelling, less asides and endings such as "and stuff like that"."""
    kept = [tagged for i, tagged in enumerate(piece) if tagged.tag == "O" or _marks_correction(piece, i)]
    if not any(tagged.key for tagged in kept):
        kept = list(piece)  # "Oh." is an acknowledgement.
    words = " ".join(tagged.word.standard for tagged in kept).split()
    words = _without_extender(words)
    ending = piece[-1].word.standard
    if words and ending.endswith((".", "?", "!")) and not words[-1].endswith((".", "?", "!")):
        words[-1] = words[-1].rstrip(_TRAILING) + ending[-1]
    text = " ".join(words).rstrip(", ")
    return f"{begun.sentence.text.rstrip(_TRAILING + '.')} {text.lstrip(_TRAILING + '.')}" if begun else text


def _marks_correction(piece: TaggedWords, i: int) -> bool:
    """In "Tuesday, I mean Friday" the editing term must stay for as long as "Tuesday" does."""
    if piece[i].tag != "E":
        return False
    before = next((tagged for tagged in reversed(piece[max(0, i - 4) : i]) if tagged.tag not in "EF"), None)
    after = next((tagged for tagged in piece[i : i + 6] if tagged.tag not in "EF"), None)
    if before is None or after is None or before.tag != "O" or before.key in LISTS["connectives"]:
        return False
    return after.stem not in LISTS["subjects"] | {"that"}


def _without_extender(words: list[str]) -> list[str]:
    keys = [key_of(word) for word in words[-_LONGEST_EXTENDER:]]
    for size in range(min(len(keys), len(words) - 2), 1, -1):
        if " ".join(keys[-size:]) in LISTS["extenders"]:
            return words[:-size]
    return words
