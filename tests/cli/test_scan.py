import csv
import io
import json
import multiprocessing
from pathlib import Path

import pytest

from sayso import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.scanning.scan import Scan
from sayso.settings import settings, usable_cores

LEEDS = "The user lives in Leeds."


@pytest.fixture
def scan(sayso):
    Path("chats/old").mkdir(parents=True)
    Path("chats/a.txt").write_text("user: I live in Leeds.\n")
    Path("chats/old/b.csv").write_text("chat_id,speaker,text\nb1,user,Hello.\nb2,user,I live in Leeds.\n")
    Path("chats/.hidden.txt").write_text("not a transcript")
    Path("watches.yml").write_text(f"leeds: {LEEDS}\n")
    common = ("scan", "--watches", "watches.yml", "--reasoner", "symbolic", "--jobs", "1")
    return lambda *arguments, **options: sayso(*common, *arguments, **options)


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_every_conversation_in_a_folder_gets_a_row_with_evidence(scan):
    status, out, err = scan("chats", "chats/a.txt")
    assert (status, err) == (0, "")
    assert [(row["conversation"], row["watch"], row["label"], row["quote"]) for row in rows(out)] == [
        ("a", "leeds", "entailed", "I live in Leeds."),
        ("b1", "leeds", "unknown", ""),
        ("b2", "leeds", "entailed", "I live in Leeds."),
    ]
    assert [row["conversation"] for row in rows(scan("chats", "--decided").out)] == ["a", "b2"]


def test_several_processes_write_the_same_as_one(scan):
    assert scan("chats", "--json", "--jobs", "2") == scan("chats", "--json")


@pytest.mark.skipif(usable_cores() == 1, reason="One core gets one process.")
@pytest.mark.parametrize(("conversations", "is_shared"), [(3, False), (30, True)])
def test_only_a_larger_archive_is_worth_more_processes(tmp_path, conversations, is_shared):
    (file := tmp_path / "chats.jsonl").write_text('{"turns": [["user", "Hello."]]}\n' * conversations)
    before = set(multiprocessing.active_children())
    outcomes = Scan({"leeds": WatchSpec(LEEDS)}, {"reasoner": "symbolic"}).run([str(file)], None, None)
    helpers = [set(multiprocessing.active_children()) - before for _ in outcomes]
    assert (len(helpers), any(helpers)) == (conversations, is_shared)


def test_json_lines_hold_the_whole_verdict(scan):
    chat = Conversation(reasoner="symbolic")
    chat.add("user", "I live in Leeds.")
    assert scan("-", "--out", "out.jsonl", stdin="user: I live in Leeds.").status == 0
    place = {"version": 1, "file": "-", "conversation": "stdin", "watch": "leeds"}
    assert json.loads(Path("out.jsonl").read_text()) == place | chat.ask(LEEDS).to_dict()


def test_a_verdict_under_its_threshold_is_unknown(scan):
    Path("watches.yml").write_text(f"leeds: {{hypothesis: {LEEDS}, threshold: 1}}\n")
    assert rows(scan("chats/a.txt").out)[0]["label"] == "unknown"


def test_an_ever_watch_reports_what_was_later_taken_back(scan):
    Path("watches.yml").write_text(f"now: {LEEDS}\nonce: {{hypothesis: {LEEDS}, ever: true}}\n")
    out = scan("-", stdin="user: I live in Leeds.\nuser: No, I do not live in Leeds.").out
    assert [(row["label"], row["turn"]) for row in rows(out)] == [("contradicted", "1"), ("entailed", "0")]


@pytest.mark.parametrize("arguments", [("--totals", "--decided"), ("--out", "out.csv")])
def test_totals_count_every_conversation(scan, arguments):
    assert scan("chats", *arguments).err.splitlines() == [
        "sayso: conversations scanned: 3; problems: 0",
        "  leeds: 2 entailed (66.7%), 0 contradicted, 1 unknown",
    ]


def test_threads_are_set_for_model_calls(scan, monkeypatch):
    monkeypatch.setattr(settings, "threads", 2)
    assert scan("chats/a.txt", "--threads", "1").status == 0
    assert settings.threads == 1
    assert scan("chats/a.txt", "--threads", "0").status == 2


def test_a_bad_file_is_reported_and_the_rest_go_on(scan):
    Path("chats/bad.json").write_text("{oops")
    Path("chats/photo.png").write_bytes(b"\x89PNG")
    status, out, err = scan("chats", "gone.txt")
    assert (status, len(rows(out))) == (1, 3)
    assert all(part in err for part in ("bad.json, line 1", "gone.txt", "photo.png", "problems: 2"))
    assert scan("gone.txt").status == 2


def test_a_broken_message_costs_no_other_conversation(scan):
    good = [{"id": id, "turns": [["user", "I live in Leeds."]]} for id in "ab"]
    long = {"id": "long", "turns": [["user", "a" * 30_000], ["user", "I live in Leeds. \ud83d"]]}
    Path("c.jsonl").write_text(
        "\n".join([json.dumps(good[0]), '{"id": "cut', *map(json.dumps, [long, good[1]])])
    )
    status, _, err = scan("c.jsonl", "--decided", "--out", "out.csv")
    written = rows(Path("out.csv").read_text(encoding="utf-8-sig"))
    assert (status, [row["conversation"] for row in written]) == (1, ["a", "long", "b"])
    assert all(part in err for part in ("line 2: this is not valid JSON", "left blank", "problems: 1"))


def test_a_watch_that_is_no_statement_stops_the_scan_before_it_starts(scan):
    Path("watches.yml").write_text(f"leeds: {LEEDS}\nhome: Where does the user live?\n")
    status, out, err = scan("chats")
    assert (status, out, err.count("watch 'home': The hypothesis is a question")) == (2, "", 1)


def test_fields_may_be_named(scan):
    Path("c.csv").write_text("Akte,Wer,Was\nx,user,I live in Leeds.\ny,user,Hello.\n")
    out = scan("c.csv", "--field", "speaker=Wer", "--field", "text=Was", "--field", "id=Akte").out
    assert [(row["conversation"], row["label"]) for row in rows(out)] == [("x", "entailed"), ("y", "unknown")]


def test_text_stays_text_in_a_spreadsheet(scan):
    Path("c.json").write_text(json.dumps({"id": "=1+1", "turns": [["@zoë", "+ I live in Leeds."]]}))
    Path("watches.yml").write_text("leeds: '@zoë lives in Leeds.'\n", encoding="utf-8")
    scan("c.json", "--out", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [row] = rows(Path("out.csv").read_text(encoding="utf-8-sig"))
    assert (row["conversation"], row["speaker"]) == ("'=1+1", "'@zoë")
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())


def test_a_watch_about_nobody_is_pointed_out_once(scan):
    Path("watches.yml").write_text("leeds: She lives in Leeds.\n")
    assert scan("chats").err.count("names nobody") == 1


def test_its_own_output_is_not_scanned_next_time(scan):
    assert [scan("chats", "--out", "chats/out.csv").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chats/old/b.csv", "--out", "chats/old/b.csv"], "is also an input"),
        (["chats", "--out", "chats/old/b.csv"], "is also an input"),
        (["chats/a.txt", "--out", "chats/old/b.csv", "--reasoner", "magic"], "magic"),
        (["chats", "--out", "out.xlsx"], "does not write .xlsx"),
        (["chats", "--out", "nowhere/out.csv"], "nowhere/out.csv"),
        (["chats", "--format", "xml"], "'xml' is not a transcript format"),
    ],
)
def test_a_mistake_overwrites_nothing(scan, arguments, message):
    before = Path("chats/old/b.csv").read_text()
    status, _, err = scan(*arguments)
    assert (status, Path("chats/old/b.csv").read_text()) == (2, before)
    assert message in err
