import json

import pytest

from sayso import SaysoError
from sayso.transcripts import read_transcripts

TABLE = "Akte;Wer;Was;Wann;text\nx;Ann;Tea?;9:00;a\nx;Tom;No.;9:01;b\ny;Ann;Hi.;9:02;c\n"
NAMES = {"speaker": "wer", "text": "Was", "time": "Wann", "id": "Akte"}
LINES = [
    {"by": {"nick": "Ann"}, "said": {"plain": "Tea?"}},
    {"by": {"nick": "Tom"}, "said": {"plain": "No."}},
]
PATHS = {"speaker": "by.nick", "text": "said.plain"}


def summary(transcripts):
    return {t.id: [(turn.speaker, turn.text) for turn in t.turns] for t in transcripts}


def test_named_columns_outrank_the_usual_ones(save):
    first, second = read_transcripts(save("c.csv", TABLE), fields=NAMES)
    assert (first.id, first.turns[1], second.id) == ("x", ("Tom", "No.", True, "9:01"), "y")


def test_an_empty_id_makes_one_conversation(save):
    path = save("c.csv", "chat_id,speaker,text\n1,Ann,Tea?\n2,Tom,No.\n")
    assert summary(read_transcripts(path, fields={"id": ""})) == {"c": [("Ann", "Tea?"), ("Tom", "No.")]}


@pytest.mark.parametrize(
    ("value", "more"),
    [
        ([line | {"room": {"key": "x"}} for line in LINES], {"id": "room.key"}),
        ({"result": {"calls": [{"id": 1, "ref": "x", "lines": LINES}]}}, {"id": "ref"}),
        ({"id": "x", "people": [{"nick": "Ann"}], "log": {"lines": LINES}}, {"turns": "log.lines"}),
    ],
)
def test_a_dot_leads_into_an_object(save, value, more):
    transcripts = read_transcripts(save("c.json", json.dumps(value)), fields=PATHS | more)
    assert summary(transcripts) == {"x": [("Ann", "Tea?"), ("Tom", "No.")]}


def test_a_named_role_is_read_as_a_role(save):
    path = save("c.jsonl", json.dumps({"message": {"role": "assistant", "content": "Hi"}}))
    fields = {"speaker": "message.role", "text": "message.content"}
    assert summary(read_transcripts(path, fields=fields)) == {"c": [("bot", "Hi")]}


@pytest.mark.parametrize(
    ("name", "content", "fields", "message"),
    [
        ("c.csv", TABLE, {}, "no header.*--field speaker=NAME"),
        ("c.json", json.dumps(LINES), {}, "no speaker.*--field speaker=NAME"),
        ("c.csv", TABLE, NAMES | {"id": "Fall"}, "no header that names .*'Fall'"),
        ("c.json", json.dumps(LINES), PATHS | {"id": "room"}, "has no field 'room'"),
        ("c.json", json.dumps(LINES), PATHS | {"speaker": "by.name"}, "no speaker"),
        ("c.csv", TABLE, {"who": "Wer"}, "one of: speaker, text"),
    ],
    ids=range(6),
)
def test_the_error_says_how_to_name_a_field(save, name, content, fields, message):
    with pytest.raises(SaysoError, match=message):
        read_transcripts(save(name, content), fields=fields)
