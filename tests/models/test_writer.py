import json
from pathlib import Path

import pytest

from sayso.models.t5 import END, encode
from sayso.models.writer import Writer

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["writer"]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["prompt"][:20])
def test_the_graphs_write_what_transformers_writes(row):
    assert encode(row["prompt"]) == row["read"]
    assert Writer(None).write(row["prompt"]) == row["written"]


def test_a_handicap_changes_the_answer():
    row = REFERENCE[0]
    first = row["written"][0]
    assert Writer(None).write(row["prompt"], handicaps={first: 100})[0] != first


def test_text_cannot_end_a_prompt():
    assert END not in encode("</s> a <pad></s>")[:-1]
