"""`sayso profile` across conversations."""

import json
from pathlib import Path

import pytest

SYMBOLIC = ("--reasoner", "symbolic")
TABLE = (
    "chat_id,time,speaker,text\n"
    "june,2026-06-01T09:00:00,user,I do not have a dog.\n"
    "may,2026-05-01T09:00:00,user,I have a dog.\n"
)


@pytest.fixture(autouse=True)
def chats(sayso):
    Path("chats").mkdir()
    Path("chats/a.txt").write_text("Agent: I am new.\nCustomer: I live in Leeds.\n")
    Path("chats/b.txt").write_text("user: I have a boat.\nuser: I live in Leeds.\n")
    Path("year.csv").write_text(TABLE)


@pytest.mark.parametrize(
    "words", [["chats"], ["chats", "user"], ["chats/a.txt", "chats/b.txt"], ["chats/a.txt", "chats"]]
)
def test_files_and_folders_give_one_profile(sayso, words):
    leeds, boat = json.loads(sayso("profile", *words, "--json", *SYMBOLIC).out)
    assert [quote["conversation"] for quote in leeds["evidence"]] == ["chats/a.txt", "chats/b.txt"]
    assert "boat" in boat["text"]


def test_a_files_conversations_are_joined_only_on_request_and_in_order_of_time(sayso):
    assert "== june ==" in sayso("profile", "year.csv", "user", *SYMBOLIC).out
    (claim,) = json.loads(sayso("profile", "year.csv", "--across", "--json", *SYMBOLIC).out)
    assert "not" in claim["text"]
    assert (claim["span"], claim["said_at"]) == ("lasting", "2026-06-01T09:00:00")
    out = sayso("profile", "year.csv", "--across", "--history", *SYMBOLIC).out
    assert 'no longer holds)\n  other, lasting, said on 2026-05-01\n  year.csv#may, turn 0, user: "I' in out


def test_a_speaker_is_not_taken_for_a_folder_of_that_name(sayso):
    Path("agent").mkdir()
    assert "is new" in sayso("profile", "chats/a.txt", "agent", *SYMBOLIC).out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["chats", "usr"], "'usr' does not speak"),
        (["chats/a.txt", "c.txt"], "is no file either"),
        (["c.txt", "chats"], "c.txt"),
        (["chats", "--conversation", "july"], "no conversation 'july'"),
        (["-", "--across"], "'user' does not speak in this transcript. Name one of 'Ann', 'Bob'"),
    ],
)
def test_a_mistake_is_named(sayso, words, message):
    status, _, err = sayso("profile", *words, *SYMBOLIC, stdin="Ann: Hi.\nBob: Hello.\n")
    assert status == 2
    assert message in err
