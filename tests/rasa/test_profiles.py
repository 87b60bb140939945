"""The `profile` option, in real Rasa bots run in this process."""

import asyncio
import json
from datetime import datetime, timedelta, timezone
from types import SimpleNamespace
from unittest.mock import PropertyMock, patch

import pytest

from sayso.inference.engine import Engine
from sayso.rasa import profile_of
from sayso.rasa.tools.bot import Bot
from sayso.rasa.tracker.profile_slot import SLOT, is_edits

NUTS, LEEDS = "I am allergic to nuts.", "I live in Leeds."


@pytest.fixture(scope="module")
def bot(keeping):
    return Bot(keeping)


class Sender:
    def __init__(self, bot, id):
        self.bot, self.id = bot, id

    def says(self, *texts):
        return [asyncio.run(self.bot.say(self.id, text)) for text in texts][-1]

    @property
    def tracker(self):
        return asyncio.run(self.bot.agent.tracker_store.retrieve(self.id))

    def knows(self, word):
        return any(word in claim.text for claim in profile_of(self.tracker).claims())


@pytest.fixture
def user(bot, request):
    return Sender(bot, request.node.name)


def test_it_outlasts_sessions_and_servers_in_the_sql_store(keeping, tmp_path):
    from rasa.core.tracker_store import SQLTrackerStore

    one, other = (
        Sender(Bot(keeping, tracker_store=SQLTrackerStore(db=str(tmp_path / "trackers.db"))), "ada")
        for _ in range(2)
    )
    one.says(NUTS)
    other.says("hello", "/session_start")
    one.says(LEEDS, "/session_start")
    opening = other.says("/session_start")
    assert (other.knows("nuts"), other.knows("Leeds")) == (True, True)
    assert [is_edits(e["value"]) for e in opening.of_kind("slot") if e["name"] == SLOT] == [True, False]
    assert not Sender(one.bot, "bob").says("hello").error
    assert not Sender(one.bot, "bob").knows("nuts")
    assert profile_of(other.tracker).ask("The user lives in Leeds.").label == "entailed"


def test_an_expired_session_carries_it_even_where_slots_are_not_carried(user, monkeypatch):
    user.says(NUTS)
    brief = user.bot.agent.domain.session_config._replace(
        session_expiration_time=1e-9, carry_over_slots=False
    )
    monkeypatch.setattr(user.bot.agent.domain, "session_config", brief)
    assert user.says(LEEDS).of_kind("session_started")
    assert (user.knows("nuts"), user.knows("Leeds")) == (True, True)


def test_a_session_start_that_copies_the_slots_values_carries_it(user):
    from rasa.shared.core.events import SessionStarted, SlotSet

    user.says(NUTS, "/session_start", LEEDS)
    tracker = user.tracker
    copies = [SlotSet(name, value) for name, value in tracker.current_slot_values().items()]
    tracker.update_with_events([SessionStarted(), *copies], None)
    assert len(profile_of(tracker).claims()) == len(profile_of(user.tracker).claims()) >= 2


def test_back_a_fallback_a_click_and_restart(user):
    user.says(NUTS, LEEDS, "/back", "By the way, I have a dog.", "hello")
    assert [user.knows(word) for word in ("nuts", "Leeds", "dog")] == [True, False, True]
    user.says("What should I cook tonight?", "/affirm")
    assert user.knows("vegetarian")
    user.says("/restart", "hello")
    assert profile_of(user.tracker).claims() == []


def test_what_is_forgotten_is_not_in_the_next_session(user):
    user.says(NUTS, LEEDS, "Please forget that I am allergic to nuts.")
    assert (user.knows("nuts"), user.knows("Leeds")) == (False, True)
    carried = json.dumps(user.says("/session_start").slots[SLOT])
    assert ("nuts" in carried, "Leeds" in carried) == (False, True)


def test_no_secret_is_in_any_value_of_the_slot(user):
    user.says(f"{LEEDS} My card number is 4111 1111 1111 1111.", "My password is tulip77.", "/session_start")
    values = json.dumps([e["value"] for e in asyncio.run(user.bot.events(user.id)) if e.get("name") == SLOT])
    assert ("Leeds" in values, "4111 1111" in values, "tulip" in values) == (True, False, False)


def test_emptying_all_slots_spares_it(user):
    from rasa.shared.core.events import AllSlotsReset

    user.says(NUTS)
    (tracker := user.tracker).update(AllSlotsReset())
    asyncio.run(user.bot.agent.tracker_store.save(tracker))
    user.says("/session_start")
    assert user.knows("nuts")


def test_a_plan_lapses(user):
    user.says("I am flying to Dublin tomorrow.")
    profile, now = profile_of(user.tracker), datetime.now(timezone.utc)
    assert "Dublin" in profile.prompt()
    assert "Dublin" not in profile.prompt(now=now + timedelta(days=3))


def test_a_failure_spares_the_watches_and_is_made_up_for(user, caplog):
    with patch("sayso.models.writer.Answer.likeliest", side_effect=MemoryError("Leeds")):
        assert user.says(LEEDS).slots["city"] == "Leeds"
    assert "the profile stays as it was" in caplog.text
    assert "Leeds" not in caplog.text
    user.says("hello")
    assert user.knows("Leeds")


def test_without_the_option_there_is_no_writer_and_no_profile(model):
    with patch.object(Engine, "writer", new_callable=PropertyMock) as writer:
        user = Sender(Bot(model), "ada")
        assert user.says(NUTS).slots[SLOT] is None
    writer.assert_not_called()
    assert profile_of(SimpleNamespace(events=asyncio.run(user.bot.events("ada")))).claims() == []
