"""The dialogues that the two networks learn from, and the styles in which they are shown."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from sayso.errors import SaysoError
from sayso.evaluation.annotated import Row, read_annotated
from sayso.evaluation.cases import Part
from sayso.language.text.spelling import respelled
from sayso.language.text.words import tokens_of
from sayso.training.sources import own_cases
from sayso.training.typed import typed_corpora, weakly_labelled, written

_PUNCTUATION = re.compile(r"^\W+|\W+$")
# With its apostrophe gone, each of these is another word, so spelling cannot always put it back.
_AMBIGUOUS = frozenset({"it's", "we're", "we'll", "i'll", "i'd", "he'll", "she'll", "we'd", "she'd", "let's"})


@dataclass(frozen=True, slots=True)
class Spoken:
    """A row as the networks get it: tokens in standard spelling, each with its disfluency letter."""

    row: Row
    tokens: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Material:
    annotated: list[list[Spoken]]
    typed: list[list[Spoken]]
    written: list[list[Spoken]]  # Few, and labelled for the hard cases, so they are shown more often.

    def all_tokens(self) -> list[str]:
        dialogues = (*self.annotated, *self.typed, *self.written)
        return [token for dialogue in dialogues for spoken in dialogue for token, _ in spoken.tokens]


def material(data: Path) -> Material:
    """Switchboard if the folder has it, and every file of JSON lines that lies in the folder itself."""
    files = [*data.glob("corpora/acts/swda.train.jsonl.gz"), *sorted(data.glob("*.jsonl*"))]
    if not files:
        raise SaysoError(
            f"{data} holds no annotated dialogues. Add .jsonl files in the format of docs/utterances.md."
        )
    chats = dict.fromkeys(case.turns for case in own_cases(Part.ADAPTER))
    typed = [*typed_corpora(data), *(weakly_labelled(turns) for turns in chats)]
    typed += [rows for _, rows in written("fragments.txt")]
    return Material(
        [spoken_rows(rows) for path in files for rows in read_annotated(path)],
        [spoken_rows(rows) for rows in typed],
        [spoken_rows(rows) for _, rows in written("talk.txt")],
    )


def spoken_rows(rows: list[Row]) -> list[Spoken]:
    return [Spoken(row, _tokens(row)) for row in rows if row.text]


def _tokens(row: Row) -> tuple[tuple[str, str], ...]:
    tokens, starts = tokens_of(respelled(row.text.split()))
    letters = dict(zip(starts, row.disfl, strict=True))
    letter = "O"
    return tuple((token, letter := letters.get(i, letter)) for i, token in enumerate(tokens))


def restyled(spoken: Spoken, style: str, random: Random) -> list[tuple[str, str]]:
    """Style "plain" is as given, "bare" has no capitals or punctuation, and "casual" has some."""
    if style == "plain":
        return list(spoken.tokens)
    careless = random.random() < 0.3
    tokens = []
    for i, (token, letter) in enumerate(spoken.tokens):
        lower = token.lower()
        is_last = i == len(spoken.tokens) - 1
        if style == "casual" and random.random() < (0.7 if "?" in token else 0.25 if is_last else 0.5):
            tokens.append((token if careless else lower, letter))
            continue
        word = _PUNCTUATION.sub("", lower)
        if careless and word in _AMBIGUOUS:
            word = word.replace("'", "")
        tokens += [(part, letter) for part in (word.split("-") if careless else [word])]
    return tokens
