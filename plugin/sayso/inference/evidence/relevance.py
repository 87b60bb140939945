"""How much a piece bears on a hypothesis: a learned score that is above zero for relevant ones."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sayso.english.aliases import first_person, is_alias
from sayso.english.syntax import Token
from sayso.inference.evidence.pieces import Piece
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.language.taxonomy import Act
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH, embed
from sayso.models.loading import load_once
from sayso.models.shipped import open_arrays, weight_file

RELEVANCE_FILE = "relevance.npz"
RELEVANCE_FORMAT = 1
ANYONE = "*"  # A hypothesis that names no participant may be decided by any.

_WORD_WEIGHTS = {"NOUN": 1.0, "PROPN": 1.0, "NUM": 1.0, "ADJ": 1.0, "VERB": 0.6, "ADV": 0.3}
_LIGHT_VERBS = frozenset(["be", "have", "do", "get", "want", "like", "think", "need", "go"])


class Probe(NamedTuple):
    """A hypothesis in the form that scores pieces."""

    vector: Floats  # Against `piece_inputs`.
    bonuses: dict[str, float]  # For a piece with this word, or by this speaker.


@dataclass(frozen=True)
class Relevance:
    """Cosine similarity, shared words and who spoke, plus a low-rank term for what similarity misses."""

    piece_map: Floats
    hypothesis_map: Floats
    similarity: float
    shared_words: float
    participant: float

    @cached_property
    def probe(self) -> Callable[[Hypothesis], Probe]:
        """Made once for a hypothesis, however many conversations watch it."""
        return once_each(self._probe)

    def _probe(self, hypothesis: Hypothesis) -> Probe:
        vector = self.piece_map @ (hypothesis_inputs(hypothesis) @ self.hypothesis_map)
        vector[:WIDTH] += self.similarity * hypothesis.vector
        words = {word: share * self.shared_words for word, share in word_shares(hypothesis).items()}
        return Probe(vector, words | dict.fromkeys(hypothesis.participants or [ANYONE], self.participant))


@load_once
def load_relevance(models: Path | None) -> Relevance:
    with open_arrays(weight_file(RELEVANCE_FILE, models), RELEVANCE_FORMAT) as arrays:
        return Relevance(arrays["piece_map"], arrays["hypothesis_map"], *arrays["weights"].tolist())


def piece_inputs(pieces: Sequence[Piece], questions: Sequence[Piece | None]) -> Floats:
    """A row for each piece: its meaning with the question that it answers, its act, and a one."""
    texts = [
        f"{question.words} {piece.words}" if question and not piece.gloss else f"{piece.words} {piece.gloss}"
        for piece, question in zip(pieces, questions, strict=True)
    ]
    acts = np.frombuffer(b"".join(piece.move.segment.act_scores for piece in pieces), np.float32)
    ones = np.ones((len(pieces), 1), np.float32)
    return np.hstack([embed([first_person(text) for text in texts]), acts.reshape(-1, len(Act)), ones])


def hypothesis_inputs(hypothesis: Hypothesis) -> Floats:
    return np.append(hypothesis.vector, np.float32(1))


def word_shares(hypothesis: Hypothesis) -> dict[str, float]:
    """Each content word's share of the hypothesis."""
    weights = {
        token.lemma: _WORD_WEIGHTS[token.pos]
        for token in _content(hypothesis.sentence)
        if token.text[0] != "?"
    }
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}


def words_of(piece: Piece, question: Piece | None) -> set[str]:
    sentences = [part.move.segment.sentence for part in (piece, question) if part]
    text = f"{piece.words} {question.words if question else ''}".lower()
    spoken = {token.lemma for sentence in sentences for token in _content(sentence) if token.lower in text}
    return spoken | set(re.findall(r"\w{3,}", piece.gloss.lower()))


def _content(tokens: Iterable[Token]) -> list[Token]:
    return [
        t for t in tokens if t.pos in _WORD_WEIGHTS and t.lemma not in _LIGHT_VERBS and not is_alias(t.text)
    ]
