"""Tag an utterance with its dialogue act. A recurrent state carries all that was said before."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sayso.english.aliases import first_person
from sayso.language.taxonomy import Act
from sayso.language.text.spelling import key_of
from sayso.language.utterances.network import network
from sayso.models.arrays import Floats, softmax
from sayso.models.embedder import read

STATE = 192
ACTS = tuple(Act)
_HEAD, _TAIL = 28, 12


class Heard(NamedTuple):
    """What the tagger remembers after an utterance."""

    speaker: str
    tokens: str
    state: bytes  # float16


class ActGuess(NamedTuple):
    act: Act
    scores: bytes
    continuing: float  # The probability that it finishes an utterance that was interrupted.
    heard: Heard

    def probability(self, *acts: Act) -> float:
        scores = np.frombuffer(self.scores, np.float32)
        return float(sum(scores[ACTS.index(act)] for act in acts))


def guess_act(tokens: Sequence[str], speaker: str, before: Heard | None, models: Path | None) -> ActGuess:
    tokens = abridged(tokens)
    state = np.frombuffer(before.state, np.float16) if before else np.zeros(2 * STATE)
    meaning, pieces = as_embedded(tokens)
    logits, continuing, state = network("acts", models)(
        tokens,
        echoes(before.tokens.split() if before else ()),
        changed=np.array([before is None or before.speaker != speaker], np.int64),
        state=state.astype(np.float32),
        meaning=meaning,
        pieces=pieces,
    )
    scores = softmax(logits)
    heard = Heard(speaker, " ".join(tokens), state.astype(np.float16).tobytes())
    return ActGuess(ACTS[int(scores.argmax())], scores.tobytes(), float(continuing[0]), heard)


def abridged(tokens: Sequence[str]) -> Sequence[str]:
    """The act of a long utterance shows at its ends."""
    return tokens if len(tokens) <= _HEAD + _TAIL else [*tokens[:_HEAD], *tokens[-_TAIL:]]


def as_embedded(tokens: Sequence[str]) -> list[Floats]:
    """The sentence vector, and the embedder's state for each piece of a word."""
    return read(first_person(" ".join(tokens)))


def echoes(previous: Sequence[str]) -> set[str]:
    """The words that the next utterance would be repeating."""
    return {key_of(token) for token in previous}
