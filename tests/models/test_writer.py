import json
from pathlib import Path

import pytest

from sayso.models.t5 import END, encode
from sayso.models.writer import Answer, Writer

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["writer"]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["prompt"][:20])
def test_the_graphs_write_what_transformers_writes(row):
    assert encode(row["prompt"]) == row["read"]
    assert Answer(Writer(None), row["prompt"]).likeliest() == row["written"]


def test_a_handicap_changes_the_answer():
    row = REFERENCE[0]
    first = row["written"][0]
    assert Answer(Writer(None), row["prompt"]).likeliest(handicaps={first: 100})[0] != first


def test_text_cannot_end_a_prompt():
    assert END not in encode("</s> a <pad></s>")[:-1]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["prompt"][:20])
def test_other_endings_leave_the_likeliest_answer_as_it_was(row):
    answer = Answer(Writer(None), row["prompt"])
    written = answer.likeliest()
    endings = answer.endings(written[:1], [END])
    assert endings
    assert all(END not in ending for ending in endings)
    assert answer.likeliest() == written == row["written"]


def test_an_open_question_has_several_endings():
    answer = Answer(Writer(None), "Write a sentence about a dog.")
    assert len(set(answer.endings(answer.likeliest()[:2], [END]))) >= 3
