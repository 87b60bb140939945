"""Which word of a claim becomes which word of the hypothesis."""

from itertools import islice

from rapidfuzz.distance import LCSseq

from sayso.inference.reasoners.natural_logic.edits import Link
from sayso.inference.reasoners.natural_logic.lexical import SAME, by_place, link_between, word_class
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, MarkedWord

_MOST_COMPARISONS = 400  # Of leftover words. Beyond it there is no proof to find.


class Matching:
    """One to one. Same words in the same order pair first, then related ones, then those in one slot."""

    def __init__(self, claim: MarkedSentence, hypothesis: MarkedSentence) -> None:
        self.claim, self.hypothesis = claim, hypothesis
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
        """Whether the two have the same role under paired heads, or are main verbs with paired subjects."""
        if new.head:
            return (self.partner.get(new.head), new.role) == (old.head, old.role)
        subjects = set(map(self.partner.get, new.linked("subj")))
        return old.head is None and not subjects.isdisjoint(old.linked("subj"))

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
        for old, new, link in sorted(found, key=lambda pair: -self._pair_score(*pair)):
            if link.kind != "number" or self._measure_one_thing(old, new):
                self._pair(old, new, link)

    def _measure_one_thing(self, old: MarkedWord, new: MarkedWord) -> bool:
        """Whether two numbers look like values of the same thing, though their slots may differ."""
        return old.head in map(self.partner.get, islice(new.above(), 2))

    def _pair_score(self, old: MarkedWord, new: MarkedWord, link: Link) -> float:
        return link.confidence + (link is SAME) + link.relation.entails / 4 + self.in_one_slot(old, new) / 2

    def _pair_by_slot(self) -> None:
        olds, news = self.leftover(self.claim), self.leftover(self.hypothesis)
        for new in sorted(news, key=lambda word: word.head is not None):
            for old in olds:
                if word_class(new) == word_class(old) and self.in_one_slot(old, new):
                    self._pair(old, new, by_place(old, new))
