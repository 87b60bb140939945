"""What holds for every command, whichever module adds it."""

import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

from sayso.cli.main import application

HEAVY = {"numpy", "spacy", "onnx", "onnxruntime", "sklearn", "scipy", "torch", "rasa", "starlette", "uvicorn"}


def leaves(command, path=()):
    for name, child in getattr(command, "commands", {}).items():
        yield from leaves(child, (*path, name)) if hasattr(child, "commands") else [((*path, name), child)]


COMMANDS = {" ".join(path): command for path, command in leaves(typer.main.get_command(application()))}


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_uses_real_options(sayso, name):
    status, out, _ = sayso(*name.split(), "--help")
    assert status == 0
    assert "Example" in out
    assert "\x1b" not in out
    example = next(line for line in COMMANDS[name].help.splitlines() if f"sayso {name}" in line)
    used = set(re.findall(r"--[\w-]+", example))
    assert used <= {
        option
        for parameter in COMMANDS[name].params
        for option in (*parameter.opts, *parameter.secondary_opts)
    }


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert {name for name in COMMANDS if f"`sayso {name.split()[0]}" not in manual} == set()


def test_help_imports_nothing_heavy():
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from sayso.cli.main import main; main(['--help'])"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert HEAVY & set(printed.stdout.splitlines()[-1].split()) == set()


@pytest.mark.parametrize("name", ["ask", "find", "profile", "show", "scan", "label", "learn-patterns"])
def test_a_command_that_reads_transcripts_lets_their_fields_be_named(name):
    assert ["--field"] in [parameter.opts for parameter in COMMANDS[name].params]


def test_version(sayso):
    assert sayso("--version") == (0, f"sayso {version('sayso')}\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["frobnicate"], "No such command"),
        (["ask", "-"], "HYPOTHESIS"),
        (["ask", "gone.txt", "It rains."], "gone.txt cannot be read"),
        (["ask", ".", "It rains."], "cannot be read"),
        (["ask", "-", " "], "hypothesis is blank"),
        (["ask", "-", "It rains.", "--format", "xml"], "'xml' is not a transcript format"),
        (["ask", "-", "It rains.", "--reasoner", "magic"], "magic"),
        (["ask", "-", "It rains.", "--models", "nowhere"], "nowhere"),
        (["ask", "-", "It rains.", "--patterns", "gone.yml"], "gone.yml"),
        (["ask", "-", "It rains.", "--at", "9"], "at=9"),
        (["show", "-", "--field", "Wer"], "as in speaker=Wer"),
        (["show", "-", "--field", "who=Wer"], "one of: speaker, text, time, id, turns"),
        (["show", "-", "--conversation", "c9"], "no conversation 'c9'. It has 'stdin'"),
        (["find", "-", "The user lives here"], "has no variable"),
        (["profile", "-", "usr"], "'usr' does not speak in this transcript. Name one of 'user'"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(sayso, arguments, message):
    status, out, err = sayso(*arguments, stdin="user: Hello")
    assert (status, out) == (2, "")
    assert message in err
