"""Every place in a statement where a fragment could stand: "No, July" after "Is the wedding in June?"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from sayso.discourse.ranking.features import of_pair, steps
from sayso.english.inflection import article_for, inflect
from sayso.english.lists import LISTS
from sayso.english.numbers import size_of
from sayso.english.sentences.phrases import head_of, noun_phrases, split_contrast
from sayso.english.sentences.statement import Statement
from sayso.english.values import as_adverbial, kind_of, values
from sayso.english.words import Extent, Word, Words, at, content, has_any, spaced
from sayso.models.lexicon import lexicon

_SLOTS = {"DT": "determiner", "PRP$": "determiner", "POS": "determiner", "JJ": "adjective"}
# What cannot follow what.
_UNGRAMMATICAL = {("preposition", "preposition"), *product(_SLOTS.values(), ("preposition", "determiner"))}


class Substitution(NamedTuple):
    """`new` could stand at `place` in the statement."""

    statement: Statement
    place: Extent
    new: Words
    features: list[str]
    phrase: int  # Edits with the same number change the same phrase.

    @property
    def old(self) -> Words:
        return self.statement.words[self.place.start : self.place.end]

    def replaced(self) -> Statement:
        start = self.place.start
        revised = self.statement.spliced(start, self.place.end, self.new)
        if at(revised.words, start - 1).said in ("a", "an"):
            return revised.spliced(start - 1, start, (article_for(self.new[0].said),))
        return revised

    def joined(self, joint: Word) -> Statement:
        return self.statement.spliced(self.place.start, self.place.end, (*self.old, joint, *spaced(self.new)))


def edits_of(statement: Statement, fragment: Words) -> Iterator[Substitution]:
    """The grammatical ways to change the statement. "Friday, not Monday" changes only where Monday is."""
    fragment, rejected = split_contrast(fragment)
    words, phrases = statement.words, noun_phrases(statement.words)
    figures = {index: span for span in values(words) for index in range(span.start, span.end)}
    for place, (new, form) in product(_places(statement, phrases), _forms(fragment).items()):
        old, figure = words[place.start : place.end], figures.get(place.end - 1, place)
        new = _as_verb(new, old[0]) if place.kind in ("verb", "action") else new
        if not new or not _may_follow(at(words, place.start - 1), new[0]):
            continue
        if content(old) != content(new) and content(rejected) <= content(old):
            later = sum(span.start >= place.end for span in phrases)
            features = [
                *of_pair(old, new, kind_of(words[place.start :])),
                *_of_place(statement, place, new),
                f"place={place.kind}&form={form}",
                f"form={form}&unit={at(words, place.end).lemma in content(fragment)}",
                f"within={figure.kind}&kind={kind_of(new)}",
                f"splits value={figure.end > place.end}&long={len(new) > 1}",
                f"phrases after={min(later, 2)}",
                f"named={bool(rejected)}",
            ]
            yield Substitution(statement, place, new, features, later)


def _of_place(statement: Statement, place: Extent, new: Words) -> list[str]:
    words = statement.words
    old, before, after = words[place.start : place.end], at(words, place.start - 1), at(words, place.end)
    return [
        *steps("size", _closeness(old, new)),
        f"place={place.kind}&opens={new[0].tag[:2]}",
        f"place={place.kind}&value={bool(kind_of(new))}",
        f"left={_slot(before)},{before.is_noun}&opens={new[0].tag}",
        f"right={after.tag[:2]}&ends={new[-1].tag[:2]}",
        f"nothing new={content(new) <= content(words)}",
        f"subject={place.start < statement.end}&pronoun={has_any(old, 'pronouns')}",
        f"more values={len(values(new)) - len(values(old))}",
        f"value={bool(kind_of(new))}&shrinks={len(old) - len(new) > 1}",
    ]


def _may_follow(before: Word, first: Word) -> bool:
    needs_none = before.said in ("on", "in", "at") and first.said in LISTS["no_preposition"]  # "on tomorrow"
    return not needs_none and (_slot(before), _slot(first)) not in _UNGRAMMATICAL


def _places(statement: Statement, phrases: list[Extent]) -> list[Extent]:
    words, main, last = statement.words, statement.main, len(statement.words)
    kinds = {(i, i + 1): "word" for i, w in enumerate(words) if w.tag[:2] in ("NN", "JJ", "CD", "RB")}
    kinds[main + 1, last] = "complement"
    figures = values(words)
    kinds |= {
        (one.start, other.end): "values" for one, other in pairwise(figures) if other.start - one.end < 2
    }
    for start, end, _ in (*phrases, *figures):
        kinds |= {(start, i + 1): "owner" for i in range(start, end - 1) if words[i].tag in ("POS", "PRP$")}
        if _slot(words[start]) == "determiner":
            kinds[start + 1, end] = "noun"
        if at(words, start - 1).is_preposition:
            kinds[start - 1, end] = "prepositional"
        kinds[start, end] = "phrase"
    for index in range(main, last):
        if words[index].tag.startswith("VB") and words[index].lemma != "be":
            kinds |= {(index, index + 1): "verb", (index, last): "action"}
    return [Extent(start, end, kind) for (start, end), kind in kinds.items() if start < end]


def _forms(fragment: Words) -> dict[Words, str]:
    """The fragment as said, and without what the statement may already supply."""
    fragment = spaced(fragment)
    core = spaced(fragment[at(fragment, 0).said in ("a", "an", "the", "just", "only") :])
    if not core:
        return {}
    if len(core) > 1 and core[-1].said in ("one", "ones"):
        return {core[:-1]: "modifier"}
    forms = {spaced(fragment[start:end]): "value" for start, end, _ in values(fragment)[:1]}
    return forms | {core: "core", as_adverbial(fragment): "adverbial", fragment: "whole"}


def _as_verb(phrase: Words, like: Word) -> Words:
    """The phrase with its first word as a verb of that form, or nothing if it cannot be one."""
    first = phrase[0]
    verb = inflect(first.reworded(first.text, "VB"), like.tag)
    is_verb = lexicon().knows(first.lemma, "VERB") and (first.is_verb or verb.text == first.said)
    return (verb, *phrase[1:]) if is_verb else ()


def _slot(current: Word) -> str:
    return "preposition" if current.is_preposition else _SLOTS.get(current.tag, "")


def _closeness(old: Words, new: Words) -> float:
    """A figure is most often corrected to one of about its size."""
    small, large = sorted(size_of(head_of(phrase).said) for phrase in (old, new))
    return small / (large or 1)
