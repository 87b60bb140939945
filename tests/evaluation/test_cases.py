import json

import pytest
from typer.testing import CliRunner

from sayso import SaysoError
from sayso.cli.discovery import command_group
from sayso.evaluation.accuracy import wilson
from sayso.evaluation.cases import Part, read_cases
from sayso.evaluation.claim_cases import read_claim_cases
from sayso.evaluation.streams import unrelated_watches
from sayso.training.sources import CASES

TEXT = """@ pets
user: I have a cat.
+ The user has a cat.
user: I like jazz.
- The user likes jazz.

@ pets same
user: I have a dog.
? The user is a pilot.
"""


def test_a_hypothesis_is_judged_on_the_turns_above_it(tmp_path):
    (tmp_path / "cases.txt").write_text("\ufeff" + TEXT, newline="\r\n")
    cases = read_cases(tmp_path)
    assert [(len(case.turns), case.label) for case in cases] == [
        (1, "entailed"),
        (2, "contradicted"),
        (1, "unknown"),
    ]
    assert len({case.family for case in cases}) == 1


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_cases, f"{TEXT}= The user has ?pet | a dog ; dog"),
        (read_claim_cases, "@ pets\nuser: I have a dog.\n* lasting pets The user has a dog."),
    ],
)
def test_what_an_editor_or_a_terminal_adds_to_cases_is_ignored(tmp_path, read, text):
    file = tmp_path / "cases.txt"
    file.write_text(text)
    expected = read(file)
    pasted = (f"\x1b[32m{line}\x1b[0m\0\n" for line in text.replace(" ", "\xa0").split("\n"))
    file.write_text("".join(pasted), encoding="utf-8")
    assert read(file) == expected != []


def test_a_padded_speaker_keeps_their_role(tmp_path):
    case = {"turns": [{"speaker": " user ", "text": "Hi"}], "hypothesis": "x", "label": "unknown"}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    assert read_cases(tmp_path)[0].turns == (("user", "Hi"),)


@pytest.mark.parametrize("line", ["{", "[]", '{"turns": [], "hypothesis": "x", "label": "true"}'])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "cases.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(SaysoError, match="line 2"):
        read_cases(tmp_path / "cases.jsonl")


def test_eval_reports_the_wrong_cases(tmp_path):
    (tmp_path / "cases.txt").write_text(TEXT)
    run = CliRunner().invoke(
        command_group("sayso.cli.commands"), ["eval", str(tmp_path), "--errors", "--json"]
    )
    (report,) = json.loads(run.stdout).values()
    assert report["accuracy"] == pytest.approx(2 / 3)
    assert (report["entailed_precision"], report["entailed_recall"]) == (0.5, 1)
    assert [case["id"] for case in report["wrong"]] == ["cases.txt:5"]


def test_values_are_read_and_scored(tmp_path):
    (tmp_path / "cases.txt").write_text(
        "@ form\nuser: Name: Ines Duarte\n| Town: Porto\n= The user's name is ?x | Ines Duarte\n"
        "= The user's email is ?x | -\n= The user's town is ?x | Lisbon ; Faro\n"
    )
    name, email, town = read_cases(tmp_path)
    assert name.turns == (("user", "Name: Ines Duarte\nTown: Porto"),)
    assert (name.values, email.values, town.values) == (("Ines Duarte",), (), ("Lisbon", "Faro"))
    run = CliRunner().invoke(
        command_group("sayso.cli.commands"), ["eval", str(tmp_path), "--errors", "--json"]
    )
    report = json.loads(run.stdout)[str(tmp_path)]["values"]
    assert (report["found_whole"], report["absent_left_alone"]) == (0.5, 1)
    assert [case["found"] for case in report["wrong"]] == [["Porto"]]


def test_wilson_interval():
    assert wilson([True] * 81 + [False] * 182) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_nothing_held_out_is_trained_on():
    cases = [*read_cases(CASES / "chat"), *read_cases(CASES / "reader")]
    trained = {(case.turns, case.hypothesis) for case in cases if case.part != Part.REPORT}
    assert not trained & {(case.turns, case.hypothesis) for case in cases if case.part == Part.REPORT}
    assert not set(unrelated_watches()) & set((CASES / "watches.txt").read_text().splitlines())
