"""The docs' examples run, and print what the docs show.

A `text` block straight after a `python` or `sh` block is its output. A block whose introduction ends in
"`name.ext`:" is that file. In a shell's output, "..." stands for anything, and a probability may be a
little off.
"""

import io
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest
import typer

from sayso.cli.main import application, main
from sayso.evaluation.annotated import read_annotated
from sayso.evaluation.cases import read_cases
from sayso.evaluation.fragments import read_fragments
from sayso.inference.reasoners.patterns import load_patterns

from .monitor.servers import Serve, environment

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(
    r"(?:`(?P<file>[\w/]+\.\w+)`:\n\n)?^```(?P<language>\w*)\n(?P<code>.*?)^```\n"
    r"(?:\n```text\n(?P<shown>.*?)^```$)?",
    re.DOTALL | re.MULTILINE,
)
SERVICE = "localhost:8765"
# These take the data folder, a long time or other machines, so they are only parsed.
OUT_OF_REACH = re.compile(
    r"sayso (train|measure|worker|rasa|download)\b|\b(DATA|FILE)\b|--(demo|host|db|webhook)\b"
)
# What the docs call the reader's own files.
OWN_FILES = {
    "chats.jsonl": '{"turns": [["bot", "Is the line working?"], ["user", "five by five"]]}',
    "tickets.txt": "Yahoo bought Overture. Yahoo owns Overture.",
    "my_test_cases.txt": "@ pets\nuser: I have a dog.\n+ The user has a dog.",
    "my_models/notes.txt": "",
}


class Block(NamedTuple):
    file: str
    language: str
    code: str
    shown: str


def blocks(page):
    return [Block(*found) for found in BLOCK.findall(page.read_text(encoding="utf-8"))]


def pages_with(language):
    return [page for page in PAGES if any(block.language == language for block in blocks(page))]


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(content, encoding="utf-8")


def parse(words, *, is_whole=True):
    """Put a command line to the real parser. One that the prose mentions may lack its arguments."""
    command = typer.main.get_command(application())
    while words and hasattr(command, "commands") and not words[0].startswith(("-", "COMMAND")):
        command, words = command.commands[words[0]], words[1:]
    if hasattr(command, "commands"):
        assert not is_whole
        return
    try:
        command.make_context("sayso", list(words))
    except typer.BadParameter as error:
        message = error.format_message()
        assert "does not exist" in message or (message.startswith("Missing") and not is_whole), message


class Shell:
    """A reader's terminal. A plain `sayso` command runs in this process, which has the models loaded."""

    def __init__(self, capsys, servers):
        self._capsys, self._servers = capsys, servers

    def run(self, block):
        lines = block.replace("\\\n", " ").splitlines()
        if "export " not in block:
            return "".join(self._run(line) for line in lines)
        with pytest.MonkeyPatch.context() as patch:  # The settings name other machines, so nothing starts.
            for line in lines:
                self._check(shlex.split(line, comments=True), patch)
        return ""

    def _run(self, line):
        words = shlex.split(line, comments=True)
        if not words or words[0] in ("make", "pip") or OUT_OF_REACH.search(line):
            with pytest.MonkeyPatch.context() as patch:
                self._check(words, patch)
        elif words[:2] == ["sayso", "serve"]:
            self._port = self._servers.enter_context(Serve(Path.cwd(), *words[2:])).port
        elif words[0] == "sayso" and not {"|", "<", ">", "&&"} & set(words):
            with pytest.raises(SystemExit) as stop:
                main(words[1:])
            out, err = self._capsys.readouterr()
            assert stop.value.code == 0, f"{line}\n{err}"
            return out
        elif words[0] == "curl":
            assert SERVICE in line and "://" not in line
            return _bash(line.replace(SERVICE, f"127.0.0.1:{self._port}") + " --fail-with-body")
        else:
            assert "sayso" in words, f"Teach this test to run: {line}"
            return _bash(line)
        return ""

    def _check(self, words, patch):
        words = words[1:] if words[:1] == ["export"] else words
        while words and re.match(r"[A-Z_]+=", words[0]):
            patch.setenv(*words.pop(0).split("=", 1))
        match words:
            case ["sayso", *arguments]:
                parse(arguments)
            case ["make", target, *_]:
                assert f"\n{target}:" in (ROOT / "Makefile").read_text()
            case ["pip", "install", package]:
                for extra in re.findall(r"\w+", package):
                    assert f"\n{extra} = [" in (ROOT / "pyproject.toml").read_text()
            case [script, *_] if script.endswith(".sh"):
                assert os.access(ROOT / script, os.X_OK)
            case _:
                assert words[:1] in ([], ["rabbitmq-plugins"]), f"Teach this test to check: {words}"


def _bash(line):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(["bash", "-c", line], env=environment(PATH=path), capture_output=True, text=True)
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    return done.stdout


def resembles(printed, shown):
    """Each retraining moves the probabilities."""
    number = r"\d\.\d+"
    parts = re.split(rf"({number}|^\.\.\.\n|\.\.\.)", shown, flags=re.MULTILINE)
    wildcards = {"...\n": r"(?:.*\n)*?", "...": ".*?"}
    pattern = "".join(
        f"({number})" if re.fullmatch(number, part) else wildcards.get(part, re.escape(part))
        for part in parts
    )
    match = re.fullmatch(pattern, printed)
    expected = [float(found) for found in re.findall(number, shown)]
    return bool(match) and [float(found) for found in match.groups()] == pytest.approx(expected, abs=0.25)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", pages_with("python"), ids=lambda page: page.name)
def test_python_examples(page, capsys):
    names = {}
    for block in blocks(page):
        if block.language == "python":
            exec(compile(block.code, str(page), "exec"), names)
            printed = capsys.readouterr().out
            assert not block.shown or printed == block.shown


# Those of rasa.md need a bot, and are run with the Rasa tests.
@pytest.mark.parametrize("page", [p for p in pages_with("sh") if p.name != "rasa.md"], ids=lambda p: p.name)
def test_shell_examples(page, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    for name, content in OWN_FILES.items():
        save(name, content)
    with ExitStack() as servers:
        shell = Shell(capsys, servers)
        for block in blocks(page):
            if block.file:
                save(block.file, block.code)
            elif block.language == "sh":
                printed = shell.run(block.code)
                assert not block.shown or resembles(printed, block.shown), f"{block.code}printed:\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_in_the_prose_exist(page):
    for mention in re.findall(r"(?<!`)`sayso ([^`]+)`", page.read_text(encoding="utf-8")):
        parse(shlex.split(mention), is_whole=False)


@pytest.mark.parametrize(
    ("page", "mark", "name", "read"),
    [
        ("training.md", "@ billing", "cases.txt", read_cases),
        ("training.md", '"hypothesis"', "cases.jsonl", read_cases),
        ("utterances.md", '"nsu"', "labels.jsonl", read_fragments),
        ("utterances.md", '"disfl"', "acts.jsonl", read_annotated),
        ("patterns.md", "context:", "patterns.yml", load_patterns),
    ],
)
def test_file_formats_are_read_as_shown(page, mark, name, read):
    save(name, next(block.code for block in blocks(ROOT / "docs" / page) if mark in block.code))
    assert read(Path(name))


def test_shown_output_is_compared_loosely_but_not_idly():
    shown = "entailed (0.90)\n  turn 1...\n...\n"
    assert resembles("entailed (0.99)\n  turn 1, user\n", shown)
    assert resembles("entailed (0.99)\n  turn 1\n  turn 2\n", shown)
    for printed in ("entailed (0.50)\n  turn 1\n", "unknown (0.90)\n  turn 1\n", "entailed (0.90)\n"):
        assert not resembles(printed, shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
