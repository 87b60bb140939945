from pathlib import Path

import pytest

from sayso import SaysoError
from sayso.conversation.spec import WatchSpec
from sayso.scanning.watchfile import read_watches


def read(folder: Path, text: str) -> dict[str, WatchSpec]:
    (folder / "watches.yml").write_text(text)
    return read_watches(folder / "watches.yml")


@pytest.mark.parametrize("top", ["", "watches:\n"])
def test_a_watch_is_a_sentence_or_has_a_threshold(tmp_path, top):
    text = "  yes: The user agrees.\n  legal: {hypothesis: The user will sue., threshold: 0.9}\n"
    assert read(tmp_path, top + text) == {
        "yes": WatchSpec("The user agrees."),
        "legal": WatchSpec("The user will sue.", 0.9),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "names no watches"),
        ("watches: [The user agrees.]", "names no watches"),
        ("a: b: c", "not YAML"),
        ("a: It rains.\nb: It snows.\na: It hails.", "watches.yml, line 3: 'a' comes twice"),
        ("a: The user cancels order # 123", "line 1: what follows .* quotation marks"),
        ("a: The user presses the # key.", "line 1: what follows"),
        ("a: It rains.\nwhere: Where does the user live?", "watch 'where': The hypothesis is a question"),
        ("a:", "watch 'a': The hypothesis is blank"),
        ("a: {hypothesis: It rains., treshold: 1}", "treshold"),
        ("a: {hypothesis: It rains., threshold: high}", "'high' is not a probability"),
        ("a: [It rains., 'Where is it?']", "watch 'a': The hypothesis is a question"),
        ("a: {hypothesis: It rains., ever: 2}", "neither true nor false"),
        ("a: {hypothesis: It rains., examples: [So wet]}", "not sorted under `yes` and `no`"),
        ("a: {hypothesis: It rains., threshold: 90}", "not a probability"),
    ],
)
def test_mistakes_are_explained(tmp_path, text, message):
    with pytest.raises(SaysoError, match=message):
        read(tmp_path, text)


def test_a_watch_may_have_wordings_and_examples(tmp_path):
    text = """
pet: [The user has a cat., The user has a dog.]
sues:
  hypothesis: The user will sue.
  ever: yes
  examples:
    yes:
      - see you in court about order #12
      - 911
      - [[bot, "Is that a threat?"], [user, yes]]
      - - bot: Will you sue?
        - user: I will
    no:
"""
    dialogues = (
        [("bot", "Is that a threat?"), ("user", "yes")],
        [("bot", "Will you sue?"), ("user", "I will")],
    )
    examples = {"yes": ["see you in court about order #12", "911", *dialogues]}
    assert read(tmp_path, text) == {
        "pet": WatchSpec(["The user has a cat.", "The user has a dog."]),
        "sues": WatchSpec("The user will sue.", ever=True, examples=examples),
    }


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SaysoError, match=r"absent\.yml cannot be read"):
        read_watches(tmp_path / "absent.yml")


@pytest.mark.parametrize(
    ("line", "statement"),
    [
        ("a: The user cancels order #123.", "The user cancels order #123."),
        ("a: The user has #A1 and #B2. # Both are old.", "The user has #A1 and #B2."),
        ("a:\n  hypothesis: The user joins #help\n  threshold: 0.9 #high", "The user joins #help"),
        ("a: The user agrees. #1 priority", "The user agrees."),
        ("a: The user agrees  # for sales", "The user agrees"),
        ("a: 'The user agrees' #1", "The user agrees"),
    ],
)
def test_a_number_sign_inside_a_statement_starts_no_comment(tmp_path, line, statement):
    assert read(tmp_path, line)["a"].hypothesis == statement
