"""Which word of a claim becomes which word of the hypothesis."""

from itertools import islice

from rapidfuzz.distance import LCSseq

from sayso.inference.reasoners.natural_logic.edits import Link
from sayso.inference.reasoners.natural_logic.lexical import (
    OTHER_ANSWER,
    SAME,
    are_comparable,
    by_place,
    link_between,
    word_class,
)
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, MarkedWord
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.inference.reasoners.natural_logic.surroundings import Surroundings
from sayso.inference.reasoners.natural_logic.vocabulary import EXCLUSIVES, PRONOUNS

_MOST_COMPARISONS = 400  # Of leftover words. Beyond it there is no proof to find.


class Matching:
    """One to one. Same words in the same order pair first, then related ones, then those in one slot."""

    def __init__(self, claim: MarkedSentence, hypothesis: MarkedSentence, surroundings: Surroundings) -> None:
        self.claim, self.hypothesis, self._surroundings = claim, hypothesis, surroundings
        self.partner: dict[MarkedWord, MarkedWord] = {}  # In both directions.
        self.links: dict[MarkedWord, Link] = {}  # By the hypothesis's word.
        self._pair_in_order()
        if len(self.leftover(claim)) * len(self.leftover(hypothesis)) <= _MOST_COMPARISONS:
            self._pair_related()
            self._pair_by_slot()

    def leftover(self, marked: MarkedSentence) -> list[MarkedWord]:
        return [word for word in marked.words if word not in self.partner]

    def pairs(self) -> list[tuple[MarkedWord, MarkedWord]]:
        return [(self.partner[new], new) for new in self.hypothesis.words if new in self.partner]

    def in_one_slot(self, old: MarkedWord, new: MarkedWord) -> bool:
        if old.head is None or new.head is None:
            subjects = [self.partner.get(word) for word in new.linked("subj")]
            return old.head is new.head and any(word in subjects for word in old.linked("subj"))
        return self.partner.get(new.head) is old.head and old.role == new.role

    def _pair(self, old: MarkedWord, new: MarkedWord, link: Link) -> None:
        if old not in self.partner and new not in self.partner:
            self.partner[old], self.partner[new], self.links[new] = new, old, link

    def _pair_in_order(self) -> None:
        olds, news = self.claim.words, self.hypothesis.words
        numbers: dict[str, int] = {}  # Strings would be compared by hashes.
        keys = ([numbers.setdefault(word.lemma, len(numbers)) for word in words] for words in (olds, news))
        for block in LCSseq.editops(*keys).as_matching_blocks():
            for offset in range(block.size):
                self._pair(olds[block.a + offset], news[block.b + offset], SAME)

    def _pair_related(self) -> None:
        olds, news = self.leftover(self.claim), self.leftover(self.hypothesis)
        found = [(old, new, link) for new in news for old in olds if (link := link_between(old, new))]
        for old, new, link in sorted(found, key=lambda pair: -self._merit(*pair)):
            if link.kind == "sibling" and self.in_one_slot(old, new):
                self._pair(old, new, OTHER_ANSWER if self._is_sole(old) else link)
            elif link.kind != "sibling" and (link.kind != "number" or self._one_value(old, new, link)):
                self._pair(old, new, link)

    def _one_value(self, old: MarkedWord, new: MarkedWord, link: Link) -> bool:
        """Whether two numbers look like values of the same thing, though their slots may differ."""
        if link.relation.entails or old.role == new.role:
            return True
        return any(self.partner.get(head) is old.head for head in islice(new.above(), 2))

    def _merit(self, old: MarkedWord, new: MarkedWord, link: Link) -> float:
        return link.confidence + (link is SAME) + link.relation.entails / 4 + self.in_one_slot(old, new) / 2

    def _link_by_place(self, old: MarkedWord, new: MarkedWord) -> Link:
        """ "Is allergic" and "has an allergy" differ in their verbs only for the grammar's sake."""
        derived = any(self.links.get(word, SAME).kind == "derived" for word in new.linked("obj"))
        if derived and {old.lemma, new.lemma} == {"be", "have"}:
            return Link(Relation.EQUIVALENCE, "light", 0.95)
        link = by_place(old, new)
        is_rival = not link.relation.excludes and self._is_sole(old) and are_comparable(old, new)
        return OTHER_ANSWER if is_rival else link

    def _is_sole(self, old: MarkedWord) -> bool:
        return old.token.lemma in self._surroundings.focus or any(
            word.lemma in EXCLUSIVES and word.head in (old, old.head) for word in self.claim.words
        )

    def _may_stand_for(self, old: MarkedWord, new: MarkedWord) -> bool:
        is_known = word_class(new) == "NOUN" and new.token.lemma in self._surroundings.mentioned
        return is_known and old.token.lower in PRONOUNS

    def _pair_by_slot(self) -> None:
        olds, news = self.leftover(self.claim), self.leftover(self.hypothesis)
        for new in sorted(news, key=lambda word: word.head is not None):
            for old in olds:
                if self._may_stand_for(old, new) and self.in_one_slot(old, new):
                    self._pair(old, new, Link(Relation.EQUIVALENCE, "anaphor", 0.85))
                elif word_class(new) == word_class(old) and self.in_one_slot(old, new):
                    self._pair(old, new, self._link_by_place(old, new))
