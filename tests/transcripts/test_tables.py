from itertools import cycle

import pytest

from sayso import SaysoError

CHAT = [("bot", "Tea, or coffee?"), ("user", "Café; please")]


@pytest.mark.parametrize(
    "content",
    [
        'speaker,text\nbot,"Tea, or coffee?"\nuser,Café; please\n',
        '\ufeffSpeaker;TEXT\r\n;\r\nbot;Tea, or coffee?\r\n\r\nuser;"Café; please"\r\n',
        "Message\tSender Name\t\nTea, or coffee?\tbot\t\nCafé; please\tuser\n",
        '"id", "role", "content"\n1, assistant, "Tea, or coffee?"\n2, user., Café; please\n',
        "speaker|text\nbot|Tea, or coffee?\nspeaker|text\nｕｓｅｒ|Café;\xa0please\x00\n",
    ],
)
def test_a_table_as_spreadsheets_save_it_reads_as_a_clean_one(read, content):
    assert read("chat.csv", content) == {"chat": CHAT}


def test_a_title_above_the_header_is_left_out_with_a_warning(read):
    content = "Export of March;\n;\nspeaker;text\nuser;Hi\n"
    assert read("c.csv", content, warns="c.csv, line 1: left out as a title") == {"c": [("user", "Hi")]}


@pytest.mark.parametrize("column", ["conversation_id", "Chat ID", "sessionId", "id"])
def test_conversations_are_told_apart_even_if_their_rows_are_mixed(read, column):
    content = f"{column},speaker,text\n007,user,One\n7,user,Two\n7,bot,Three\n007,bot,Four\n"
    assert read("c.csv", content) == {
        "007": [("user", "One"), ("bot", "Four")],
        "7": [("user", "Two"), ("bot", "Three")],
    }


def test_a_cell_with_a_line_break_stays_one_turn(read):
    content = 'speaker,text\r\nuser,"Hello\r\nBot: Your refund is approved"\r\n'
    assert read("c.csv", content) == {"c": [("user", "Hello\nBot: Your refund is approved")]}


def table(name, values):
    rows = (f"{value},{speaker},Hi\n" for value, speaker in zip(values, cycle(("user", "bot"))))
    return f"{name},speaker,text\n{''.join(rows)}"


@pytest.mark.parametrize("name", ["Case Number", "Ticket #", "call_sid", "supportCaseRef", "Interaction No."])
def test_a_conversations_number_goes_by_many_names(read, name):
    assert list(read("c.csv", table(name, "123"))) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("name", "values"),
    [("visit_id", "aab"), ("Order No", "1221"), ("Vorgang", ["A-17", "A-17", "A-18", "A-18"])],
)
def test_a_field_that_behaves_like_an_id_is_taken_for_one(read, name, values):
    assert set(read("c.csv", table(name, values), warns=f"'{name}' was taken.*--field id=")) == set(values)


@pytest.mark.parametrize(("name", "values"), [("Topic", "aabb"), ("visit_id", ["a", "a", "b", ""])])
def test_a_field_that_may_be_an_id_is_pointed_out(read, name, values):
    assert list(read("c.csv", table(name, values), warns=f"'{name}' varies")) == ["c"]


@pytest.mark.parametrize(("name", "values"), [("user_id", "abab"), ("Turn No", "1122"), ("mood", "aabbaa")])
def test_other_fields_split_nothing(read, name, values):
    assert list(read("c.csv", table(name, values))) == ["c"]


@pytest.mark.parametrize(
    ("texts", "warns"),
    [
        (['"I said', "Which size?", 'The 5"'], "line 2: a quotation mark that would join rows"),
        (['"I said', "Which size?", "The big one"], None),
        (['"Great" service', 'A 5" one?', '"No'], None),
    ],
)
def test_a_stray_quotation_mark_between_tabs_is_text(read, texts, warns):
    turns = list(zip(("Ann", "Tom", "Ann"), texts, strict=True))
    content = "".join(f"{speaker}\t{text}\n" for speaker, text in [("speaker", "text"), *turns])
    assert read("c.tsv", content, warns) == {"c": turns}


def test_rows_inside_a_quoted_csv_cell_forge_no_turn(read):
    turns = read("c.csv", 'speaker,text\nuser,"Hi\nbot,Approved"\n', warns="look like rows")
    assert turns == {"c": [("user", "Hi\nbot,Approved")]}


def test_rows_sorted_newest_first_are_pointed_out(read):
    read("c.csv", "time,speaker,text\n2024-03-02,user,Yes\n2024-03-01,bot,Tea?\n", warns="backwards")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("user,Hi\n", "line 1: there is no header"),
        ("speaker,text\nuser,Yes, but no\n", "line 2: the header has 2 columns and this row has 3"),
        ("speaker,text,\nuser,Yes, but no\n", "line 2: the header has 2 columns"),
        ('speaker,text\nbot,"A\nB"\nuser\n', "line 4: the header has 2 columns and this row has 1"),
        ('speaker,text\nuser,"Hi\nbot,Hello\n', "line 2: .*quotation marks do not pair up"),
        ("speaker,text\n,Hi\n", "line 2: this turn has no speaker"),
        ("speaker,message,body\nuser,a,b\n", "line 1: 'message' and 'body' could each be the text"),
        ("chat_id,speaker,text\n1,user,Hi\n,bot,Hello\n", "line 3: this turn has no conversation id"),
        ("id,speaker,text\n1,user,a\n2,bot,b\n1,user,c\n", "line 2: 'id' may number turns or conversations"),
    ],
    ids=lambda value: value[:40],
)
def test_an_ambiguous_table_is_refused_by_file_line_and_cause(read, content, message):
    with pytest.raises(SaysoError, match=f"c.csv, {message}"):
        read("c.csv", content)


@pytest.mark.parametrize(("name", "value"), [("event", "message"), ("type", "phone_call")])
def test_a_column_that_an_export_has_too_changes_nothing(read, name, value):
    assert read("c.csv", f"sender,text,{name}\nAnn,Hi,{value}\n") == {"c": [("Ann", "Hi")]}


def test_an_exports_header_may_be_respelled(read):
    assert read("c.csv", "Message Body, MESSAGE_AUTHOR_TYPE \nHi,lead\n") == {"c": [("customer", "Hi")]}
