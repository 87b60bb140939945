import contextlib
import csv
import io
import json
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso import SaysoError, limits
from sayso.transcripts import Format, read_transcripts, stream_transcripts

quick = settings(
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
PIECES = [
    *'\n\n\n,,;\t":: []{}()<>-*\x00\xa0é5',
    *("user", "Maria", "speaker,text\n", "10:30", "<v ", "00:01.000 --> 00:02.000\n", "null"),
]
KEYS = st.sampled_from(
    ["speaker", "role", "text", "turns", "events", "event", "id", "time", "data", "sender_id"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "", "user", "bot", "rewind"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


def test_the_format_may_be_named_and_extensions_ignore_case(save):
    table = "speaker,text\nuser,Hi\n"
    assert read_transcripts(save("c.dat", table), "csv") == read_transcripts(save("c.CSV", table))


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\ufeffuser: Café\r\n".encode()), "ascii"))
    [transcript] = read_transcripts("-")
    assert (transcript.id, transcript.turns[0].text) == ("stdin", "Café")


def test_standard_input_is_streamed_and_left_open(monkeypatch):
    piped = io.BytesIO(b'{"turns": [["user", "Hi"]]}\n' * 10_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    with contextlib.closing(stream_transcripts("-", "jsonl")) as transcripts:
        assert next(transcripts).turns[0].text == "Hi"
    assert piped.read()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.txt", "user: Café".encode("cp1252"), "c.txt is not UTF-8"),
        ("c.tsv", "speaker\ttext".encode("utf-16"), "c.tsv is not UTF-8"),
        ("c.xlsx", b"PK", ".xlsx is not a transcript's extension"),
        ("c.csv", "speaker,text\nuser,\n", "c.csv holds no turns"),
        *((f"c.{format}", "\n", "holds no turns") for format in Format),
    ],
)
def test_a_file_that_cannot_be_read_says_why(save, name, content, message):
    with pytest.raises(SaysoError, match=message):
        read_transcripts(save(name, content))


def test_a_wrong_path_or_format_says_why(tmp_path, save):
    with pytest.raises(SaysoError, match=r"gone.txt cannot be read"):
        read_transcripts(tmp_path / "gone.txt")
    with pytest.raises(SaysoError, match="'xml' is not a transcript format"):
        read_transcripts(save("c.txt", "user: Hi"), "xml")


@quick
@given(st.lists(st.text('ab ,;\t|"\n:é=', max_size=12).map(lambda text: f"a{text}z"), min_size=1, max_size=4))
def test_whatever_was_said_survives_a_table_and_json(read, texts):
    turns = [("user", text) for text in texts]
    for delimiter in ",;\t":
        csv.writer(table := io.StringIO(), delimiter=delimiter).writerows([("speaker", "text"), *turns])
        assert read("c.csv", table.getvalue()) == {"c": turns}
    assert read("c.json", json.dumps([{"speaker": s, "text": t} for s, t in turns])) == {"c": turns}


@pytest.mark.filterwarnings("ignore::sayso.SaysoWarning")
@quick
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | VALUES.map(json.dumps))
def test_any_file_gives_valid_turns_or_a_clear_error(save, content):
    path = save("c.txt", content)
    for format in Format:
        with contextlib.suppress(SaysoError):
            for transcript in read_transcripts(path, format):
                for turn in transcript.turns:
                    try:
                        limits.check_turn(turn.speaker, turn.text, turn.time)
                    except SaysoError as error:
                        pytest.fail(str(error))
