"""Train the word tagger, a two-layer BiLSTM that finds disfluencies and the starts of utterances."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from sayso.english.lists import LISTS
from sayso.language.taxonomy import Act
from sayso.language.text.spelling import key_of
from sayso.language.utterances.disfluency import TAGS
from sayso.language.utterances.network import encode
from sayso.training.dialogues import Material, Spoken, restyled
from sayso.training.recurrent import WordEncoder, export, fit, vocabulary_of
from sayso.training.restarts import Restarts

_HIDDEN = 96
_UNKNOWN = -1
_LONGEST = 56
_BATCH = 1400  # Words.
_OPENERS = LISTS["subjects"] | LISTS["auxiliaries"] | LISTS["wh_words"] | LISTS["yes"] | LISTS["no"]
_MAY_OPEN = _OPENERS | {"my", "the", "that", "its", "please", "just", "so", "thanks"}

Example = NDArray[np.int16]  # A row for each word: its features, its tag, and whether an utterance starts.


class WordTagger(nn.Module):  # type: ignore[misc]
    def __init__(self, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.encoder = WordEncoder(vocabulary, 64, 48)
        self.layers = nn.LSTM(self.encoder.size, _HIDDEN, 2, bidirectional=True, dropout=0.1)
        self.head = nn.Linear(2 * _HIDDEN, len(TAGS) + 1)
        self.dropout = nn.Dropout(0.1)

    def scores(self, words: Tensor) -> Tensor:
        return self.head(self.layers(self.dropout(self.encoder(words)))[0]).float()

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        scores = self.scores(words[:, None])[:, 0]
        return scores[:, :-1], scores[:, -1].sigmoid()


def train_disfluency(material: Material, out: Path, epochs: int, report: Callable[[str], None]) -> Path:
    torch.manual_seed(0)
    random = Random(0)
    vocabulary = vocabulary_of(material.all_tokens())
    model = WordTagger(list(vocabulary))
    restarts = Restarts((spoken for dialogue in material.typed for spoken in dialogue), random)

    def shown(turn: Sequence[Spoken], *styles: str) -> Example:
        return _example(turn, random.choice(styles), vocabulary, random)

    turns = [turn for dialogue in material.annotated for turn in _turns(dialogue, random, 0.7)]
    annotated = [(shown(turn, "plain"), shown(turn, "bare", "bare", "casual")) for turn in turns]

    def batches() -> list[list[Example]]:
        typed = [
            t for d in random.sample(material.typed, len(material.typed) // 3) for t in _turns(d, random, 1)
        ]
        typed += [[*one, *random.choice(typed)] for one in typed if len(one) == 1 and random.random() < 0.3]
        typed = [[restarts.added_to(s) if random.random() < 0.12 else s for s in turn] for turn in typed]
        own = [turn for dialogue in material.written for turn in _turns(dialogue, random, 1)] * 4
        examples = [random.choice(styles) for styles in annotated]
        return _batches(examples + [shown(turn, "plain", "bare", "casual") for turn in typed + own], random)

    fit(model, [batches] * epochs, partial(_loss, model), 5e-3, report)
    example = {"words": torch.from_numpy(encode(["a", "b"], vocabulary))}
    return export(model, example, vocabulary, out / "disfluency.onnx")


def _turns(dialogue: list[Spoken], random: Random, joining: float) -> Iterator[list[Spoken]]:
    """Runs of one speaker's utterances. Some are cut short, as a caller may give utterances one by one."""
    turn: list[Spoken] = []
    for spoken in dialogue:
        is_full = sum(len(s.tokens) for s in (*turn, spoken)) > _LONGEST
        if turn and (is_full or spoken.row.speaker != turn[-1].row.speaker or random.random() > joining):
            yield turn
            turn = []
        if spoken.tokens:
            turn.append(spoken)
    if turn:
        yield turn


def _example(turn: Sequence[Spoken], style: str, vocabulary: Mapping[str, int], random: Random) -> Example:
    tokens: list[str] = []
    labels = []
    for spoken in turn:
        opens = bool(tokens) and spoken.row.continues is None and spoken.row.acts != {Act.TAG_QUESTION}
        for i, (token, letter) in enumerate(restyled(spoken, style, random)):
            # Typed text that has no full stops may be several utterances, and one could start here.
            is_unknown = not spoken.row.whole and i > 0 and key_of(token).partition("'")[0] in _MAY_OPEN
            labels.append((TAGS.find(letter), _UNKNOWN if is_unknown else int(opens and i == 0)))
            tokens.append(token)
    return np.hstack([encode(tokens, vocabulary), labels]).astype(np.int16)


def _batches(examples: list[Example], random: Random) -> list[list[Example]]:
    """Each holds examples of one length, so nothing is padded."""
    random.shuffle(examples)
    by_length = defaultdict(list)
    for example in examples:
        by_length[len(example)].append(example)
    batches = [
        group[start : start + size]
        for length, group in by_length.items()
        for size in [max(1, _BATCH // length)]
        for start in range(0, len(group), size)
    ]
    random.shuffle(batches)
    return batches


def _loss(model: WordTagger, batch: list[Example]) -> Tensor:
    rows = torch.from_numpy(np.stack(batch, axis=1)).long()
    scores = model.scores(rows[..., :-2]).flatten(0, 1)
    tags, opens = rows[..., -2].flatten(), rows[..., -1].flatten()
    tagging = nn.functional.cross_entropy(scores[:, :-1], tags, ignore_index=_UNKNOWN, reduction="sum")
    splitting = nn.functional.binary_cross_entropy_with_logits(
        scores[:, -1], opens.clamp(min=0).float(), (opens != _UNKNOWN).float(), reduction="sum"
    )
    return (tagging + splitting) / _BATCH
