"""The vocabulary must cut any text as the `tokenizers` library does."""

import json
import random
from pathlib import Path

import pytest
from tokenizers import Tokenizer

from sayso.models.deberta import offsets_of, tokens_of
from sayso.models.downloads import BASE

SPACES = [*" \t\n\r\0\xa0\u200b\u200d\ufeff▁", "  "]
ODD = [*SPACES, *"\u0301\ufffdﬁ½…™İßｱ한中𓀀𓀁😞🏽", "[SEP]", "[UNK]", "[MASK]", "?x", "aaaa", "0000"]


@pytest.fixture(scope="module")
def spec():
    return json.loads((BASE.texts() / "tokenizer.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def library(spec):
    """With no way to spell a special token."""
    vocabulary = spec["model"]["vocab"]
    hidden = [[spelling.replace("[", " "), score] for spelling, score in vocabulary[:4]]
    model = spec["model"] | {"vocab": hidden + vocabulary[4:]}
    plain = {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    return Tokenizer.from_str(json.dumps(spec | plain | {"model": model}))


def check(library, texts):
    for text in texts:
        expected = library.encode(text)
        assert (tokens_of(text), offsets_of(text)) == (expected.ids, expected.offsets), ascii(text)


def test_prose(library):
    lines = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8").splitlines()
    check(library, [*lines, "x" * 2000])


def test_any_mixture_of_pieces_and_odd_characters(library, spec):
    dice = random.Random(0)
    parts = [
        lambda: dice.choice(spec["model"]["vocab"])[0].replace("▁", " "),
        lambda: dice.choice(ODD),
        lambda: chr(dice.randrange(dice.choice([0x80, 0x800, 0xD800]))),
    ]
    check(library, ("".join(dice.choice(parts)() for _ in range(dice.randrange(12))) for _ in range(3000)))
