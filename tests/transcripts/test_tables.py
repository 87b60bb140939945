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


def test_an_unknown_id_that_may_name_conversations_is_pointed_out(read):
    read("c.csv", "visit_id,speaker,text\na,user,1\na,bot,2\nb,user,3\n", warns="'visit_id' varies")
    read("c.csv", "user_id,speaker,text\na,Ann,1\nb,Tom,2\na,Ann,3\n")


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
        (f"speaker,text\nuser,{'a' * 20_001}\n", "line 2: The turn has 20,001 characters"),
    ],
    ids=lambda value: value[:40],
)
def test_an_ambiguous_table_is_refused_by_file_line_and_cause(read, content, message):
    with pytest.raises(SaysoError, match=f"c.csv, {message}"):
        read("c.csv", content)
