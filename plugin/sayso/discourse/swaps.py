"""The places in a statement where a phrase could go, each with a score for how well it fits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from sayso.english.aliases import is_alias
from sayso.english.months import ALSO_A_NAME
from sayso.english.phrases import head_of, noun_phrases
from sayso.english.statement import Statement
from sayso.english.values import TIMES, as_adverbial, kind_of, values
from sayso.english.words import LISTS, Span, Word, Words, at, content, inside, word, wording
from sayso.models.lexicon import lexicon

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMERIC = ("number", "time", "money", "year", "day", "ordinal")


@dataclass(frozen=True, slots=True)
class Swap:
    """`new` fits in place of `words[start:end]`."""

    score: float
    start: int
    end: int
    new: Words


def similarity(first: Word, second: Word) -> float:
    """How alike two words are, by their vectors or by WordNet, whichever knows them better."""
    if first.lemma == second.lemma:
        return 1.0
    score = max(
        lexicon().distributional(first.lemma, second.lemma), lexicon().distributional(first.said, second.said)
    )
    if first.tag[:2] == second.tag[:2] == "JJ":
        return max(score, lexicon().antonymy(first.lemma, second.lemma, "ADJ"))
    if first.is_noun and second.is_noun:
        score = max(score, lexicon().similarity(first.lemma, second.lemma, "NOUN") - 0.25)
        return score + (
            0.25 if _is_name(first) and _is_name(second) else 0.15 * (first.sense == second.sense)
        )
    return score


def _is_name(current: Word) -> bool:
    return current.tag.startswith("NNP") or current.text.istitle() or current.sense == "noun.location"


def value_swaps(words: Words, piece: Words) -> Iterator[Swap]:
    found = values(piece[:-1] if piece[-1].said == "one" and values(piece[:-1]) else piece)  # "the white one"
    if piece[0].said in ("am", "pm") and len(piece) == 1:
        yield from _meridiem_swaps(words, piece[0])
    if len(found) != 1:
        return
    new = found[0]
    before = tuple(w for w in piece[: new.start] if w.tag != "DT")
    unit = tuple(w for w in piece[new.end :] if w.said not in ("one", "ones"))
    if any(not (w.is_preposition or w.is_adverb) for w in before):
        return
    for old in values(words):
        score = _kinship(piece[new.start : new.end], new.kind, words[old.start : old.end], old.kind)
        counted = words[old.end : old.end + 3]
        if old.kind == "day" and (inner := _part_of_date(words, old, piece[new.start : new.end], new.kind)):
            yield inner
            continue
        if at(words, old.end).said == "-" and not unit:
            continue
        if unit and not content(unit) & content(counted):
            has_own_unit = at(words, old.end).is_noun and not kind_of(counted[:1])
            if old.kind != "number" or new.kind != "number" or has_own_unit:
                continue
            if not head_of(unit).is_person and not content(unit) <= content(words):
                continue
        preposition = at(words, old.start - 1)
        if before and before[0].is_preposition and preposition.is_preposition:
            score += 0.3 if before[0].said == preposition.said else -0.3
        if score > 0:
            yield _value_swap(words, old, piece[new.start : new.end], new.kind, score + 0.3 * bool(unit))


def _part_of_date(words: Words, old: Span, new: Words, kind: str) -> Swap | None:
    """ "July" or "the 5th" changes only half of "the 3rd of June"."""
    new = new[-1:] if kind == "day" and len(new) == 2 and new[0].said == "the" else new
    kinds = {kind_of(words[index : index + 1]): index for index in range(old.start, old.end)}
    kinds = {"ordinal" if kind == "number" else kind: index for kind, index in kinds.items()}  # "March 3"
    place = kinds.get(kind_of(new)) if len(new) == 1 and {"month", "ordinal"} <= kinds.keys() else None
    return None if place is None else Swap(0.9, place, place + 1, new)


def _meridiem_swaps(words: Words, new: Word) -> Iterator[Swap]:
    for span in values(words):
        last = words[span.end - 1]
        if span.kind == "time" and last.said.endswith(("am", "pm")):
            text = last.text[:-2] + new.said
            yield Swap(1.0, span.end - 1, span.end, (word(text, last.tag),))


def _kinship(new: Words, new_kind: str, old: Words, old_kind: str) -> float:
    """A bare number may correct any figure, and most probably the one nearest to it in size."""
    score = 0.9 if new_kind == old_kind else 0.0
    if new_kind == "number" and old_kind in _NUMERIC:
        sizes = _size(new), _size(old)
        if old_kind != "number" and (not sizes[1] or (old_kind == "time" and sizes[0] > 24)):
            return 0.0
        score = (0.6 if old_kind == "number" else 0.5) + 0.4 * min(sizes) / (max(sizes) or 1)
    return 0.7 if {new_kind, old_kind} == {"year", "number"} and not score else score


def _size(value: Words) -> float:
    for current in value:
        digits = "".join(letter for letter in current.said.split(":")[0].split(".")[0] if letter.isdecimal())
        if digits or current.said in _NUMBERS:
            return float(digits[:12] or _NUMBERS.index(current.said))
    return 0.0


def _value_swap(words: Words, old: Span, new: Words, kind: str, score: float) -> Swap:
    if kind == "number" and old.kind != "number":  # "8" after "7 pm" keeps the "pm".
        figure = next((i for i in range(old.start, old.end) if _size(words[i : i + 1])), None)
        if figure is not None and words[old.start].said not in ("half", "quarter"):
            return Swap(score, figure, figure + 1, (new[0]._replace(glued=words[figure].glued),))
    preposition = at(words, old.start - 1)
    is_adverbial = not preposition.is_preposition and preposition.tag != "DT" and preposition.lemma != "be"
    if kind == "day" and (preposition.said == "on" or is_adverbial):
        return Swap(score, old.start - (preposition.said == "on"), old.end, as_adverbial(new))
    return Swap(score, old.start, old.end, new)


def phrase_swaps(statement: Statement, piece: Words) -> Iterator[Swap]:
    preposition = piece[0] if piece[0].is_preposition else None
    phrase = piece[1:] if preposition or (len(piece) > 1 and piece[0].said in ("just", "only")) else piece
    is_time = any(span.kind in TIMES for span in values(phrase)) and wording(phrase) != ALSO_A_NAME
    if not phrase or is_time or len(noun_phrases(phrase)) > 2:
        return
    if len(phrase) == 1 and not preposition:
        yield from _predicate_swaps(statement, phrase[0])
    if head_of(phrase).tag[:2] not in ("NN", "JJ") and (
        len(phrase) > 1 or phrase[0].tag not in ("VBG", "VBN")
    ):
        return
    spans = [span for span in noun_phrases(statement.words) if span.kind not in TIMES]
    for span in spans:
        old, governor = statement.words[span.start : span.end], at(statement.words, span.start - 1)
        is_listener = old[0].said == "you" and span.start == statement.start and head_of(phrase).is_person
        if (
            old[0].said in LISTS["pronouns"] or is_alias(old[0].text) or old[-1].tag == "DT"
        ) and not is_listener:
            continue
        bonus = 0.09 * (span is spans[-1]) - 0.09 * (span.start < statement.end)  # What is new comes last.
        for swap in _within(old, phrase):
            if preposition is None:
                yield Swap(swap.score + bonus, span.start + swap.start, span.start + swap.end, swap.new)
            elif governor.is_preposition and not swap.start:
                match = 0.35 if preposition.said == governor.said else 0.1
                yield Swap(swap.score + bonus + match, span.start - 1, span.start + swap.end, piece)


def _within(old: Words, new: Words) -> Iterator[Swap]:
    """Ways to put `new` in place of the phrase `old`, or of one of its words."""
    head, old_head = head_of(new), head_of(old)
    if new[-1].tag == "POS" or new[-1].said in ("mine", "yours", "ours"):
        owner = max((index for index, w in enumerate(old[:-1]) if w.tag in ("POS", "PRP$")), default=None)
        if owner is not None:
            yield Swap(0.9, 0, owner + 1, new)
        return
    is_figure = head.tag == "CD" and head.said != "one"
    if is_figure != (old_head.tag == "CD" and old_head.said != "one") or (
        new[0].tag == "CD" and old[0].tag != "CD"
    ):
        return
    has_determiner = new[0].tag in ("DT", "PRP$", "CD") or head.tag == "NNP"
    keeps = int(old[0].tag in ("DT", "PRP$", "CD") and not has_determiner and len(old) > 1)
    if head.tag == "NNS" and old[0].said in ("a", "an"):
        keeps = 0
    same_form = 0.1 * (new[0].tag == old[0].tag == "DT" or new[0].tag == old[0].tag == "PRP$")
    if head.is_noun == old_head.is_noun or len(old) == len(new) == 1:
        shared = 0.2 * bool(content(old) & content(new))
        yield Swap(similarity(head, old_head) + same_form + shared, keeps, len(old), inside(new))
    modifiers = tuple(w for w in new if w.tag != "DT" and w.said not in ("one", "ones"))
    for index, current in enumerate(old):
        if len(modifiers) == 1 and current is not old_head and current.tag[:2] in ("JJ", "NN", "VB"):
            yield Swap(similarity(modifiers[0], current) + 0.05, index, index + 1, modifiers)
        elif len(new) == 1 and current is old_head and index > keeps and head.is_noun:
            yield Swap(similarity(head, current) + same_form - 0.01, index, index + 1, new)


def _predicate_swaps(statement: Statement, new: Word) -> Iterator[Swap]:
    """One word in place of the verb, or of the adjective after "is"."""
    verb, main = statement.verb, statement.main
    rest = statement.words[main + 1 :]
    is_thing = new.tag == "VB" and at(rest, 0).is_noun and lexicon().knows(new.said, "NOUN")  # "or fish"
    if verb.lemma not in ("be", "have") and verb.tag == new.tag and not is_thing:
        yield Swap(similarity(new, verb) + 0.15, main, main + 1, (new,))
    is_described = (
        verb.lemma == "be" and rest and rest[-1].tag == "JJ" and all(w.is_adverb for w in rest[:-1])
    )
    if is_described and new.tag in ("JJ", "VBG", "VBN"):
        yield Swap(0.3 + similarity(new, rest[-1]) / 2, main + 1, len(statement.words), (new,))
