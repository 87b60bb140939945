"""Trackers that the component wrote in Rasa 3.6.21 with the SQL store.

`tracker-1` has each kind of record that 0.1.0 wrote: evidence in full and cut short, a carried slot, a
reading fed to the classifier, a form's answer, a failure, metadata shared among slots, and an over-long
message. `profile-1` has a carried profile, and edits that add a claim and forget one.
"""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from sayso.conversation.spec import WatchSpec
from sayso.rasa import conversation_of, profile_of
from sayso.rasa.config import WatchConfig
from sayso.rasa.tools.bot import Bot
from sayso.rasa.tracker.history import History, SlotState

THINGS = ["cat", "bike", "boat", "piano", "garden", "car", "guitar", "laptop", "camera", "tent"]


def stored(name):
    return list(map(json.loads, (Path(__file__).parent / f"stored/{name}.jsonl").read_text().splitlines()))


@pytest.fixture
def events():
    return stored("tracker-1")


def going_on(model, events, *, is_expired=False):
    from rasa.shared.core.trackers import DialogueStateTracker

    bot = Bot(model)
    bot.agent.domain.session_config = bot.agent.domain.session_config._replace(
        session_expiration_time=1e-9 if is_expired else 0
    )
    asyncio.run(bot.agent.tracker_store.save(DialogueStateTracker.from_dict("ada", events)))
    return bot


def profile_after(bot, text):
    asyncio.run(bot.say("ada", text))
    return profile_of(SimpleNamespace(events=asyncio.run(bot.events("ada")))).prompt()


def test_every_watch_stands_where_it_stood(events):
    told = dict.fromkeys(["vegetarian", *THINGS], SlotState(last="entailed"))
    expected = told | {"city": SlotState(given="Leeds", last="Leeds"), "nut_allergy": SlotState()}
    messages = [place for place, event in enumerate(events, 1) if event["event"] == "user"]
    for stop in messages[-3:]:  # Before the failure, at it and after it.
        history = History(
            events[:stop], [WatchConfig(name, WatchSpec("The user is here.")) for name in expected]
        )
        assert {name: history.state(name) for name in expected} == expected


def test_an_action_reads_every_turn_of_the_session(events):
    chat = conversation_of(SimpleNamespace(events=events), reasoner="symbolic")
    said = [event["text"].strip() for event in events if event["event"] in ("user", "bot")]
    assert [turn.text for turn in chat.turns] == said[said.index("/session_start") + 1 :]


@pytest.mark.parametrize("is_expired", [False, True])
def test_a_bot_goes_on_from_it(model, events, is_expired):
    earlier = [event | {"timestamp": 1_700_000_000 + place} for place, event in enumerate(events)]
    bot = going_on(model, earlier, is_expired=is_expired)
    exchange = asyncio.run(bot.say("ada", "What should I cook tonight?"))
    assert bool(exchange.of_kind("session_started")) == is_expired
    assert (exchange.slots["vegetarian"], exchange.slots["city"]) == ("entailed", "Leeds")
    assert exchange.parse_data["sayso"]["changes"] == {}
    assert "tofu" in exchange.replies[0]


def test_a_profile_that_is_turned_on_begins_with_the_open_session(keeping, events):
    assert "vegetarian" in profile_after(going_on(keeping, events), "hello")


def test_a_stored_profile_opens_and_goes_on(keeping):
    known = profile_after(going_on(keeping, stored("profile-1")), "I am vegetarian.")
    assert [word in known for word in ("Leeds", "dog", "vegetarian", "nuts")] == [True, True, True, False]
