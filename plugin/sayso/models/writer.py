"""A sequence-to-sequence model, which writes the likeliest token at each step."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from sayso import interruption
from sayso.models.arrays import Floats
from sayso.models.downloads import WRITER
from sayso.models.runtime import run
from sayso.models.t5 import DECODER, ENCODER, END, MOST_READ, MOST_WRITTEN, START, T5, WORDS, encode

_GRAPH_FORMAT = 1
_GUESSED = 2


class Writer:
    def __init__(self, adapter: Path | None) -> None:
        self._folder = T5(WRITER, adapter).graphs(_GRAPH_FORMAT, _build)
        self._embeddings, self._read_bias, self._write_bias = (
            np.asarray(np.load(self._folder / f"{name}.npy", mmap_mode="r"))
            for name in ("embeddings", ENCODER, DECODER)
        )

    def write(self, prompt: str, usual: str = "", handicaps: Mapping[int, float] = {}) -> list[int]:
        """The answer's tokens. The last is END, unless the answer was cut short.

        `handicaps` are taken off some tokens' logits. `usual` has phrases that answers often hold, and
        changes only the speed: a step costs little more for several tokens than for one, so each step also
        checks a guess at what follows.
        """
        read = encode(prompt)[-MOST_READ:]
        bias = np.ascontiguousarray(self._read_bias[:, : len(read), : len(read)])
        memory = run(self._folder / "encoder.onnx", {"embeddings": self._embed(read), "bias": bias})
        inputs = {f"memory{i}": part for i, part in enumerate(memory)}
        past, known = [part[:, :0] for part in memory], [*read, *encode(usual)]
        tokens = [START]
        while tokens[-1] != END and len(tokens) <= MOST_WRITTEN:
            interruption.checkpoint()
            start, guess = len(tokens) - 1, _guess(tokens, known)[: MOST_WRITTEN - len(tokens)]
            stop = len(tokens) + len(guess)
            inputs |= {f"past{i}": np.ascontiguousarray(part[:, :start]) for i, part in enumerate(past)}
            inputs["bias"] = np.ascontiguousarray(self._write_bias[:, start:stop, :stop])
            inputs["embeddings"] = self._embed([tokens[-1], *guess])
            logits, *past = run(self._folder / "decoder.onnx", inputs)
            logits[:, list(handicaps)] -= list(handicaps.values())
            for token, guessed in zip(logits.argmax(-1).tolist(), [*guess, None], strict=True):
                tokens.append(token)
                if token != guessed or token == END:
                    break
        return tokens[1:]

    def _embed(self, tokens: list[int]) -> Floats:
        return self._embeddings[tokens].astype(np.float32)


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
