"""The alternatives that a question offers, and the ones that an answer picks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from sayso.english.inflection import inflect
from sayso.english.lists import LISTS, TABLES
from sayso.english.sentences.phrases import noun_phrases
from sayso.english.sentences.statement import Statement
from sayso.english.words import AND, GAP, Words, at, content, says, spaced, trimmed

_REFUSING = ("not", "never", "except")


@dataclass(frozen=True, slots=True)
class Options:
    """Together they take up `words[start:end]`."""

    phrases: tuple[Words, ...]
    start: int
    end: int

    def stated(self, asked: Statement, phrase: Words) -> Statement:
        """The question's statement, with the phrase in place of all the options."""
        if GAP in asked.words:
            return asked.filled(phrase)
        if self.start == asked.finite:  # "Do you rent or own?"
            phrase = (inflect(phrase[0], asked.verb.tag), *phrase[1:])
        return asked.spliced(self.start, self.end, phrase)

    def picked(self, answer: Words) -> list[Words]:
        """Those that the answer names or counts off: "the green one", "the latter", "first and third"."""
        refusal = next((index for index, w in enumerate(answer) if w.said in _REFUSING), len(answer))
        refused = self._named(answer[refusal + 1 :])
        left = [phrase for phrase in self.phrases if phrase not in refused]
        return self._named(answer[:refusal]) or (left if len(left) == 1 else [])

    def _named(self, answer: Words) -> list[Words]:
        said = content(answer) - LISTS["prepositions"]
        shared = frozenset.intersection(*map(content, self.phrases))
        found = [phrase for phrase in self.phrases if (content(phrase) - shared) & said]
        if not found and said <= {*TABLES["ordinals"], "and", "option", "choice"}:
            places = (int(TABLES["ordinals"][w.said]) for w in answer if w.said in TABLES["ordinals"])
            found = [self.phrases[place] for place in places if place < len(self.phrases)]
        return found if len(found) == 1 or says(answer, "and") else []


def options_in(words: Words, start: int, conjunctions: tuple[str, ...] = ("or",)) -> Options | None:
    """The phrases that "or" joins, from `start` on."""
    joint = next((i for i in range(len(words) - 2, start, -1) if words[i].said in conjunctions), None)
    if joint is None or words[joint + 1].said in ("not", "so", "more"):
        return None
    last_end = joint - (words[joint - 1].said == ",")
    first = _parallel_start(words[:last_end], start, words[joint + 1 :])
    if first is None:
        return None
    # What follows the last option belongs to all of them.
    end = next((span.end for span in noun_phrases(words) if span.start > joint), len(words))
    phrases = [words[first:last_end], words[joint + 1 : end]]
    while at(words, first - 1).said in (",", *conjunctions):
        earlier = _parallel_start(words[: first - 1], start, phrases[0])
        if earlier is None:
            break
        phrases.insert(0, words[earlier : first - 1])
        first = earlier
    found = tuple(spaced(trimmed(phrase)) for phrase in phrases)
    return Options(found, first, end) if all(found) else None


def _parallel_start(before: Words, start: int, later: Words) -> int | None:
    """Where the phrase that ends `before` begins, given that it is built like `later`."""
    if len(before) <= start:
        return None
    places = range(len(before) - 1, start - 1, -1)
    if later[0].is_preposition:
        return next((i for i in places if before[i].is_preposition), None)
    if later[0].tag in ("VB", "VBP") and len(later) > 1:
        return next((i for i in places if before[i].is_verb), None)
    phrases = (span.start for span in noun_phrases(before) if span.start >= start and span.end == len(before))
    return next(phrases, len(before) - 1)


def coordinated(phrases: Iterable[Words]) -> Words:
    return tuple(w for phrase in phrases for w in (AND, *phrase))[1:]
