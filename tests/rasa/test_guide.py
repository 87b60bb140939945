"""The examples of docs/rasa.md, as a reader would use them."""

import re
import shlex
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

from sayso.cli.main import main
from sayso.rasa.config import Config

from .test_profile_slot import Tracker

pytestmark = pytest.mark.usefixtures("with_rasa")

GUIDE = (Path(__file__).parents[2] / "docs/rasa.md").read_text()


def section(title):
    return GUIDE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def blocks(text, language="yaml"):
    """Less the indentation of the list that they stand in."""
    found = re.findall(rf"^ *```{language}\n.*?```$", text, re.DOTALL | re.MULTILINE)
    return [dedent(block).removeprefix(f"```{language}\n").removesuffix("```") for block in found]


def run(command):
    """In this process, which has imported Rasa already."""
    from rasa.__main__ import create_argument_parser

    program, *words = shlex.split(command)
    if program == "rasa":
        arguments = create_argument_parser().parse_args(words)
        arguments.func(arguments)
        return
    with pytest.raises(SystemExit) as stop:
        main(words)
    assert stop.value.code == 0


def edit(name, change):
    Path(name).write_text(change(Path(name).read_text()))


def with_sayso(config, entry):
    pipeline, policies = config.split("\n# Configuration for Rasa Core.")
    pipeline = re.sub(r"^# (?=  )", "", pipeline, flags=re.MULTILINE)
    return f"{pipeline}{entry}\n#{policies}"


def without_tensorflow(text):
    """It trains for minutes. And with memoization alone, a story that a slot breaks fails at once."""
    config = yaml.safe_load(text)
    quick = {"DIETClassifier": [{"name": "LogisticRegressionClassifier"}], "ResponseSelector": []}
    config["pipeline"] = [part for entry in config["pipeline"] for part in quick.get(entry["name"], [entry])]
    config["policies"] = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}]
    return yaml.safe_dump(config, sort_keys=False)


def test_the_first_branching_rule_on_the_bot_of_rasa_init(tmp_path, monkeypatch, capsys):
    from rasa.cli.scaffold import create_initial_project

    steps = section("From an existing bot to a branching rule")
    entry, slots, response, rule = blocks(steps)
    create_initial_project(str(tmp_path))
    monkeypatch.chdir(tmp_path)
    edit("config.yml", lambda config: without_tensorflow(with_sayso(config, entry)))
    edit("domain.yml", lambda domain: domain.replace("responses:\n", f"responses:\n{response}") + slots)
    edit("data/rules.yml", lambda rules: rules + rule)

    commands = re.findall(r"`((?:sayso )?rasa \w+)`", steps.partition("5. Run")[2])
    assert commands.pop() == "rasa shell"  # It needs a terminal, so `sayso rasa test` says the lines.
    for command in commands:
        run(command)
    news, bye = re.search(r'Say "(.+?)", and later "(.+?)"', steps).groups()
    stories = [
        {"user": "hello", "actions": "utter_greet"},
        {"user": f"I am very sad. {news}", "actions": ["utter_cheer_up", "utter_did_that_help"]},
        {"user": "yes", "verdicts": {"lost_job": "entailed"}, "actions": "utter_happy"},
    ]
    dialogues = [
        [{"user": news}, {"user": bye, "replies": "good luck"}],
        [{"user": bye, "actions": "utter_goodbye"}],
        stories,
    ]
    Path("dialogues.yml").write_text(yaml.safe_dump({"dialogues": [{"turns": turns} for turns in dialogues]}))
    run("sayso rasa test dialogues.yml")
    assert "3 passed, 0 failed" in capsys.readouterr().out


def test_the_watches():
    (shown,) = blocks(section("Watches"))
    assert [watch.is_pattern for watch in Config.read(yaml.safe_load(shown)).watches] == [True, False, False]


def test_the_custom_action():
    import rasa_sdk
    from rasa_sdk.executor import CollectingDispatcher

    names, dispatcher = {}, CollectingDispatcher()
    exec(*blocks(section("Custom actions"), "python"), names)
    for text in ("hello", "I am in a hurry."):
        tracker = rasa_sdk.Tracker.from_dict({"sender_id": "a", "events": [{"event": "user", "text": text}]})
        names["run"](None, dispatcher, tracker, {})
    assert [message["response"] for message in dispatcher.messages] == ["utter_short_version"]


def test_the_profile():
    from rasa_sdk.executor import CollectingDispatcher

    guide = section("A profile across sessions")
    (entry,), declared = map(yaml.safe_load, blocks(guide))
    del entry["name"]
    assert Config.read(entry).slots == list(declared["slots"])

    names, dispatcher, tracker = {}, CollectingDispatcher(), Tracker()
    exec(*blocks(guide, "python"), names)
    tracker.says("I have a dog.", "I live in Leeds.")
    tracker.add(*names["forget_home"](None, dispatcher, tracker, {}))
    names["recall"](None, dispatcher, tracker, {})
    assert dispatcher.messages[0]["custom"] == {"known": "- The user has a dog."}


def test_the_dialogue_file(model, tmp_path):
    (file := tmp_path / "dialogues.yml").write_text(*blocks(section("Tools")))
    run(f"sayso rasa test {file} --model {model}")
