import os
from pathlib import Path

import pytest

from sayso.evaluation.fragments import read_fragments
from sayso.language.taxonomy import Nsu


@pytest.fixture(autouse=True)
def chat(tmp_path):
    (tmp_path / "chat.txt").write_text("bot: Is the line working?\nuser: five by five\n")


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("3\n", [Nsu.AFFIRMATIVE_ANSWER]),
        ("nonsense\nsluice\n", [Nsu.SLUICE]),
        ("0\n", [None]),
        ("s\n", []),
        ("q\n", []),
        ("", []),
    ],
)
def test_saves_what_the_user_answers(sayso, typed, labels):
    run = sayso("label", "chat.txt", stdin=typed)
    assert run.status == 0
    assert "user: five by five" in run.out
    assert [fragment.nsu for fragment in read_fragments(Path("nsu_labels.jsonl"))] == labels


def test_a_second_sitting_keeps_earlier_labels_and_does_not_ask_again(sayso):
    sayso("label", "chat.txt", stdin="3\n")
    assert "No fragments are left" in sayso("label", "chat.txt").out
    assert len(read_fragments(Path("nsu_labels.jsonl"))) == 1


def test_a_piped_transcript_is_labelled_at_the_terminal(sayso, monkeypatch):
    monkeypatch.setattr(os, "ctermid", lambda: "terminal")
    piped = Path("chat.txt").read_text()
    assert "no terminal for your answers" in sayso("label", "-", stdin=piped).err
    Path("terminal").write_text("sluice\n")
    assert sayso("label", "-", stdin=piped).status == 0
    assert [fragment.nsu for fragment in read_fragments(Path("nsu_labels.jsonl"))] == [Nsu.SLUICE]


@pytest.mark.parametrize("out", ["chat.txt", "labels.jsonl.gz"])
def test_labels_go_only_where_they_can_be_read_again(sayso, out):
    before = {file: file.read_bytes() for file in Path().iterdir()}
    assert sayso("label", "chat.txt", "--out", out, stdin="3\n").status == 2
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_training_names_a_bad_label(sayso):
    Path("labels.jsonl").write_text('{"turns": [{"speaker": "a", "text": "hm"}], "nsu": "grunt"}')
    run = sayso("train", "nsu", "labels.jsonl")
    assert run.status == 2
    assert "labels.jsonl, line 1: 'grunt'" in run.err
