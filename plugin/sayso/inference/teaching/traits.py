"""What is compared between a turn and an example. It holds nobody's words."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sayso.inference.engine import Engine
from sayso.inference.evidence.index import Index
from sayso.inference.evidence.pieces import Piece
from sayso.inference.evidence.rendering import Wording
from sayso.labels import Label
from sayso.language.clauses.stance import is_negation, is_none
from sayso.language.graph import Mood
from sayso.language.text.frequencies import frequencies
from sayso.language.text.voices import Voice
from sayso.models.arrays import Floats
from sayso.models.embedder import WIDTH

_SUREST = 6.0  # In log-odds.
# Each kind of feature's share of the likeness of two turns.
_MEANING, _ACTS, _WORDS, _PAIRS, _GRAMMAR = 0.48, 0.05, 0.15, 0.18, 0.14
# The reader's vectors come on top. That of the hypothesis differs little between turns, so it needs more.
_TURN_AS_READ, _HYPOTHESIS_AS_READ = 1.3, 6.8
_BUCKETS = 1024
_RAREST, _COMMONEST = 2, 8  # Zipf values.


class Manner(NamedTuple):
    """What sentence vectors all but ignore. Two turns in different manners may be opposites."""

    side: str
    is_negated: bool
    is_unowned: bool  # A condition, or somebody else's words.


class Traits(NamedTuple):
    meaning: Floats  # A unit vector.
    bearing: float  # Its cosine with the hypothesis.
    features: Floats  # The meaning, the acts, the hashed words and the reader's vectors.
    manner: Manner


class Observation(NamedTuple):
    """A turn, and what the untaught watch makes of it."""

    traits: Traits
    odds: float
    is_contradicted: bool

    @classmethod
    def of(cls, traits: Traits, probabilities: dict[Label, float]) -> "Observation":
        least = 1 / (1 + np.exp(_SUREST))
        entailed = np.clip(probabilities[Label.ENTAILED], least, 1 - least)
        return cls(traits, float(np.log(entailed / (1 - entailed))), probabilities[Label.CONTRADICTED] > 0.5)


def traits_of(pieces: Sequence[Piece], index: Index, wording: Wording, engine: Engine) -> Traits:
    """Of pieces in a row from one turn."""
    meaning, acts = meaning_of(pieces, index), np.sqrt(_inputs(pieces, index)[WIDTH:-1])
    as_read = _as_read(pieces, index, wording, engine)
    features = np.hstack([_sized(meaning, _MEANING), _sized(acts, _ACTS), _words(pieces), as_read])
    return Traits(meaning, float(meaning @ wording.hypothesis.vector), features, manner_of(pieces, wording))


def meaning_of(pieces: Sequence[Piece], index: Index) -> Floats:
    """Unlike the manner, it costs no parse."""
    return _sized(_inputs(pieces, index)[:WIDTH], 1)


def _inputs(pieces: Sequence[Piece], index: Index) -> Floats:
    inputs = index.inputs(pieces[0].index, pieces[-1].index + 1)
    return np.asarray(np.average(inputs, axis=0, weights=[len(piece.words) for piece in pieces]))


def _as_read(pieces: Sequence[Piece], index: Index, wording: Wording, engine: Engine) -> Floats:
    """After what they answer or refer to, or "yes please" would be unlike every example."""
    context = {other for piece in pieces for other in index.context_of(piece)}
    premise = wording.passage(sorted(context.union(pieces), key=lambda piece: piece.index))
    turn, hypothesis = engine.impression(premise.text, wording.passage(pieces).text, wording.text)
    return np.hstack([_sized(turn, _TURN_AS_READ), _sized(hypothesis, _HYPOTHESIS_AS_READ)])


def _words(pieces: Sequence[Piece]) -> Floats:
    """Sentence vectors keep the topic, and lose much of how it is put."""
    moves = dict.fromkeys(piece.move for piece in pieces)
    tokens = [token for move in moves for token in move.segment.sentence]
    words, zipf = [token for token in tokens if token.pos != "PUNCT"], frequencies().english
    rarities = {word.lemma: _COMMONEST - max(zipf.get(word.lemma, 0), _RAREST) for word in words}
    pairs = dict.fromkeys(map(" ".join, pairwise(["", *(word.lower for word in words), ""])), 1.0)
    grammar = {f"{token.tag}/{token.dep}": 1.0 for token in tokens}
    return _hashed(rarities, _WORDS) + _hashed(pairs, _PAIRS) + _hashed(grammar, _GRAMMAR)


def _hashed(weights: Mapping[str, float], share: float) -> Floats:
    """Half of the keys count as negative, so that collisions cancel out."""
    buckets = np.array([crc32(ascii(key).encode()) % (2 * _BUCKETS) for key in weights], int)
    sums = np.bincount(buckets, list(weights.values()), 2 * _BUCKETS)
    return _sized(sums[:_BUCKETS] - sums[_BUCKETS:], share)


def _sized(vector: NDArray[Any], share: float) -> Floats:
    """So that its product with itself is the share."""
    return np.asarray(vector * share**0.5 / (np.linalg.norm(vector) or 1), np.float32)


def manner_of(pieces: Sequence[Piece], wording: Wording) -> Manner:
    terms = [term for piece in pieces for reading in piece.move.readings[:1] for term in reading.graph.terms]
    # A fragment such as "No sugar for me" has no reading, and so no terms.
    unread = [token for piece in pieces if not piece.move.readings for token in piece.move.segment.sentence]
    denies = any(is_negation(token) or is_none(token) for token in unread)
    is_pasted = all(piece.move.segment.voice is Voice.SUPPLIED for piece in pieces)
    return Manner(
        side_of(pieces[0], wording),
        is_negated=denies or not all(term.positive for term in terms),
        is_unowned=is_pasted or any(term.mood in (Mood.SUPPOSED, Mood.QUOTED) for term in terms),
    )


def side_of(piece: Piece, wording: Wording) -> str:
    if participants := wording.hypothesis.participants:
        return "subject" if piece.speaker == participants[0] else "other"
    return wording.cast.role(piece.move.segment.turn.speaker) or "user"
