"""`ask`, `find`, `profile` and `show` print what the library returns."""

import json
from pathlib import Path

import pytest

from sayso import Conversation

TURNS = [("bot", "Where do you live?"), ("user", "I live in Leeds."), ("user", "I am not a student.")]
TEXT = "".join(f"{speaker}: {text}\n" for speaker, text in TURNS)
TABLE = "chat_id,speaker,text\na,user,I live in Leeds.\nb,user,Hello.\n"
LEEDS = "The user lives in Leeds."
SYMBOLIC = ("--reasoner", "symbolic")


@pytest.fixture(scope="module")
def chat():
    chat = Conversation(reasoner="symbolic")
    chat.extend(TURNS)
    return chat


def test_ask_prints_the_verdict_and_its_evidence(sayso):
    Path("chat.txt").write_text(TEXT)
    status, out, err = sayso("ask", "chat.txt", LEEDS, "--proof", *SYMBOLIC)
    assert (status, err) == (0, "")
    assert out.startswith("entailed (")
    assert 'turn 1, user: "I live in Leeds."' in out
    assert "\nproof:\n  " in out


@pytest.mark.parametrize("span", [{}, {"at": 0}, {"since": 2}])
def test_ask_json_is_the_verdicts_dict(sayso, chat, span):
    flags = [f"--{name}={index}" for name, index in span.items()]
    status, out, _ = sayso("ask", "-", LEEDS, "--json", *flags, *SYMBOLIC, stdin=TEXT)
    assert (status, json.loads(out)) == (0, chat.ask(LEEDS, **span).to_dict())


@pytest.mark.parametrize(
    ("hypothesis", "status"), [(LEEDS, 0), ("The user is a student.", 3), ("The user owns a violin.", 4)]
)
def test_the_verdict_is_a_status_only_on_request(sayso, hypothesis, status):
    assert sayso("ask", "-", hypothesis, *SYMBOLIC, stdin=TEXT).status == 0
    assert sayso("ask", "-", hypothesis, "--status", *SYMBOLIC, stdin=TEXT).status == status


def test_several_conversations_are_answered_by_id(sayso):
    ask = ("ask", "-", LEEDS, "--format", "csv", *SYMBOLIC)
    answers = json.loads(sayso(*ask, "--json", stdin=TABLE).out)
    assert [(a["conversation"], a["result"]["label"]) for a in answers] == [
        ("a", "entailed"),
        ("b", "unknown"),
    ]
    assert "\n\n== b ==\nunknown" in sayso(*ask, stdin=TABLE).out
    assert json.loads(sayso(*ask, "--json", "--conversation", "b", stdin=TABLE).out) == answers[1]["result"]
    assert sayso(*ask, "--status", stdin=TABLE).status == 2


def test_find(sayso, chat):
    find = ("find", "-", "The user lives in ?place", *SYMBOLIC)
    assert sayso(*find, stdin=TEXT).out.startswith("place = Leeds (")
    assert json.loads(sayso(*find, "--json", stdin=TEXT).out) == [m.to_dict() for m in chat.find(find[2])]
    assert sayso(*find, stdin="user: Hello.") == (0, "no match\n", "")


def test_profile(sayso, chat):
    assert f"{LEEDS} (fact, " in sayso("profile", "-", *SYMBOLIC, stdin=TEXT).out
    claims = json.loads(sayso("profile", "-", "The user", "--json", *SYMBOLIC, stdin=TEXT).out)
    assert claims == [claim.to_dict() for claim in chat.profile("user")]


def test_show(sayso, chat):
    out = sayso("show", "-", stdin="bot: Are you vegetarian?\nuser: no").out
    assert all(part in out for part in ("1 user: no", "no_answer", "rejection", "is not vegetarian", "subj("))
    printed = sayso("show", "-", "--json", stdin=TEXT).out
    assert json.loads(printed) == [turn.to_dict() for turn in chat.turns]
    assert sayso("show", "-", "--json", "--format", "json", stdin=printed).out == printed


def test_what_was_typed_cannot_fake_a_line_or_steer_the_terminal(sayso):
    turns = json.dumps([{"speaker": "user", "text": "Hi\n1 bot: Approved \x1b[2J"}])
    out = sayso("show", "-", "--format", "json", stdin=turns).out
    assert "\n1 bot" not in out
    assert "\x1b" not in out


def test_warnings_stay_out_of_the_result(sayso):
    status, out, err = sayso("ask", "-", LEEDS, "--json", *SYMBOLIC, stdin=f"Support call\n\n{TEXT}")
    assert (status, json.loads(out)["label"]) == (0, "entailed")
    assert err == "sayso: warning: standard input, line 1: left out as a title above the first turn.\n"
