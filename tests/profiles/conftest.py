import pytest

from sayso import Conversation, Profile


@pytest.fixture
def said():
    """Make a conversation of the user's turns, all at one time."""

    def said(*texts, time=None, **options):
        chat = Conversation(**options)
        chat.extend(("user", text, True, time) for text in texts)
        return chat

    return said


@pytest.fixture
def profile_of():
    def profile_of(*chats):
        profile = Profile()
        for number, chat in enumerate(chats):
            profile.update(chat, id=f"call-{number}")
        return profile

    return profile_of
