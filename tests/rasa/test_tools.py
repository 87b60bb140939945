"""`sayso rasa check`, `sayso rasa test` and the demo."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from typer.testing import CliRunner

from sayso.cli.discovery import command_group
from sayso.rasa.tools.check import check
from sayso.rasa.tools.project import Project

from .harness import PATIENCE, PROJECT

pytestmark = pytest.mark.usefixtures("with_rasa")

STORY = {"story": "hello", "steps": [{"intent": "greet"}, {"action": "utter_greet"}]}


def sayso_rasa(*arguments):
    return CliRunner().invoke(command_group("sayso.cli.commands.rasa"), [str(a) for a in arguments])


@pytest.fixture
def project(tmp_path):
    return Path(shutil.copytree(PROJECT, tmp_path / "bot", ignore=shutil.ignore_patterns("models", ".rasa")))


def edit(file, change):
    content = yaml.safe_load(file.read_text())
    change(content)
    file.write_text(yaml.safe_dump(content))


def problems(project):
    result = sayso_rasa("check", project, "--json")
    found = json.loads(result.stdout)["problems"]
    assert result.exit_code == bool(found)
    return "\n".join(found)


def test_the_example_bot_has_no_problems():
    assert problems(PROJECT) == ""


def test_a_profile_needs_its_slot(project):
    edit(project / "domain.yml", lambda domain: domain["slots"].pop("sayso_profile"))
    assert "needs the slot `sayso_profile`" in problems(project)
    added = yaml.safe_load(sayso_rasa("check", project).stdout.partition("domain.yml:")[2])
    edit(project / "domain.yml", lambda domain: domain["slots"].update(added["slots"]))
    assert problems(project) == ""


def test_the_printed_yaml_cures_what_is_missing(project):
    watches = {"pet": {"hypothesis": "The user has a dog.", "intent": "pets"}, "job": "The user is a ?value"}
    edit(project / "config.yml", lambda config: config["pipeline"][-1]["watches"].update(watches))
    assert "`pet` has no slot" in problems(project)
    added = yaml.safe_load(sayso_rasa("check", project).stdout.partition("domain.yml:")[2])
    edit(
        project / "domain.yml",
        lambda d: (d["slots"].update(added["slots"]), d["intents"].extend(added["intents"])),
    )
    assert problems(project) == ""


@pytest.mark.parametrize(
    ("hypothesis", "problem"),
    [
        ("What does the user eat?", "`watches.vegetarian`: The hypothesis is a question"),
        ("The user wants", "`watches.vegetarian`: The hypothesis is an unfinished"),
        ("qwrtz xkcdv", "`watches.vegetarian`: The hypothesis has no English word"),
        ("Is the caller vegetarian?", ""),
        ("The assistant apologised to the customer.", ""),
    ],
)
def test_the_wording_of_a_watch(project, hypothesis, problem):
    edit(
        project / "config.yml", lambda config: config["pipeline"][-1]["watches"].update(vegetarian=hypothesis)
    )
    found = problems(project)
    assert found.startswith(problem) if problem else not found


def test_a_misspelt_slot_is_pointed_out(project):
    edit(project / "domain.yml", lambda d: d["slots"].update(nut_alergy=d["slots"].pop("nut_allergy")))
    assert "rename `nut_alergy`" in problems(project)


@pytest.mark.parametrize(
    ("slot", "message"),
    [
        ({"type": "bool"}, "has the type bool"),
        ({"type": "text"}, "has the type text"),
        ({"type": "categorical", "values": ["entailed"]}, "lacks a label"),
        ({"type": "categorical", "initial_value": "unknown"}, "`initial_value`"),
        ({"type": "categorical", "influence_conversation": False}, "cannot see it"),
        ({"type": "categorical", "mappings": [{"type": "from_entity", "entity": "x"}]}, "lets a user type"),
    ],
)
def test_a_badly_declared_slot(project, slot, message):
    declared = {"mappings": [{"type": "custom"}], **slot}
    edit(project / "domain.yml", lambda domain: domain["slots"].update(wants_to_cancel=declared))
    assert message in problems(project)


@pytest.mark.parametrize(("kind", "count"), [("controlled", 0), ("from_llm", 1)])
def test_a_mapping_that_is_an_object_as_in_rasa_pro(kind, count):
    project = Project.read(PROJECT, Path("config.yml"), Path("domain.yml"), Path("data"))
    project.slots["vegetarian"].mappings = [SimpleNamespace(type=kind)]
    assert len(check(project).problems) == count


def test_slots_that_break_stories(project):
    branching = {"story": "branch", "steps": [{"slot_was_set": [{"wants_to_cancel": True}]}, *STORY["steps"]]}
    (project / "data/stories.yml").write_text(
        yaml.safe_dump({"version": "3.1", "stories": [STORY, branching]})
    )
    edit(
        project / "domain.yml",
        lambda domain: domain["slots"]["vegetarian"].update(influence_conversation=True),
    )
    found = problems(project)
    assert "The story 'branch' uses the slot `wants_to_cancel`" in found
    assert "to be 'True', which it never is" in found
    assert "No rule uses the slot `vegetarian`" in found


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda pipeline: pipeline.pop(), "has no Sayso"),
        (lambda pipeline: pipeline.__delitem__(slice(-1)), "the whole pipeline"),
        (lambda pipeline: pipeline[-1].update(feed_reading=True), "Move Sayso to the top"),
        (lambda pipeline: pipeline[-1].update(patterns="gone.yml"), "gone.yml"),
        (
            lambda pipeline: pipeline[-1]["watches"]["wants_to_cancel"].update(reset_after="utter_canceled"),
            "`utter_cancelled`?",
        ),
    ],
)
def test_a_bad_pipeline(project, change, message):
    edit(project / "config.yml", lambda config: change(config["pipeline"]))
    assert message in problems(project)


def test_check_outside_a_project(tmp_path):
    assert "config.yml does not exist" in str(sayso_rasa("check", tmp_path).exception)


def test_the_example_dialogues_pass(model):
    result = sayso_rasa("test", PROJECT / "tests/dialogues.yml", "--model", model)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "6 passed, 0 failed"), result.stdout


def dialogue_file(folder, **turn):
    (file := folder / "dialogues.yml").write_text(yaml.safe_dump({"dialogues": [{"turns": [turn]}]}))
    return file


def test_a_failing_dialogue_says_what_differs(model, tmp_path):
    expected = {
        "verdicts": {"city": "Leeds"},
        "intent": "thank",
        "actions": "utter_goodbye",
        "replies": "Bye",
    }
    result = sayso_rasa("test", dialogue_file(tmp_path, user="hello", **expected), "--model", model, "--json")
    (outcome,) = json.loads(result.stdout)
    assert (result.exit_code, len(outcome["failures"])) == (1, 4)
    assert outcome["failures"][0] == "turn 1, 'hello': city is unknown, not Leeds"


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ({"user": True}, "in quotes"),
        ({"user": "hello", "reply": "Hi"}, "Did you mean `replies`?"),
        ({"user": "hello", "verdicts": {"vegeterian": "unknown"}}, "Did you mean `vegetarian`?"),
    ],
)
def test_a_mistyped_dialogue_is_an_error_and_not_a_pass(model, tmp_path, turn, message):
    assert message in str(sayso_rasa("test", dialogue_file(tmp_path, **turn), "--model", model).exception)


def test_testing_before_training(tmp_path):
    result = sayso_rasa("test", dialogue_file(tmp_path, user="hello"), "--model", tmp_path)
    assert "Run `rasa train`" in str(result.exception)


def test_the_demo_trains_and_plays_quietly(project):
    command = [sys.executable, project / "demo.py"]
    demo = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (demo.returncode, demo.stderr) == (0, "")
    shown = iter(demo.stdout.splitlines())
    for part in (
        "clauses  subj(live, user)",
        "Are you vegetarian?",
        "vegetarian = contradicted",
        '"not really"',
        "sweet chilli",
        "reaches York",
        "intent cancel > utter_confirm_cancel",
        "intent cancel > utter_staying",
        "/session_start",
        "This is what I have noted.",
        "nuts",
        "Please forget",
    ):
        assert any(part in line for line in shown), f"{part!r} is not in its place:\n{demo.stdout}"
    left = "\n".join(shown).partition("This is what I have noted.")[2]
    assert "nuts" in left
    assert "wife" not in left
