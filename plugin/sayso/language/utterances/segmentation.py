"""Split a turn into utterances: at its punctuation, and where the tagger finds a run-on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sayso.english.lists import LISTS
from sayso.english.months import SHORT
from sayso.english.sentences.inversion import is_tag
from sayso.language.utterances.disfluency import Tagged

LONGEST = 50
_FRAGMENT = 5  # Words. Anything longer is taken for a clause.
_ANSWERS = LISTS["yes"] | LISTS["no"] | LISTS["acknowledgements"] | LISTS["politeness"]
_CLAUSE = LISTS["subjects"] | LISTS["auxiliaries"]
_AWAITING = LISTS["dangling"] | LISTS["before_a_clause"]
_OPENING = _ANSWERS | _CLAUSE | LISTS["dangling"] | LISTS["wh_words"] | LISTS["greetings"] | LISTS["slight"]

TaggedWords = Sequence[Tagged]


def split(text: str, words: TaggedWords) -> list[TaggedWords]:
    """Every word is in exactly one utterance."""
    cuts = [i for i in range(1, len(words)) if _opens(text, words, i)]
    joined: list[TaggedWords] = []
    for start, end in pairwise([0, *cuts, len(words)]):
        piece = words[start:end]
        if joined and len(joined[-1]) < LONGEST and _belong_together(text, joined[-1], piece):
            joined[-1] = [*joined[-1], *piece]
        else:
            joined.append(piece)
    return [part for piece in joined for part in _short_enough(piece)]


def _opens(text: str, words: TaggedWords, i: int) -> bool:
    before, word = words[i - 1], words[i]
    if not word.key and "\n" not in text[before.word.end : word.word.start]:
        return False
    last_word = before if before.key else words[max(0, i - 2)]  # A smiley may follow the full stop.
    if _is_marked(text, before, word) or _is_marked(text, last_word, word):
        return True
    # The "no" of "a flat no" answers nothing.
    is_noun = word.key == "no" and words[max(0, i - 2)].key in ("a", "an")
    return not is_noun and word.opens > _needed_to_cut(before, word)


def _needed_to_cut(before: Tagged, word: Tagged) -> float:
    """How sure the tagger must be of a boundary that no punctuation marks."""
    is_paused = before.word.standard.endswith((",", ";", ":", "-", "—", "..", "…")) or not before.key
    is_name = all(w.word.standard.istitle() and w.stem not in _OPENING for w in (before, word))
    is_date = before.key in SHORT and word.key[:1].isdigit()
    if is_name or is_date or (before.key in _AWAITING and not is_paused):
        return 1.0
    # A cut before "and" or "because" can take a clause out of the reach of an "if" or a "she said".
    if word.key in LISTS["connectives"]:
        return 0.9
    return 0.5 if is_paused or word.stem in _CLAUSE else 0.75


def _is_marked(text: str, before: Tagged, word: Tagged) -> bool:
    ending = before.word.standard.rstrip("\"')”")
    if "\n" in text[before.word.end : word.word.start]:
        return word.opens > 0.05 or not word.word.standard[:1].islower() or ending.endswith((".", "?", "!"))
    if ending.endswith(("?", "!")):
        return ending == before.word.standard or not word.word.standard[:1].islower()
    if not ending.endswith(".") or ending.endswith(".."):
        return False
    is_initial = len(before.key) == 1 and before.key.isalpha()
    is_number = before.key == "no" and word.key.isdigit() and len(word.key) > 2
    is_date = before.key in SHORT and not word.word.standard[:1].isupper()
    return not (before.key in LISTS["abbreviations"] or is_initial or is_number or is_date)


def _belong_together(text: str, first: TaggedWords, second: TaggedWords) -> bool:
    """Whether they make one move, as "No, Thursday" and "It's late, isn't it?" do."""
    left, right = fluent_keys(first), fluent_keys(second)
    if not left:
        return True
    if not right:
        return not any(w.key for w in second)
    asks = second[-1].word.standard.endswith("?")
    if _is_marked(text, first[-1], second[0]):
        return len(left) == 1 and left[0] in LISTS["no"] | LISTS["yes"] and _is_fragment(right) and not asks
    is_run_on = first[-1].word.standard[-1:].isalnum() and second[0].stem not in _OPENING
    return _is_subordinate(left) or _is_tail(right, asks) or _is_one_reply(left, right, is_run_on)


def _is_tail(keys: Sequence[str], asks: bool) -> bool:
    """Whether the words can only end a clause: "isn't it", "right?"."""
    return is_tag(keys) or (asks and len(keys) == 1)


def _is_one_reply(left: Sequence[str], right: Sequence[str], is_run_on: bool) -> bool:
    if left[0] == "no" and is_run_on:
        return True  # The parser tells whether this "no" is a determiner.
    return _is_fragment(left) and (_is_answer(right) or (_is_fragment(right) and len(left) < 3))


def fluent_keys(piece: TaggedWords) -> list[str]:
    return [key for word in piece if word.is_fluent for key in word.key.split()]


def _is_answer(keys: Sequence[str]) -> bool:
    return _ANSWERS.issuperset(keys) or " ".join(keys) in _ANSWERS


def _is_fragment(keys: Sequence[str]) -> bool:
    stems = {*keys, *(key.partition("'")[0] for key in keys)}
    is_elliptical = len(keys) <= 3 and (keys[-1] in LISTS["auxiliaries"] or keys[-1] == "not")
    return is_elliptical or _is_answer(keys) or (len(keys) <= _FRAGMENT and _CLAUSE.isdisjoint(stems))


def _is_subordinate(keys: Sequence[str]) -> bool:
    """Whether the words still wait for their main clause, as "if it rains" does and "when is it" does not."""
    subjects = sum(key.partition("'")[0] in LISTS["subjects"] for key in keys)
    return (
        keys[0] in LISTS["before_a_main_clause"]
        and subjects < 2
        and LISTS["auxiliaries"].isdisjoint(keys[1:2])
    )


def _short_enough(piece: TaggedWords) -> Iterator[TaggedWords]:
    """Cut a long stretch at its likeliest boundaries."""
    start = 0
    while len(piece) - start > LONGEST:
        cut = max(range(start + 8, min(start + LONGEST + 1, len(piece) - 3)), key=lambda i: piece[i].opens)
        yield piece[start:cut]
        start = cut
    yield piece[start:]
