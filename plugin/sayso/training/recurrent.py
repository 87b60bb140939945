"""What the training of the two recurrent networks shares: word vectors, the loop, and the export."""

import json
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from sayso.language.text.frequencies import frequencies
from sayso.language.utterances.network import FEATURE_SIZES, FORMAT, UNKNOWN, entry
from sayso.models.parser import pipeline
from sayso.training.precision import HAS_BFLOAT16

VOCABULARY = 18_000
Batch = TypeVar("Batch")


def vocabulary_of(tokens: Iterable[str]) -> dict[str, int]:
    """The words that the data repeats, then the commonest other words of English."""
    counts = Counter(map(entry, tokens))
    seen = [word for word, count in counts.most_common() if count > 2]
    words = list(dict.fromkeys(["<unknown>", "", *seen, *frequencies().english]))[:VOCABULARY]
    return {word: index for index, word in enumerate(words)}


class WordEncoder(nn.Module):  # type: ignore[misc]
    """A vector for each row of `network.encode`. Words start from the parser's vectors, reduced."""

    def __init__(self, vocabulary: Sequence[str], word_size: int, feature_size: int) -> None:
        super().__init__()
        self.size = word_size + feature_size
        self.words = nn.Parameter(_pretrained(vocabulary, word_size))
        self.features = nn.Parameter(0.15 * torch.randn(sum(FEATURE_SIZES), feature_size))
        self.register_buffer("offsets", torch.tensor([0, *accumulate(FEATURE_SIZES[:-1])]))
        self.scale = 1.0

    def forward(self, rows: Tensor) -> Tensor:
        words = rows[..., 0]
        if self.training:
            words = words.masked_fill(torch.rand(words.shape) < 0.03, UNKNOWN)
        vectors = nn.functional.embedding(words, self.words).float() * self.scale
        features = nn.functional.embedding(rows[..., 1:] + self.offsets, self.features).sum(-2)
        return torch.cat([vectors, features], -1)

    def quantise(self) -> None:
        """The table of words is most of the file, and loses nothing measurable at eight bits."""
        self.scale = float(self.words.detach().abs().max()) / 127
        self.words = nn.Parameter((self.words / self.scale).round().to(torch.int8), requires_grad=False)


def _pretrained(vocabulary: Sequence[str], size: int) -> Tensor:
    table = pipeline().vocab
    vectors = np.array([table.get_vector(word.replace("'", "") or "_") for word in vocabulary], np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    vectors -= vectors.mean(axis=0)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -size:]
    return torch.tensor(0.4 * reduced / reduced.std()).float()


def fit(
    model: nn.Module,
    epochs: Sequence[Callable[[], Sequence[Batch]]],
    loss_of: Callable[[Batch], Tensor],
    rate: float,
    report: Callable[[str], None],
) -> None:
    """Each epoch makes its own batches. The learning rate warms up, then falls to zero."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    for epoch, make_batches in enumerate(epochs):
        model.train()
        batches, total = make_batches(), 0.0
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 0.5) / len(batches)) / len(epochs)
            optimiser.param_groups[0]["lr"] = rate * min(progress / 0.02, 1.0, (1 - progress) / 0.7)
            with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
                loss = loss_of(batch)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            total += loss.item()
        report(f"Epoch {epoch + 1} of {len(epochs)}: loss {total / len(batches):.4f}")
    model.eval()


def export(model: nn.Module, example: dict[str, Tensor], vocabulary: Iterable[str], graph: Path) -> Path:
    """Write the model's `forward` as an ONNX graph for one text, with its vocabulary beside it."""
    model.encoder.quantise()
    graph.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They concern batches, which the graph is never given.
        torch.onnx.export(
            model.eval(),
            tuple(example.values()),
            graph,
            input_names=list(example),
            dynamic_axes={name: {0: name} for name in example.keys() & {"words", "pieces"}},
            opset_version=17,
            dynamo=False,
        )
    description: dict[str, Any] = {"format": FORMAT, "inputs": list(example), "words": list(vocabulary)}
    graph.with_suffix(".json").write_text(json.dumps(description, separators=(",", ":")), encoding="utf-8")
    return graph
