"""Train the dialogue act tagger: a BiLSTM reads each utterance, and an LSTM follows the dialogue."""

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
from sayso.language.utterances.acts import ACTS, STATE, abridged, echoes
from sayso.language.utterances.network import encode
from sayso.training.dialogues import Material, Spoken, restyled
from sayso.training.recurrent import WordEncoder, export, fit, vocabulary_of

_HIDDEN = 128
_STRETCH = 40  # Utterances through which the gradient flows.
_BATCH = 320
_LENGTHS = (2, 5, 9, 15, 24, 40)  # Utterances are padded only within these bands.


class ActExample(NamedTuple):
    words: Tensor
    changed: bool
    allowed: Tensor
    continues: bool


class ActTagger(nn.Module):  # type: ignore[misc]
    def __init__(self, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.encoder = WordEncoder(vocabulary, 96, 32)
        self.forwards = nn.LSTM(self.encoder.size, _HIDDEN)
        self.backwards = nn.LSTM(self.encoder.size, _HIDDEN)
        self.summary = nn.Linear(4 * _HIDDEN, STATE)
        self.change = nn.Embedding(2, 32)
        self.context = nn.LSTM(STATE + 32, STATE)
        self.head = nn.Sequential(
            nn.Linear(2 * STATE + 32, 192), nn.ReLU(), nn.Dropout(0.1), nn.Linear(192, len(ACTS) + 1)
        )
        self.forecast = nn.Linear(STATE, len(ACTS))  # Guessing the next act teaches the state what to keep.
        self.dropout = nn.Dropout(0.25)

    def utterances(self, words: Tensor, lengths: Tensor) -> Tensor:
        """`words` is [time, utterance, feature]. Two one-way LSTMs never read the padding first."""
        vectors = self.dropout(self.encoder(words))
        steps = torch.arange(words.shape[0])[:, None]
        mirrored = (lengths - 1 - steps).clamp(min=0)[..., None].expand_as(vectors)
        states = torch.cat([self.forwards(vectors)[0], self.backwards(vectors.gather(0, mirrored))[0]], -1)
        peaks = states.masked_fill((steps >= lengths)[..., None], -1).max(0).values
        finals = states[lengths - 1, torch.arange(words.shape[1])]
        return torch.tanh(self.summary(self.dropout(torch.cat([peaks, finals], -1))))

    def dialogue(
        self, utterances: Tensor, changed: Tensor, state: object = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        heard = torch.cat([utterances, self.change(changed)], -1)
        context, after = self.context(heard, state)
        return self.head(torch.cat([heard, self.dropout(context)], -1)).float(), context, torch.cat(after, -1)

    def forward(self, words: Tensor, changed: Tensor, state: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        utterance = self.utterances(words[:, None], torch.ones_like(words[:, :1]).sum(0))
        scores, _, after = self.dialogue(utterance[None], changed[None], state.view(1, 1, -1).chunk(2, -1))
        return scores[0, 0, :-1], scores[0, 0, -1:].sigmoid(), after.view(-1)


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

    fit(model, [batches] * epochs, partial(_loss, model), 3e-3, report)
    words = torch.from_numpy(encode(["a", "b"], vocabulary))
    example = {"words": words, "changed": torch.tensor([1]), "state": torch.zeros(2 * STATE)}
    return export(model, example, vocabulary, out / "acts.onnx")


def _examples(
    dialogue: list[Spoken], style: str, vocabulary: Mapping[str, int], random: Random
) -> Iterator[ActExample]:
    speaker, previous = None, set[str]()
    for spoken in dialogue:
        tokens = abridged([token for token, _ in restyled(spoken, style, random)])
        words = torch.from_numpy(encode(tokens, vocabulary, previous).astype("int16"))
        yield ActExample(
            words, spoken.row.speaker != speaker, _allowed(spoken.row.acts), spoken.row.continues is not None
        )
        speaker, previous = spoken.row.speaker, echoes(tokens)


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


def _loss(model: ActTagger, batch: list[list[ActExample]]) -> Tensor:
    examples = [example for stretch in batch for example in stretch]
    lengths = torch.tensor([len(example.words) for example in examples])
    bands = torch.bucketize(lengths, torch.tensor(_LENGTHS))
    groups = [(bands == band).nonzero()[:, 0] for band in bands.unique()]
    vectors = torch.cat(
        [
            model.utterances(pad_sequence([examples[i].words for i in g.tolist()]).long(), lengths[g])
            for g in groups
        ]
    )[torch.cat(groups).argsort()]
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
