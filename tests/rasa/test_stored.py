"""A tracker of version 1, which the released component wrote in Rasa 3.6.21 with the SQL store.

It has each kind of record: evidence in full and cut short, a carried slot, a reading fed to the classifier,
a form's answer, a failure, metadata shared among slots, and an over-long message.
"""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from sayso.conversation.spec import WatchSpec
from sayso.rasa import conversation_of
from sayso.rasa.bot import Bot
from sayso.rasa.config import WatchConfig
from sayso.rasa.history import History, Standing

THINGS = ["cat", "bike", "boat", "piano", "garden", "car", "guitar", "laptop", "camera", "tent"]


@pytest.fixture
def events():
    return list(map(json.loads, (Path(__file__).parent / "stored/tracker-1.jsonl").read_text().splitlines()))


def test_every_watch_stands_where_it_stood(events):
    told = dict.fromkeys(["vegetarian", *THINGS], Standing(last="entailed"))
    expected = told | {"city": Standing(given="Leeds", last="Leeds"), "nut_allergy": Standing()}
    messages = [place for place, event in enumerate(events, 1) if event["event"] == "user"]
    for stop in messages[-3:]:  # Before the failure, at it and after it.
        history = History(
            events[:stop], [WatchConfig(name, WatchSpec("The user is here.")) for name in expected]
        )
        assert {name: history.standing(name) for name in expected} == expected


def test_an_action_reads_every_turn_of_the_session(events):
    chat = conversation_of(SimpleNamespace(events=events), reasoner="symbolic")
    said = [event["text"].strip() for event in events if event["event"] in ("user", "bot")]
    assert [turn.text for turn in chat.turns] == said[said.index("/session_start") + 1 :]


@pytest.mark.parametrize("is_expired", [False, True])
def test_a_bot_goes_on_from_it(model, events, is_expired):
    from rasa.shared.core.trackers import DialogueStateTracker

    bot = Bot(model)
    bot.agent.domain.session_config = bot.agent.domain.session_config._replace(
        session_expiration_time=1e-9 if is_expired else 0
    )
    earlier = [event | {"timestamp": 1_700_000_000 + place} for place, event in enumerate(events)]
    asyncio.run(bot.agent.tracker_store.save(DialogueStateTracker.from_dict("ada", earlier)))
    exchange = asyncio.run(bot.say("ada", "What should I cook tonight?"))
    assert bool(exchange.of_kind("session_started")) == is_expired
    assert (exchange.slots["vegetarian"], exchange.slots["city"]) == ("entailed", "Leeds")
    assert exchange.parse_data["sayso"]["changes"] == {}
    assert "tofu" in exchange.replies[0]
