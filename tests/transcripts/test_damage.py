"""One bad message costs only itself, and no later "ok" takes its place."""

import json

import pytest

from sayso import Conversation, SaysoError
from sayso.transcripts import read_transcripts

ASKED = "Do you want to close your account?"
WITH_A_GAP = [ASKED, "", "ok"]
LONG = "No. " * 50_000


def turn(speaker, text, id="a"):
    return json.dumps({"chat_id": id, "speaker": speaker, "text": text})


def event(speaker, text):
    return json.dumps({"sender_id": "a", "event": speaker, "text": text})


def table(row):
    return f"chat_id,speaker,text\nb,user,Hi\na,bot,{ASKED}\n{row}\na,user,ok\nc,user,Bye"


def cues(middle):
    return f"00:01.000 --> 00:02.000\nBot: {ASKED}\n\n{middle}\n\n00:05.000 --> 00:06.000\nUser: ok"


def forgiven(path):
    errors = []
    transcripts = read_transcripts(path, on_error=errors.append)
    return {t.id: [turn.text for turn in t.turns] for t in transcripts}, list(map(str, errors))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"bot: {ASKED}\nuser: {LONG}\nuser: ok"),
        ("a.csv", table(f"a,user,{LONG}")),
        ("a.jsonl", "\n".join([turn("bot", ASKED), turn("user", LONG), turn("user", "ok")])),
        ("a.jsonl", "\n".join([event("bot", ASKED), event("user", LONG), event("user", "ok")])),
        ("a.vtt", cues(f"00:03.000 --> 00:04.000\nUser: {LONG}")),
    ],
    ids=range(5),
)
def test_an_over_long_turn_is_left_blank(read, name, content):
    turns = read(name, content, warns="over 20,000 characters was left blank")["a"]
    assert [text for _, text in turns] == WITH_A_GAP
    chat = Conversation()
    chat.extend(turns)
    assert [reading.text for said in chat.turns[-1].utterances for reading in said.readings] == []


@pytest.mark.parametrize("row", ["a,user,No, never", "a,user", 'a,user,"No" I said', "a,,No", ",user,No"])
def test_a_broken_row_leaves_a_gap_in_its_own_conversation(save, row):
    path = save("c.csv", table(row))
    turns, [error] = forgiven(path)
    assert turns == {"b": ["Hi"], "a": WITH_A_GAP, "c": ["Bye"]}
    assert "c.csv, line 4: " in error
    with pytest.raises(SaysoError, match="line 4"):
        read_transcripts(path)


@pytest.mark.filterwarnings("ignore::sayso.SaysoWarning")
@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("a.jsonl", [turn("bot", ASKED), turn("user", "No")[:-3], turn("user", "ok")]),
        ("a.jsonl", [turn("bot", ASKED), turn("user", {"no": 1}), turn("user", "ok")]),
        ("a.jsonl", [turn("bot", ASKED), "[" * 100_000, turn("user", "ok")]),
        ("a.jsonl", [event("bot", ASKED), event("user", "No")[:-3], event("user", "ok")]),
        ("a.json", [json.dumps({"turns": [["bot", ASKED], None, ["user", "ok"]]})]),
        ("a.srt", [cues("00:03 -> 00:04\nUser: No")]),
    ],
    ids=range(6),
)
def test_a_broken_value_leaves_a_gap(save, name, lines):
    turns, errors = forgiven(save(name, "\n".join(lines)))
    assert (turns, len(errors)) == ({"a": WITH_A_GAP}, 1)


def test_a_broken_first_line_and_many_like_it_are_one_error(save):
    turns, [error] = forgiven(save("c.jsonl", "\n".join(["{cut", turn("user", "Hi")] * 3)))
    assert (turns["a"].count("Hi"), "line 1 and 2 more" in error) == (3, True)


def test_a_gap_is_not_left_in_another_conversation(save):
    lines = [turn("bot", ASKED), turn(None, "No", id="b"), turn("user", "ok")]
    assert forgiven(save("c.jsonl", "\n".join(lines)))[0] == {"a": [ASKED, "ok"]}


def test_a_file_with_nothing_to_read_still_raises(save):
    with pytest.raises(SaysoError, match="line 1: this is not valid JSON"):
        forgiven(save("c.json", "{oops"))
