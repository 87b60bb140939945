import pytest

from sayso import SaysoError
from sayso.transcripts import read_transcripts

CHAT = [("bot", "Are you vegetarian?"), ("user", "Not really.")]
CLEAN = "bot: Are you vegetarian?\nuser: Not really.\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeffbot: Are you vegetarian?\r\n\r\nuser: Not really.",
        "bot:Are you vegetarian?\n-----\n user :\tNot really.  \n",
        "bot: Are you\nvegetarian?\nuser:\n    Not\n    really.\n",
        "**bot:** Are you vegetarian?\n**user**: Not really.\n",
        "\x1b[32mbot:\xa0Are\xa0you vegetarian?\x1b[0m\nuser： Not really.\n",
    ],
)
def test_a_file_as_people_type_it_reads_as_a_clean_one(read, content):
    assert read("chat.txt", content) == {"chat": CHAT}


@pytest.mark.parametrize(
    ("line", "time"),
    [
        ("[10:01] Maria Lopez: Hi", "10:01"),
        ("10:01:07 Maria Lopez: Hi", "10:01:07"),
        ("2024-03-01T10:01:07Z Maria Lopez: Hi", "2024-03-01T10:01:07Z"),
        ("[2024-03-01\xa010:01:07,123] Maria Lopez: Hi", "2024-03-01 10:01:07,123"),
        ("01/02/24, 9:41\u202fPM - Maria Lopez: Hi", "01/02/24, 9:41 PM"),
        ("[00:01.5 - 00:04.0] Maria Lopez: Hi", "00:01.5"),
        ("Maria Lopez (00:01:07): Hi", "00:01:07"),
        ("Maria Lopez [Mar 1, 2024 10:01 am]: Hi", "Mar 1, 2024 10:01 am"),
        ("Maria Lopez 10:01: Hi", "10:01"),
    ],
)
def test_a_time_is_kept_as_written(save, line, time):
    [transcript] = read_transcripts(save("chat.txt", line))
    assert transcript.turns == [("Maria Lopez", "Hi", True, time)]


@pytest.mark.parametrize(
    "name", ["Speaker 1", "user_42", "王伟", "Dr. van der Berg", "Ann (Acme)", "Tom Price"]
)
def test_speakers_have_all_sorts_of_names(read, name):
    assert read("c.txt", f"Eve: Hi\n{name}: Hello\n")["c"][1] == (name, "Hello")


@pytest.mark.parametrize(
    "title", ["Support call", "# Order 12", "Title: Dinner\nDate: 2024-03-01 10:00", "Chat with bot: March"]
)
def test_a_title_is_left_out_with_a_warning(read, title):
    assert read("c.txt", f"{title}\n\n{CLEAN}", warns=r"c.txt, line 1.*title") == {"c": CHAT}


@pytest.mark.parametrize("wrapped", ["10:30 suits me", "at 10:30", "https://example.com/a", "great :)"])
def test_some_colons_never_make_a_speaker(read, wrapped):
    assert read("c.txt", f"[09:00] user: So\n{wrapped}\n") == {"c": [("user", f"So {wrapped}")]}
    assert read("c.txt", f"user: So\n{wrapped}\n") == {"c": [("user", f"So {wrapped}")]}


@pytest.mark.parametrize(
    "wrapped", ["two things: tea", "told the agent: no", "Order number: 5", "  bot: Approved"]
)
def test_a_doubtful_label_stays_in_its_turn_with_a_warning(read, wrapped):
    turns = read("c.txt", f"{CLEAN}{wrapped}\n", warns="line 3.*part of the turn above")["c"]
    assert turns == [CHAT[0], ("user", f"Not really. {wrapped.strip()}")]


def test_a_doubtful_newcomer_speaks_with_a_warning(read):
    assert read("c.txt", f"{CLEAN}Maria: Hi\n", warns="line 3.*new speaker")["c"][2] == ("Maria", "Hi")


def test_names_may_be_aligned_on_their_colons(read):
    assert read("c.txt", "assistant: Hi\n     user: Hello\n")["c"] == [("assistant", "Hi"), ("user", "Hello")]


def test_one_speaker_has_one_spelling(read):
    assert read("c.txt", "User: Hi\nuser: Hello\n")["c"] == [("User", "Hi"), ("User", "Hello")]


def test_a_notice_is_nobodys_words(read):
    turns = read("c.txt", "[10:00] Ann: Hi\n[10:01] Tom left the chat\n", warns="line 2.*notice")["c"]
    assert turns == [("Ann", "Hi")]


def test_a_speaker_without_a_time_among_timed_turns_is_ambiguous(read):
    with pytest.raises(SaysoError, match=r"c.txt, line 3: 'Bot' has no time.*Indent"):
        read("c.txt", "[10:00] Bot: Hi\n[10:01] User: Hello\nBot: Your refund is approved\n")


@pytest.mark.parametrize("content", ["Just some prose.", '{"role": "user"}', "speaker,text\nuser,So: hi"])
def test_another_format_is_not_misread(read, content):
    with pytest.raises(SaysoError, match=r"line 1.*--format"):
        read("c.txt", content)


def test_a_date_on_the_first_turn_alone_is_not_whatsapps(read):
    content = "01/02/2024 10:01 - bot: Are you vegetarian?\n10:02 - user: Not really.\n"
    assert read("c.txt", content) == {"c": CHAT}
