import pytest

from sayso import Conversation


@pytest.fixture
def talk():
    """Make a conversation from `speaker: text` lines."""

    def talk(*lines, **options):
        chat = Conversation(**options)
        for line in lines:
            chat.add(*line.split(": ", 1))
        return chat

    return talk


@pytest.fixture
def small_talk():
    """Turns about nothing, to put between a fact and a question about it."""
    topics = ["the weather", "opening hours", "the football", "parking", "the new menu", "gift cards"]
    return [
        turn
        for topic in topics * 25
        for turn in (("user", f"Can you tell me about {topic}?"), ("bot", f"Here is a page about {topic}."))
    ]
