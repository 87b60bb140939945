"""Train the dialogue act tagger: BiLSTMs read each utterance, and an LSTM follows the dialogue."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from sayso.language.taxonomy import Act
from sayso.language.utterances.acts import ACTS, STATE, abridged, as_embedded, echoes
from sayso.language.utterances.network import encode
from sayso.models.embedder import WIDTH
from sayso.training.dialogues import Material, Spoken, restyled
from sayso.training.recurrent import WordEncoder, export, fit, vocabulary_of

_HIDDEN = 128
_DROPOUT = 0.25
_MEANING_LENGTH = 10
_STRETCH = 40  # Utterances through which the gradient flows.
_BATCH = 320
_LENGTHS = (2, 5, 9, 15, 24, 40)  # Utterances are padded only within these bands.

Padded = tuple[Tensor, Tensor]  # Sequences side by side, and their lengths.
Embedded = Callable[[tuple[str, ...]], tuple[Tensor, Tensor]]


class ActExample(NamedTuple):
    words: Tensor
    tokens: tuple[str, ...]
    changed: bool
    allowed: Tensor
    continues: bool


class RowReader(nn.Module):  # type: ignore[misc]
    """A vector for each sequence of rows. Two one-way LSTMs never read the padding first."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.forwards = nn.LSTM(size, _HIDDEN)
        self.backwards = nn.LSTM(size, _HIDDEN)
        self.summary = nn.Linear(4 * _HIDDEN, STATE)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        """`rows` is [time, utterance, feature]."""
        rows = self.dropout(rows)
        steps = torch.arange(rows.shape[0])[:, None]
        mirrored = (lengths - 1 - steps).clamp(min=0)[..., None].expand_as(rows)
        states = torch.cat([self.forwards(rows)[0], self.backwards(rows.gather(0, mirrored))[0]], -1)
        peaks = states.masked_fill((steps >= lengths)[..., None], -1).max(0).values
        finals = states[lengths - 1, torch.arange(rows.shape[1])]
        return self.summary(self.dropout(torch.cat([peaks, finals], -1)))


class ActTagger(nn.Module):  # type: ignore[misc]
    def __init__(self, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.encoder = WordEncoder(vocabulary, 96, 32)
        self.of_words = RowReader(self.encoder.size)
        self.narrowing = nn.Linear(WIDTH, _HIDDEN)
        self.of_pieces = RowReader(_HIDDEN)
        self.of_meaning = nn.Linear(WIDTH, STATE)
        self.change = nn.Embedding(2, 32)
        self.context = nn.LSTM(STATE + 32, STATE)
        self.head = nn.Sequential(
            nn.Linear(2 * STATE + 32, 192), nn.ReLU(), nn.Dropout(0.1), nn.Linear(192, len(ACTS) + 1)
        )
        self.forecast = nn.Linear(STATE, len(ACTS))  # Guessing the next act teaches the state what to keep.
        self.dropout = nn.Dropout(_DROPOUT)

    def utterances(self, words: Padded, meanings: Tensor, pieces: Padded) -> Tensor:
        meanings = _MEANING_LENGTH * nn.functional.normalize(meanings, dim=-1)
        return torch.tanh(
            self.of_words(self.encoder(words[0].long()), words[1])
            + self.of_pieces(self.narrowing(pieces[0].float()), pieces[1])
            + self.of_meaning(self.dropout(meanings))
        )

    def dialogue(
        self, utterances: Tensor, changed: Tensor, state: object = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        heard = torch.cat([utterances, self.change(changed)], -1)
        context, after = self.context(heard, state)
        return self.head(torch.cat([heard, self.dropout(context)], -1)).float(), context, torch.cat(after, -1)

    def forward(
        self, words: Tensor, changed: Tensor, state: Tensor, meaning: Tensor, pieces: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        utterance = self.utterances(_alone(words), meaning[None], _alone(pieces))
        scores, _, after = self.dialogue(utterance[None], changed[None], state.view(1, 1, -1).chunk(2, -1))
        return scores[0, 0, :-1], scores[0, 0, -1:].sigmoid(), after.view(-1)


def _alone(rows: Tensor) -> Padded:
    """Its length is counted, since the export would make a constant of `len`."""
    return rows[:, None], torch.ones_like(rows[:, :1], dtype=torch.long).sum(0)


def _padded(sequences: Sequence[Tensor]) -> Padded:
    return pad_sequence(list(sequences)), torch.tensor(list(map(len, sequences)))


def _embedded(tokens: tuple[str, ...]) -> tuple[Tensor, Tensor]:
    meaning, pieces = as_embedded(tokens)
    return torch.tensor(meaning), torch.tensor(pieces, dtype=torch.float16)


def train_acts(material: Material, out: Path, epochs: int, report: Callable[[str], None]) -> Path:
    torch.manual_seed(0)
    random = Random(0)
    vocabulary = vocabulary_of(material.all_tokens())
    model = ActTagger(list(vocabulary))

    def shown(dialogues: list[list[Spoken]], styles: Sequence[str]) -> list[list[list[ActExample]]]:
        return [[list(_examples(d, style, vocabulary, random)) for style in styles] for d in dialogues if d]

    annotated = [[plain, plain, bare] for plain, bare in shown(material.annotated, ("plain", "bare"))]
    typed = shown(material.typed, ("plain", "bare", "casual"))
    own = shown(material.written, ("plain", "bare", "casual"))

    def batches() -> list[list[list[ActExample]]]:
        chosen = [*annotated, *random.sample(typed, len(typed) // 4), *own, *own]
        return _batches([random.choice(styles) for styles in chosen], random)

    fit(model, [batches] * epochs, partial(_loss, model, cache(_embedded)), 3e-3, report)
    words = torch.from_numpy(encode(["a", "b"], vocabulary))
    example = {"words": words, "changed": torch.tensor([1]), "state": torch.zeros(2 * STATE)}
    example |= {"meaning": torch.ones(WIDTH), "pieces": torch.zeros(3, WIDTH)}
    return export(model, example, vocabulary, out / "acts.onnx")


def _examples(
    dialogue: list[Spoken], style: str, vocabulary: Mapping[str, int], random: Random
) -> Iterator[ActExample]:
    speaker, previous = None, set[str]()
    for spoken in dialogue:
        tokens = abridged([token for token, _ in restyled(spoken, style, random)])
        words = torch.from_numpy(encode(tokens, vocabulary, previous).astype("int16"))
        row = spoken.row
        yield ActExample(
            words, tuple(tokens), row.speaker != speaker, _allowed(row.acts), row.continues is not None
        )
        speaker, previous = row.speaker, echoes(tokens)


@cache
def _allowed(acts: frozenset[Act]) -> Tensor:
    return torch.tensor([not acts or act in acts for act in ACTS])


def _batches(dialogues: list[list[ActExample]], random: Random) -> list[list[list[ActExample]]]:
    stretches = []
    for dialogue in dialogues:
        first = random.randint(_STRETCH // 2, _STRETCH)
        cuts = [0, *range(first, len(dialogue), _STRETCH), len(dialogue)]
        stretches += [dialogue[start:end] for start, end in pairwise(cuts)]
    random.shuffle(stretches)
    batches: list[list[list[ActExample]]] = [[]]
    size = 0
    for stretch in stretches:
        if size >= _BATCH:
            batches.append([])
            size = 0
        batches[-1].append(stretch)
        size += len(stretch)
    return batches


def _loss(model: ActTagger, embedded: Embedded, batch: list[list[ActExample]]) -> Tensor:
    examples = [example for stretch in batch for example in stretch]
    lengths = torch.tensor([len(example.words) for example in examples])
    bands = torch.bucketize(lengths, torch.tensor(_LENGTHS))
    groups = [(bands == band).nonzero()[:, 0] for band in bands.unique()]

    def read(group: Tensor) -> Tensor:
        words, tokens, *_ = zip(*(examples[i] for i in group.tolist()), strict=True)
        meanings, pieces = zip(*map(embedded, tokens), strict=True)
        return model.utterances(_padded(words), torch.stack(meanings), _padded(pieces))

    vectors = torch.cat(list(map(read, groups)))[torch.cat(groups).argsort()]
    sizes = [len(stretch) for stretch in batch]
    changed = torch.tensor([int(example.changed) for example in examples])
    scores, context, _ = model.dialogue(
        pad_sequence(vectors.split(sizes)), pad_sequence(changed.split(sizes))
    )
    present = torch.arange(max(sizes)) < torch.tensor(sizes)[:, None]
    scores = scores.transpose(0, 1)[present]
    forecasts = (
        model.forecast(nn.functional.pad(context, (0, 0, 0, 0, 1, -1))).float().transpose(0, 1)[present]
    )
    allowed = torch.stack([example.allowed for example in examples])
    continues = torch.tensor([float(example.continues) for example in examples])
    return (
        _surprise(scores[:, :-1], allowed)
        + 0.2 * _surprise(forecasts, allowed)
        + nn.functional.binary_cross_entropy_with_logits(scores[:, -1], continues)
    )


def _surprise(scores: Tensor, allowed: Tensor) -> Tensor:
    """A row that allows several acts is right with any of them."""
    return -scores.log_softmax(-1).masked_fill(~allowed, -1e4).logsumexp(-1).mean()
