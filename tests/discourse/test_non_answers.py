"""Replies that answer nothing, and those that only look like them."""

import pytest


@pytest.mark.parametrize(
    "reply", ["one sec", "one minute", "let me check", "hold that thought", "still looking"]
)
def test_a_stall_has_no_reading_and_commits_to_nothing(reading, standing, reply):
    script = f"bot: What is your postcode? | user: {reply}"
    assert reading(script) is None
    assert standing(script) == {}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: How long did the test take? | user: one minute", "The test took one minute."),
        ("bot: How can I help? | user: check my bill", "The user wants the bot to check the user's bill."),
        ("bot: How can I help? | user: looking for a hotel", "The user is looking for a hotel."),
    ],
)
def test_words_like_a_stall_can_say_something(reading, script, expected):
    assert reading(script) == expected
