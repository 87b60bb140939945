"""Declarative clauses, and the changes that turn one into an answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from sayso.english.inflection import agree, inflect
from sayso.english.lists import LISTS, TABLES
from sayso.english.sentences.phrases import leading_phrase
from sayso.english.words import (
    GAP,
    NOT,
    TO,
    Word,
    Words,
    at,
    has_verb,
    name,
    says,
    skip_adverbs,
    spaced,
    text_of,
    word,
    written,
)

_DO = word("do", "VBP")
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_SUBORDINATE = ("relcl", "advcl", "acl", "csubj", "pcomp")
_TO_NEGATIVE = {positive: negative for negative, positive in TABLES["affirmative"].items() if positive}


@dataclass(frozen=True, slots=True)
class Statement:
    """The subject is `words[start:end]`, and only adverbs stand between it and the finite verb."""

    words: Words
    start: int
    end: int

    @classmethod
    def of(cls, subject: Words, predicate: Words) -> Statement:
        """Join the two, making the verb agree."""
        words = (*spaced(subject), *spaced(predicate))
        joined = cls(words, 0, len(subject))
        index = joined.finite
        if subject[-1].said == "there":  # The verb agrees with what follows it.
            return joined
        return joined.spliced(index, index + 1, (agree(words[index], is_plural(subject)),))

    @property
    def text(self) -> str:
        """With no opening capital and no full stop, so that it can go into a longer sentence."""
        return text_of(self.words)

    @property
    def subject(self) -> Words:
        return self.words[self.start : self.end]

    @property
    def predicate(self) -> Words:
        return self.words[self.end :]

    @property
    def is_whole(self) -> bool:
        """Whether it has a subject and a predicate. A splice across them may leave it without."""
        return 0 <= self.start < self.end < len(self.words)

    @property
    def finite(self) -> int:
        verbs = (index for index in range(self.end, len(self.words)) if self.words[index].is_verb)
        return next(verbs, len(self.words) - 1)

    @property
    def main(self) -> int:
        """Where the verb after any auxiliaries stands."""
        index = self.finite
        while self.words[index].tag == "MD" or self.words[index].lemma in ("be", "have", "do"):
            following = skip_adverbs(self.words, index + 1)
            if not at(self.words, following).is_verb:
                break
            index = following
        return index

    @property
    def verb(self) -> Word:
        return self.words[self.main]

    @property
    def finite_verb(self) -> Word:
        return self.words[self.finite]

    @property
    def complement(self) -> Words:
        """All that follows the main verb."""
        return self.words[self.main + 1 :]

    @property
    def is_past(self) -> bool:
        return self.finite_verb.tag == "VBD"

    @property
    def has_auxiliary(self) -> bool:
        first = self.finite_verb
        return first.tag == "MD" or first.lemma == "be" or self.main > self.finite

    @property
    def positive(self) -> bool:
        return self._negation is None

    @property
    def _negation(self) -> int | None:
        last = skip_adverbs(self.words, self.finite + 1)
        found = (i for i in range(self.end, last) if self.words[i].said in ("not", "never"))
        after_verb = at(self.words, self.main + 1).said == "no"
        return next(found, self.main + 1 if after_verb else None)

    @property
    def tells_of_past(self) -> bool:
        return self.is_past or (self.verb.tag == "VBN" and self._is_perfect)

    @property
    def _is_perfect(self) -> bool:
        return self.finite_verb.lemma == "have" and self.verb.lemma != "get"

    def is_about(self, alias: str) -> bool:
        return any(w.lemma == alias.lower() for w in self.subject)

    def spliced(self, start: int, end: int, new: Words) -> Statement:
        """With `new` in place of `words[start:end]`."""
        words = (*self.words[:start], *spaced(new), *self.words[end:])
        growth = len(new) - (end - start)
        if start >= self.end:
            return Statement(words, self.start, self.end)
        if start < self.start:
            return Statement(words, max(0, self.start + growth), self.end + growth)
        changed = Statement(words, self.start, self.end + growth)
        return changed.with_subject(changed.subject)

    def extended(self, more: Words) -> Statement:
        return self.spliced(len(self.words), len(self.words), more)

    def with_subject(self, subject: Words) -> Statement:
        joined = Statement.of(subject, self.predicate)
        return Statement((*self.words[: self.start], *joined.words), self.start, self.start + joined.end)

    def filled(self, answer: Words) -> Statement:
        index = self.words.index(GAP)
        return self.spliced(index, index + 1, answer)

    def with_polarity(self, positive: bool) -> Statement:
        if positive:
            return self._without_negation()._reworded(TABLES["affirmative"], 0)
        if not self.positive:
            return self
        if nobody := TABLES["nobody"].get(self.subject[0].said):
            return self.spliced(self.start, self.start + 1, (word(nobody, self.subject[0].tag),))
        return self.without(frozenset({"ever"}))._negated()._reworded(_TO_NEGATIVE, self.end)

    def hedged(self, adverb: str) -> Statement:
        """With "probably" or the like in its usual place."""
        index = self.finite
        if adverb == "necessarily":  # It stays under the negation.
            index += 2
        elif self.has_auxiliary and self.positive:
            index += 1
        return self.spliced(index, index, (word(adverb, "RB"),))

    def without(self, unwanted: frozenset[str]) -> Statement:
        """Less the adverbs round the verb that are among `unwanted`."""
        last = skip_adverbs(self.words, self.finite + 1)
        kept = (w for i, w in enumerate(self.words) if not (self.end <= i < last and w.said in unwanted))
        return Statement(tuple(kept), self.start, self.end)

    def verb_phrase(self) -> Words:
        """The predicate as it would follow "to": positive, with no modal and no tense."""
        plain = self._without_negation()
        index = plain.finite
        if plain.words[index].tag == "MD" or (plain._is_perfect and plain.has_auxiliary):
            index = skip_adverbs(plain.words, index + 1)
        rest = plain.words[index:]
        return (inflect(rest[0], "VB"), *rest[1:]) if rest else ()

    def _negated(self) -> Statement:
        index = self.finite
        verb = self.words[index]
        if self.has_auxiliary:
            return self.spliced(index + 1, index + 1, (NOT,))
        helper = inflect(_DO, verb.tag if verb.is_finite else "VBP")
        adverbs = self.words[self.end : index]
        return self.spliced(self.end, index + 1, (helper, NOT, *adverbs, inflect(verb, "VB")))

    def _without_negation(self) -> Statement:
        index = self._negation
        if index is None:
            return self.without_do()
        return self.spliced(index, index + 1, ()).without_do()

    def without_do(self) -> Statement:
        """ "does smoke" as "smokes"."""
        index, main = self.finite, skip_adverbs(self.words, self.finite + 1)
        helper = self.words[index]
        if helper.lemma != "do" or not at(self.words, main).is_verb or not self.positive:
            return self
        verb = inflect(self.words[main], helper.tag)
        return self.spliced(index, main + 1, (*self.words[index + 1 : main], verb))

    def _reworded(self, table: dict[str, str], start: int) -> Statement:
        changed = self
        for index in reversed(range(start, len(self.words))):
            old = self.words[index]
            if old.said in table:
                changed = changed.spliced(index, index + 1, written(table[old.said], old.tag))
        return changed


def is_plural(phrase: Words) -> bool:
    head = (phrase[0], *takewhile(lambda current: not current.is_preposition, phrase[1:]))
    return head[-1].tag in ("NNS", "NNPS") or head[-1].text.lower() in LISTS["plural"] or says(head, "and")


def wanting(alias: str, wanted: Words) -> Statement:
    return Statement.of((name(alias),), (word("wants", "VBZ", "want"), *spaced(wanted)))


def wanting_done(alias: str, doer: Words, action: Words) -> Statement:
    return wanting(alias, (*spaced(doer), TO, *spaced(action)))


def find_statement(words: Words) -> Statement | None:
    """The first main clause's subject and verb, if the words have them."""
    for start, end in _subjects(words):
        # Only a subject that holds an aside, as "Ann, my sister," does, may end at a comma.
        skipped = ("both", "all", ",") if says(words[start:end], ",") else ("both", "all")
        verb = at(words, skip_adverbs(words, end + (at(words, end).said in skipped)))
        is_mistagged = verb.tag in ("VB", "VBN") and verb.dep == "ROOT"
        if (verb.is_finite or is_mistagged) and _may_lead(words[:start]):
            return as_wish(Statement(words, start, end))
    # A noun phrase and an unmistakable verb, whatever the parser made of them.
    end = leading_phrase(words[:12])
    verb = at(words, skip_adverbs(words, end))
    is_clause = end and verb.said in LISTS["auxiliaries"]
    return as_wish(Statement(words, 0, end)) if is_clause else None


def _subjects(words: Words) -> Iterator[tuple[int, int]]:
    """The start and end of each phrase that could be the subject of a main clause."""
    for index, current in enumerate(words):
        is_main = current.token.governor.dep not in _SUBORDINATE
        if current.dep in _SUBJECTS and current.tag[:1] != "W" and is_main:
            below = set(current.token.subtree())
            places = [place for place, other in enumerate(words) if other.token in below]
            yield places[0], places[-1] + (words[places[-1]].said != ",")
        elif not index and current.said in LISTS["subjects"]:
            yield 0, 1


def _may_lead(lead: Words) -> bool:
    """Whether a main clause can follow these words, and is not a part of them."""
    first, last = at(lead, 0), at(lead, len(lead) - 1)
    if first.said in LISTS["subordinators"] or first.tag[:1] == "W":
        return last.said == "," or (len(lead) > 1 and (first.is_preposition or has_verb(lead)))
    return last.is_mark or not (last.tag == "CC" or has_verb(lead))


def as_wish(statement: Statement) -> Statement:
    """ "would like" as "wants", so that a wish has one wording however politely it is put."""
    index, main = statement.finite, statement.main
    if statement.words[index].said != "would" or statement.words[main].lemma not in LISTS["wishing"]:
        return statement
    want = agree(word("want", "VBP"), is_plural(statement.subject))
    adverbs = tuple(w for w in statement.words[index + 1 : main] if w.said != "not")
    wish = statement.spliced(index, main + 1, (*adverbs, want))
    return wish if statement.positive else wish.with_polarity(False)
