import pytest

from sayso import Conversation

MONTHS = {
    "Jan": "January", "Feb": "February", "Mar": "March", "Apr": "April", "Jun": "June", "Jul": "July",
    "Aug": "August", "Sep": "September", "Sept": "September", "Oct": "October", "Dec": "December",
}  # fmt: skip


@pytest.mark.parametrize("month", MONTHS)
def test_a_short_month_is_a_month(standing, reading, month):
    assert reading(f"bot: When did you move? | user: {month}") == f"The user moved in {month}."
    assert reading(f"bot: When did you move? | user: 3 {month}") == f"The user moved on 3 {month}."
    corrected = standing(f"user: I want a room in November | user: no wait, {month}")
    assert list(corrected) == [f"The user wants a room in {month}."]


@pytest.mark.parametrize(("short", "full"), MONTHS.items())
def test_the_symbolic_reasoners_know_a_short_month(short, full):
    chat = Conversation(reasoner="symbolic")
    chat.add("user", f"I moved in {short}.")
    assert chat.ask(f"The user moved in {full}.").label == "entailed"
    assert chat.ask("The user moved in November.").label != "entailed"


@pytest.mark.parametrize(
    ("text", "count"), [("I moved on Mar. 3 last year.", 1), ("I met Jan. She is nice.", 2)]
)
def test_a_full_stop_after_a_short_month_ends_a_sentence_only_before_a_capital(dialogue, text, count):
    assert len(dialogue([f"user: {text}"]).moves) == count


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Who called? | user: Jan", "Jan called."),
        ("bot: What is your name? | user: Jan", "The user's name is Jan."),
        ("bot: Is your name Jen? | user: No, Jan", "The user's name is Jan, not Jen."),
        ("user: I am meeting Jan in May | user: no wait, June", "The user is meeting Jan in June."),
    ],
)
def test_jan_is_also_a_name(reading, script, expected):
    assert reading(script) == expected
