"""What words mean to each other: WordNet's relations, and the spaCy pipeline's vectors.

Words are lower-case lemmas, with spaces inside a compound, and parts of speech are spaCy's.
A score runs from 0, no such relation, to 1, the relation holds between the words' likeliest senses.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sayso.models.loading import load_once
from sayso.models.packed import PackedWords
from sayso.models.shipped import open_arrays, weight_file

FILE = "lexicon.npz"
FORMAT = 1
LIKELY = 0.2  # Lists of words leave out senses that are rarer than this.

_LETTERS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
_CACHED = 4096  # Caches are keyed by WordNet's own ids, so they hold nobody's words.

Senses = Mapping[int, float]


class _Links:
    """For each id, a row of ids."""

    def __init__(self, arrays: Any, name: str) -> None:
        self._starts = np.pad(np.cumsum(arrays[f"{name}_sizes"]), (1, 0)).astype(np.int32).data
        self._targets = np.cumsum(arrays[f"{name}_steps"], dtype=np.int32).data

    def span(self, source: int) -> slice:
        return slice(self._starts[source], self._starts[source + 1])

    def __call__(self, source: int) -> list[int]:
        return self._targets[self._starts[source] : self._starts[source + 1]].tolist()


class Lexicon:
    def __init__(self, path: Path) -> None:
        with open_arrays(path, FORMAT) as arrays:
            entries = arrays["entries"].tobytes().decode().split("\n")  # "dog n".
            self._likelihoods: bytes = arrays["likelihoods"].tobytes()
            self._supersenses: bytes = arrays["supersenses"].tobytes()
            self._supersense_names: list[str] = arrays["supersense_names"].tolist()
            self._synsets, self._derived = _Links(arrays, "synsets"), _Links(arrays, "derived")
            self._members, self._similar = _Links(arrays, "members"), _Links(arrays, "similar")
            self._parents, self._children = _Links(arrays, "parents"), _Links(arrays, "children")
            self._opposites, self._entailed = _Links(arrays, "opposites"), _Links(arrays, "entailed")
            self._wholes = _Links(arrays, "wholes")
        self._entries = PackedWords(entries, range(len(entries)))
        self._unit_vector = lru_cache(_CACHED)(self._normalised)
        self._senses_of = lru_cache(_CACHED)(self._read_senses)
        self._reach = lru_cache(_CACHED)(self._walk)
        self._ancestors = lru_cache(_CACHED)(self._climb)
        self._heights = lru_cache(_CACHED)(self._climb_all)

    def knows(self, lemma: str, pos: str) -> bool:
        return self._entry(lemma, pos) is not None

    def senses(self, lemma: str, pos: str) -> Senses:
        """Synset ids, likeliest first, each with its likelihood beside the first one's."""
        return self._senses_of(self._entry(lemma, pos))

    def supersense(self, lemma: str, pos: str) -> str | None:
        """The broad class of the likeliest sense, such as "noun.food" or "verb.motion"."""
        first = next(iter(self.senses(lemma, pos)), None)
        return None if first is None else self._supersense_names[self._supersenses[first]]

    def synonyms(self, lemma: str, pos: str) -> list[str]:
        return self._words(lemma, pos, lambda synset: [synset])

    def hypernyms(self, lemma: str, pos: str) -> list[str]:
        """The words one step more general."""
        return self._words(lemma, pos, self._parents)

    def hyponyms(self, lemma: str, pos: str) -> list[str]:
        """The words one step more specific."""
        return self._words(lemma, pos, self._children)

    def antonyms(self, lemma: str, pos: str) -> list[str]:
        return self._words(lemma, pos, self._opposed)

    def derived(self, lemma: str, pos: str) -> list[str]:
        """Words of the same family, in any part of speech: "cancellation" for "cancel"."""
        entry = self._entry(lemma, pos)
        return [] if entry is None else list(dict.fromkeys(map(self._lemma, self._derived(entry))))

    def synonymy(self, first: str, second: str, pos: str) -> float:
        return _shared(self.senses(first, pos), self.senses(second, pos))

    def is_a(self, specific: str, general: str, pos: str) -> float:
        return self._score(specific, self._above, general, pos)

    def part_of(self, part: str, whole: str) -> float:
        """Leeds is part of England, and a finger of a hand."""
        return self._score(part, self._around, whole, "NOUN")

    def entails(self, verb: str, other: str) -> float:
        return self._score(verb, self._involved, other, "VERB")

    def resemblance(self, first: str, second: str) -> float:
        """Of adjectives around one head sense: "huge" and "big"."""
        return self._score(first, self._similar, second, "ADJ")

    def antonymy(self, first: str, second: str, pos: str) -> float:
        return self._score(first, self._opposed, second, pos)

    def exclusion(self, first: str, second: str, pos: str) -> float:
        """Of different kinds of one thing, so that nothing is both: Monday and Friday, tea and coffee."""
        if (
            self.synonymy(first, second, pos)
            or self.is_a(first, second, pos)
            or self.is_a(second, first, pos)
        ):
            return 0.0
        one, other = (self._reach(self._entry(lemma, pos), self._parents) for lemma in (first, second))
        return _shared(one, other)

    def similarity(self, first: str, second: str, pos: str) -> float:
        """Wu and Palmer's measure, by the depth of the nearest common ancestor, over the likely senses."""
        if first == second:
            return 1.0
        best = self.resemblance(first, second) * 0.8 if pos == "ADJ" else 0.0
        others = self.senses(second, pos).items()
        for one, likelihood in self.senses(first, pos).items():
            for other, other_likelihood in others:
                weight = (likelihood * other_likelihood) ** 0.25
                if weight > best and min(likelihood, other_likelihood) >= LIKELY:
                    best = max(best, weight * self._closeness(one, other))
        return best

    def nearness(self, lemma: str, others: Iterable[str], pos: str) -> float:
        """1 over the number of synsets on the shortest is-a path to any of `others`, by likely senses."""
        ours = self._heights(self._entry(lemma, pos))
        theirs = (self._heights(self._entry(other, pos)) for other in others)
        paths = (ours[top] + other[top] for other in theirs for top in ours.keys() & other.keys())
        return 1 / (1 + min(paths, default=np.inf))

    def vector(self, word: str) -> NDArray[np.float32] | None:
        """The word's unit vector, if the pipeline has one."""
        vocabulary = self._vocabulary
        row = vocabulary.vectors.key2row.get(vocabulary.strings[word])  # It only hashes the word.
        return None if row is None else self._unit_vector(row)

    def distributional(self, first: str, second: str) -> float:
        """The cosine of the words' vectors. Antonyms score high too, and even "dog" and "cat" share one."""
        if first == second:
            return 1.0
        one, other = self.vector(first), self.vector(second)
        return 0.0 if one is None or other is None else min(1.0, max(0.0, float(one @ other)))

    @cached_property
    def _vocabulary(self) -> Any:
        from sayso.models.parser import pipeline

        return pipeline().vocab

    def _normalised(self, row: int) -> NDArray[np.float32] | None:
        vector: NDArray[np.float32] = self._vocabulary.vectors.data[row]
        length = float(vector @ vector) ** 0.5
        return vector / np.float32(length) if length else None

    def _entry(self, lemma: str, pos: str) -> int | None:
        entry: int | None = self._entries.get(f"{lemma} {_LETTERS.get(pos, '?')}")
        return entry

    def _lemma(self, entry: int) -> str:
        return self._entries.word_at(entry)[:-2]

    def _read_senses(self, entry: int | None) -> Senses:
        if entry is None:
            return {}
        likelihoods = self._likelihoods[self._synsets.span(entry)]
        return {synset: value / 255 for synset, value in zip(self._synsets(entry), likelihoods, strict=True)}

    def _walk(self, entry: int | None, step: Callable[[int], Iterable[int]]) -> Senses:
        """Where `step` leads from the entry's senses, with the likelihood of the best way there."""
        reached: dict[int, float] = {}
        for synset, likelihood in self._senses_of(entry).items():
            for target in step(synset):
                reached.setdefault(target, likelihood)
        return reached

    def _score(self, first: str, step: Callable[[int], Iterable[int]], second: str, pos: str) -> float:
        senses = self.senses(second, pos)
        return _shared(senses, self._reach(self._entry(first, pos), step)) if senses else 0.0

    def _words(self, lemma: str, pos: str, step: Callable[[int], Iterable[int]]) -> list[str]:
        scores: dict[str, float] = {}
        for synset, likelihood in self._walk(self._entry(lemma, pos), step).items():
            for entry in self._members(synset):
                word, score = self._lemma(entry), likelihood * self._senses_of(entry)[synset]
                if word != lemma and score >= LIKELY:
                    scores[word] = max(score, scores.get(word, 0.0))
        return sorted(scores, key=lambda word: -scores[word])

    def _climb(self, synset: int) -> dict[int, int]:
        """The synset and all above it, with their distances from it."""
        return _closure(synset, self._parents)

    def _climb_all(self, entry: int | None) -> dict[int, int]:
        likely = [synset for synset, likelihood in self._senses_of(entry).items() if likelihood >= LIKELY]
        heights = [pair for synset in likely for pair in self._ancestors(synset).items()]
        return dict(sorted(heights, key=lambda pair: -pair[1]))

    def _above(self, synset: int) -> list[int]:
        return list(self._ancestors(synset))[1:]

    def _around(self, synset: int) -> list[int]:
        return list(_closure(synset, self._wholes))[1:]

    def _involved(self, synset: int) -> list[int]:
        return [verb for general in self._ancestors(synset) for verb in self._entailed(general)]

    def _opposed(self, synset: int) -> list[int]:
        """An adjective with no opposite of its own takes its head sense's: "huge" against "small"."""
        direct = self._opposites(synset) or [
            i for head in self._similar(synset) for i in self._opposites(head)
        ]
        return direct + [satellite for head in direct for satellite in self._similar(head)]

    def _closeness(self, one: int, other: int) -> float:
        ours, theirs = self._ancestors(one), self._ancestors(other)
        distance, common = min(((ours[i] + theirs[i], i) for i in ours.keys() & theirs), default=(0, None))
        depth = 0 if common is None else max(self._ancestors(common).values()) + 1
        return 2 * depth / (2 * depth + distance) if depth else 0.0


def _closure(start: int, step: _Links) -> dict[int, int]:
    distances, queue = {start: 0}, [start]
    for source in queue:
        for target in step(source):
            if target not in distances:
                distances[target] = distances[source] + 1
                queue.append(target)
    return distances


def _shared(one: Senses, other: Senses) -> float:
    common = one.keys() & other.keys()
    return max([one[synset] * other[synset] for synset in common]) if common else 0.0


@load_once
def lexicon() -> Lexicon:
    return Lexicon(weight_file(FILE))
