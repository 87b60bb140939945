"""A sequence-to-sequence model, and two ways to choose what it writes."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import numpy as np

from sayso import interruption
from sayso.models.arrays import Floats, softmax
from sayso.models.downloads import WRITER
from sayso.models.runtime import run
from sayso.models.t5 import DECODER, ENCODER, END, MOST_READ, MOST_WRITTEN, START, T5, WORDS, encode

_GRAPH_FORMAT = 1
_GUESSED = 2
_BEAMS = 4
_UNLIKELY = 0.01  # Beside the likeliest of the beams.
_UNSEEN = -1e4

Tokens = tuple[int, ...]


class Writer:
    def __init__(self, adapter: Path | None) -> None:
        self.folder = T5(WRITER, adapter).graphs(_GRAPH_FORMAT, _build)
        self._embeddings, self.read_bias, self.write_bias = (
            np.asarray(np.load(self.folder / f"{name}.npy", mmap_mode="r"))
            for name in ("embeddings", ENCODER, DECODER)
        )

    def embed(self, tokens: list[int]) -> Floats:
        return self._embeddings[tokens].astype(np.float32)


class Answer:
    """The writer's work on one prompt. All that it tries is kept as a tree, so wordings share their start."""

    def __init__(self, writer: Writer, prompt: str) -> None:
        self._writer, self._read = writer, encode(prompt)[-MOST_READ:]
        bias = np.ascontiguousarray(writer.read_bias[:, : len(self._read), : len(self._read)])
        inputs = {"embeddings": writer.embed(self._read), "bias": bias}
        self._memory = run(writer.folder / "encoder.onnx", inputs)
        self._past = [part[:, :0] for part in self._memory]
        self._places: dict[Tokens, list[int]] = {(): []}  # Of each branch's tokens, in the past.

    def likeliest(self, usual: str = "", handicaps: Mapping[int, float] = {}) -> list[int]:
        """The likeliest token at each step. The last is END, unless the answer was cut short.

        `handicaps` are taken off some tokens' logits. `usual` has phrases that answers often hold, and
        changes only the speed: a step costs little more for several tokens than for one, so each step also
        checks a guess at what follows.
        """
        tokens, known = [START], [*self._read, *encode(usual)]
        while tokens[-1] != END and len(tokens) <= MOST_WRITTEN:
            guess = _guess(tokens, known)[: MOST_WRITTEN - len(tokens)]
            logits = self._logits([(*tokens, *guess[:count]) for count in range(len(guess) + 1)])
            logits[:, list(handicaps)] -= list(handicaps.values())
            for token, guessed in zip(logits.argmax(-1).tolist(), [*guess, None], strict=True):
                tokens.append(token)
                if token != guessed or token == END:
                    break
        return tokens[1:]

    def endings(self, begun: Sequence[int], stops: Collection[int]) -> list[Tokens]:
        """Ways to go on from a part of `likeliest` up to one of the stops, by beam search.

        The likeliest for its length comes first.
        """
        beams: dict[Tokens, float] = {(START, *begun): 1.0}
        ended: dict[Tokens, float] = {}
        for length in range(1, MOST_WRITTEN - len(begun)):
            branches = list(beams)
            chances = softmax(self._logits(branches)) * np.array([*beams.values()])[:, None]
            rows, tokens = np.nonzero(chances >= _UNLIKELY * chances.max())
            ranked, beams = sorted(zip(chances[rows, tokens], rows, tokens.tolist(), strict=True)), {}
            for chance, row, token in reversed(ranked[-_BEAMS:]):
                longer = (*branches[row], token)
                if token in stops:
                    ended.setdefault(longer[1 + len(begun) : -1], chance ** (1 / length))
                else:
                    beams[longer] = chance
            if not beams or len(ended) >= _BEAMS:
                break
        return sorted(ended, key=ended.__getitem__, reverse=True)

    def _logits(self, branches: Sequence[Tokens]) -> Floats:
        """Of the token after each branch. A branch's last token is new, and sees only those before it."""
        interruption.checkpoint()
        known, table = self._past[0].shape[1], self._writer.write_bias
        bias = np.full((len(table), len(branches), known + len(branches)), _UNSEEN, np.float32)
        for row, branch in enumerate(branches):
            self._places[branch] = [*self._places[branch[:-1]], known + row]
            bias[:, row, self._places[branch]] = table[:, len(branch) - 1, : len(branch)]
        inputs = {"embeddings": self._writer.embed([branch[-1] for branch in branches]), "bias": bias}
        for name, parts in (("memory", self._memory), ("past", self._past)):
            inputs |= {f"{name}{place}": part for place, part in enumerate(parts)}
        logits, *self._past = run(self._writer.folder / "decoder.onnx", inputs)
        return logits


def _guess(written: list[int], known: list[int]) -> list[int]:
    """What follows in `known` after the latest of its longest matches with the end of `written`."""
    places = [place for place, token in enumerate(known) if token == written[-1]]
    best = max(places, key=lambda place: (known[place - 1] == written[-2], place), default=len(known))
    return known[best + 1 : best + 1 + _GUESSED]


def _build(model: T5, folder: Path) -> None:
    from sayso.models.graphs.t5 import write_decoder, write_encoder

    write_encoder(model, folder / "encoder.onnx")
    write_decoder(model, folder / "decoder.onnx")
    np.save(folder / "embeddings.npy", model.raw(WORDS).astype(np.float16))
    for stack, length in ((ENCODER, MOST_READ), (DECODER, MOST_WRITTEN)):
        np.save(folder / f"{stack}.npy", model.position_bias(stack, length))
