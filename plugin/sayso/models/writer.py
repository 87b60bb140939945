"""A small sequence-to-sequence model, which writes the likeliest token at each step."""

from pathlib import Path

import numpy as np

from sayso import interruption
from sayso.models.arrays import Floats, softmax
from sayso.models.downloads import WRITER
from sayso.models.runtime import run
from sayso.models.t5 import DECODER, ENCODER, END, MOST_READ, MOST_WRITTEN, START, T5, WORDS, encode

_GRAPH_FORMAT = 1


class Writer:
    def __init__(self, adapter: Path | None) -> None:
        self._folder = T5(WRITER, adapter).graphs(_GRAPH_FORMAT, _build)
        self._embeddings, self._read_bias, self._write_bias = (
            np.asarray(np.load(self._folder / f"{name}.npy", mmap_mode="r"))
            for name in ("embeddings", ENCODER, DECODER)
        )

    def write(self, prompt: str) -> list[tuple[int, float]]:
        """Each token of the answer with its probability. The last is END, unless the answer was cut short."""
        interruption.checkpoint()
        read = encode(prompt)[-MOST_READ:]
        bias = np.ascontiguousarray(self._read_bias[:, : len(read), : len(read)])
        memory = run(self._folder / "encoder.onnx", {"embeddings": self._embed(read), "bias": bias})
        fixed = {f"memory{i}": part for i, part in enumerate(memory)}
        past = [part[:, :0] for part in memory]
        written, token = [], START
        for step in range(MOST_WRITTEN):
            inputs = {f"past{i}": part for i, part in enumerate(past)}
            inputs["bias"] = np.ascontiguousarray(self._write_bias[:, step : step + 1, : step + 1])
            inputs["embeddings"] = self._embed([token])
            logits, *past = run(self._folder / "decoder.onnx", fixed | inputs)
            token = int(logits[0].argmax())
            written.append((token, float(softmax(logits[0])[token])))
            if token == END:
                break
        return written

    def _embed(self, tokens: list[int]) -> Floats:
        return self._embeddings[tokens].astype(np.float32)


def _build(model: T5, folder: Path) -> None:
    from sayso.models.graphs.t5 import write_decoder, write_encoder

    write_encoder(model, folder / "encoder.onnx")
    write_decoder(model, folder / "decoder.onnx")
    np.save(folder / "embeddings.npy", model.raw(WORDS).astype(np.float16))
    for stack, length in ((ENCODER, MOST_READ), (DECODER, MOST_WRITTEN)):
        np.save(folder / f"{stack}.npy", model.position_bias(stack, length))
