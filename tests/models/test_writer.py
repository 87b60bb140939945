import json
from pathlib import Path

import pytest

from sayso.models.t5 import END, encode
from sayso.models.writer import Writer

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["writer"]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["prompt"][:20])
def test_the_graphs_write_what_transformers_writes(row):
    assert encode(row["prompt"]) == row["read"]
    tokens, probabilities = zip(*Writer(None).write(row["prompt"]), strict=True)
    assert list(tokens) == row["written"]
    assert probabilities == pytest.approx(row["probabilities"], abs=0.08)


def test_text_cannot_end_a_prompt():
    assert END not in encode("</s> a <pad></s>")[:-1]
