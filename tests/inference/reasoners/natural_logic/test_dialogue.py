"""Proofs that lean on the dialogue around a claim, or on everyday ways to put a wish or a plan."""

import pytest

from sayso import Conversation


def label(*lines: str) -> str:
    chat = Conversation(reasoner="natural_logic")
    chat.extend([tuple(line.split(": ", 1)) for line in lines[:-1]])
    return chat.ask(lines[-1]).label


@pytest.mark.parametrize(
    ("said", "hypothesis", "expected"),
    [
        ("I am 16 years old.", "The user is over 18.", "contradicted"),
        ("I want to pay by cheque.", "The user wants to pay in cash.", "contradicted"),
        ("I'm looking for a cheap hotel.", "The user wants a hotel.", "entailed"),
        ("I'm going to paint the house.", "The user intends to paint the house.", "entailed"),
        ("I used to play hockey.", "The user plays hockey.", "contradicted"),
        ("I prefer tea to coffee.", "The user prefers coffee to tea.", "unknown"),
        ("I prefer tea to coffee.", "The user prefers tea.", "entailed"),
        ("I drink tea.", "The user drinks coffee.", "unknown"),
        ("People say the area is dangerous.", "The user thinks the area is dangerous.", "unknown"),
        ("I doubt the parcel will come.", "The user believes the parcel will come.", "contradicted"),
    ],
)
def test_one_sentence(said, hypothesis, expected):
    assert label(f"user: {said}", hypothesis) == expected


def test_a_request_is_the_users_own_wish():
    turns = ("bot: How can I help?", "user: Please cancel my subscription.")
    assert label(*turns, "The user wants to cancel the subscription.") == "entailed"


def test_a_short_answer_is_read_with_its_question():
    turns = ("bot: Where do you live?", "user: Leeds")
    assert label(*turns, "The user lives in Leeds.") == "entailed"
    assert label(*turns, "The user lives in Paris.") == "contradicted"


def test_a_question_with_no_mark_proves_nothing():
    assert label("user: is the parcel lost", "The parcel is lost.") == "unknown"
