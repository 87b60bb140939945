"""`Profile.trim` gives up what is worth least."""

import json
from datetime import datetime, timedelta, timezone

import pytest

from sayso import Conversation, Profile, SaysoError

START = datetime(2026, 5, 1, tzinfo=timezone.utc)
SPANS = {"dog": "lasting", "boat": "current", "tent": "passing", "piano": "lasting", "kite": "passing"}


def chat_of(*texts, day=0):
    chat = Conversation(reasoner="symbolic")
    chat.extend([("user", text, True, START + timedelta(day)) for text in texts])
    return chat


def size(profile):
    return len(json.dumps(profile.to_dict()))


def things(profile):
    return {claim.text.split()[-1].rstrip(".") for claim in profile.claims(history=True)}


@pytest.fixture
def profile():
    """A claim a day. Symbolic claims all last, so the spans are put in. The newest has lapsed."""
    profile = Profile()
    for day, thing in enumerate(SPANS):
        profile.update(chat_of(f"I have a {thing}.", day=day), id=thing)
    stored = profile.to_dict()
    for claim, span in zip(stored["claims"], SPANS.values(), strict=True):
        claim["remarks"][0]["span"] = span
    stored["claims"][-1]["remarks"][0]["lapses_at"] = (START + timedelta(5)).isoformat()
    return Profile.from_dict(stored)


def test_what_is_over_goes_first_and_then_the_brief_and_the_old(profile):
    gone = []
    while before := things(profile):
        profile.trim(limit := size(profile) - 1)
        assert size(profile) <= limit
        gone += before - things(profile)
    assert gone == ["kite", "tent", "boat", "dog", "piano"]


def test_a_profile_that_fits_is_left_alone(profile):
    profile.update(chat_of("Hello."), id="idle")
    before = profile.to_dict()
    profile.trim(size(profile))
    assert profile.to_dict() == before


def test_old_conversations_and_repeated_quotes_go_before_a_claim_that_holds():
    profile = Profile()
    for day in range(6):
        profile.update(chat_of("I have a dog.", *["Hello."] * 10, day=day), id=f"day {day}")
    profile.trim(900)
    (claim,) = profile.claims()
    assert size(profile) <= 900
    assert claim.said_at == START + timedelta(5)


def test_a_conversation_that_goes_on_is_not_read_again(profile):
    profile.trim(0, reading="dog")
    profile.update(chat_of("I have a dog.", "I have a cat."), id="dog")
    assert things(profile) == {"cat"}


def test_what_is_forgotten_after_a_trim_stays_so(profile):
    profile.trim(size(profile) - 1)
    profile.forget("The user has a dog.")
    profile.update(chat_of("I have a dog."), id="again")
    assert "dog" not in things(profile)


def test_a_size_is_a_count(profile):
    with pytest.raises(SaysoError, match="max_bytes"):
        profile.trim(-1)
