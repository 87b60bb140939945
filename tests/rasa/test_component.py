"""The component's options and failures, in real Rasa bots trained and run in this process."""

import asyncio
import json
import re
import shutil
import sys
import tarfile
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from itertools import takewhile
from unittest.mock import patch

import pytest

from sayso.errors import SaysoWarning
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.shipped import WEIGHTS
from sayso.rasa.tools.bot import Bot
from sayso.settings import settings

from .harness import bytes_by_turn, train

pytestmark = pytest.mark.usefixtures("with_rasa")

DINNER = "What should I cook tonight?"
CANCEL = "I want to cancel my subscription."
THINGS = ["cat", "bike", "boat", "piano", "garden", "car", "guitar", "laptop"]
THINGS += ["camera", "tent", "horse", "kayak", "drone", "violin", "parrot"]


def talk(bot, *texts):
    return [asyncio.run(bot.say("someone", text)) for text in texts][-1]


def broken_parser():
    return patch.object(settings, "pipeline", "a_parser_that_is_not_there")


@pytest.fixture(scope="module")
def busy_model(with_rasa, tmp_path_factory):
    """Twenty watches, with Sayso first in the pipeline."""
    watches = {thing: {"hypothesis": f"The user has a {thing}."} for thing in THINGS}
    watches["cat"]["intent"] = "greet"
    return train(tmp_path_factory.mktemp("busy"), first=True, feed_reading=True, more_watches=watches)


def test_an_internal_error_keeps_the_turn_and_leaves_no_stale_verdict(model, caplog):
    bot = Bot(model)
    assert talk(bot, "I am vegetarian.").slots["vegetarian"] == "entailed"
    with broken_parser():
        failed = talk(bot, "Hello there, I live in Zanzibar.")
    assert failed.replies
    assert failed.slots["vegetarian"] is None
    assert failed.parse_data["sayso"] == {"version": 1, "error": "SaysoError"}
    assert "could not read" in caplog.text
    assert "Zanzibar" not in caplog.text
    later = talk(bot, "hello")
    assert (later.slots["vegetarian"], later.slots["city"]) == ("entailed", "Zanzibar")
    assert "vegetarian" not in later.parse_data["sayso"]["changes"]


def test_a_cold_replica_runs_the_reader_only_on_what_is_new(model):
    def read_by(bot, *texts):
        with patch.object(CrossEncoder, "_run", autospec=True, side_effect=CrossEncoder._run) as run:
            verdicts = talk(bot, *texts).parse_data["sayso"]["verdicts"]
        return {(call.args[0], *call.args[1]) for call in run.call_args_list}, verdicts

    warm = Bot(model)
    # A short conversation is read whole, so each turn would change all the evidence.
    before, told = read_by(warm, "I am vegetarian.", "I live in Leeds.", *["hello"] * 6)
    after, again = read_by(Bot(model, tracker_store=warm.agent.tracker_store), "thanks")
    assert before
    assert before.isdisjoint(after)
    assert again == told != {}


def test_loading_caps_the_threads(model):
    with patch.object(settings, "threads", 3):
        Bot(model)
        assert settings.threads == 1


def test_an_exchange_after_a_restart_has_only_its_own_events(model):
    assert talk(Bot(model), "hello", "hello", "/restart", "thanks").actions == ["utter_welcome"]


def test_sessions_in_the_sql_store(model, tmp_path):
    from rasa.core.tracker_store import SQLTrackerStore

    bot = Bot(model, tracker_store=SQLTrackerStore(db=str(tmp_path / "trackers.db")))
    assert talk(bot, "I am vegetarian.", "/session_start", "hello").slots["vegetarian"] == "entailed"
    assert talk(bot, "/restart", "hello").slots["vegetarian"] is None


def test_shadow_mode_records_and_changes_nothing(tmp_path):
    shadowed = Bot(train(tmp_path / "shadow", shadow=True, feed_reading=True, first=True))
    plain = Bot(train(tmp_path / "plain", plain=True))
    heard = []
    for text in ("I am vegetarian.", "/leave_note", CANCEL, DINNER, "yes"):
        with_it, without = talk(shadowed, text), talk(plain, text)
        assert (with_it.intent, with_it.replies, with_it.slots) == (
            without.intent,
            without.replies,
            without.slots,
        )
        heard.append(with_it.parse_data.get("sayso"))
    assert heard[0]["changes"]["vegetarian"] == heard[-1]["verdicts"]["vegetarian"] == "entailed"
    assert "vegetarian" not in heard[-1]["changes"]


def test_a_click_is_tested_by_its_verdicts_at_the_time(model):
    clicked = talk(Bot(model), CANCEL, "/affirm")
    assert "utter_cancelled" in clicked.actions
    assert clicked.verdicts["wants_to_cancel"] == "entailed"


def test_a_turn_stores_at_most_two_kilobytes_with_twenty_watches(busy_model):
    bot, facts = Bot(busy_model), " ".join(f"I have a {thing}." for thing in THINGS)
    told = talk(bot, "/leave_note", f"I am vegetarian. I live in Leeds. {facts} I like {'🍜' * 99}").slots
    assert sum(told[thing] == "entailed" for thing in THINGS) >= 12
    with broken_parser():
        assert not any(talk(bot, "hello").slots[thing] for thing in THINGS)
    talk(bot, "hello")
    quiet = talk(bot, "hello")
    assert not quiet.of_kind("slot")
    assert max(bytes_by_turn(asyncio.run(bot.events("someone")))) <= 2_000
    ours = [event for event in carried(talk(bot, "/session_start")) if event["name"] in quiet.verdicts]
    assert len(json.dumps(ours)) <= 2_000
    later = talk(bot, "hello")
    assert all(told[thing] == quiet.slots[thing] == later.slots[thing] for thing in THINGS)


def test_first_in_the_pipeline_it_feeds_readings_and_still_decides_the_intent(busy_model):
    bot = Bot(busy_model)
    answer = talk(bot, DINNER, "yes")
    assert (answer.parse_data["sayso"]["classified"], answer.intent) == ("I am vegetarian.", "inform")
    assert answer.parse_data["text"] == "yes"
    assert talk(bot, "/restart", DINNER, "no").intent == "deny"
    assert talk(bot, "I have a cat.").actions == ["utter_greet"]


def test_an_nlu_only_model(tmp_path):
    parsed = asyncio.run(Bot(train(tmp_path, nlu_only=True)).agent.parse_message("I am vegetarian."))
    assert json.loads(json.dumps(parsed["sayso"]))["verdicts"]["vegetarian"] == "entailed"


def test_patterns_and_models_travel_with_the_rasa_model(tmp_path):
    (own := tmp_path / "own" / "models").mkdir(parents=True)
    shutil.copy(WEIGHTS / "combiner-symbolic.json", own)
    patterns = own.parent / "patterns.yml"

    def trained(conclusion):
        rule = {"if": "X owns a poodle", "then": conclusion, "probability": 0.99}
        patterns.write_text(json.dumps({"version": 1, "patterns": [rule]}))
        files = {"patterns": str(patterns), "models": str(own)}
        return train(
            tmp_path, reasoner="symbolic", more_watches={"gold": "The user needs a groomer."}, **files
        )

    trained("X needs a lead")
    model = trained("X needs a groomer")  # Only the file has changed, and Rasa's cache must not hide that.
    shutil.rmtree(own.parent)
    assert talk(Bot(model), "I own a poodle.").slots["gold"] == "entailed"
    with tarfile.open(model) as packed:
        assert any(name.endswith("combiner-symbolic.json") for name in packed.getnames())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shaddow": True}, "`shaddow` is not a known key. Did you mean `shadow`?"),
        ({"patterns": "nowhere.yml"}, "nowhere.yml"),
        (
            {"more_watches": {"wish": "What does the user want?"}},
            "`watches.wish`: The hypothesis is a question",
        ),
    ],
)
def test_bad_configuration_fails_at_training(tmp_path, options, message):
    from rasa.shared.exceptions import InvalidConfigException

    with pytest.raises(InvalidConfigException) as raised:
        train(tmp_path, **options)
    assert message in str(raised.value)


def test_a_bot_that_was_trained_with_any_wording_still_runs(tmp_path):
    with patch("sayso.rasa.config.check_hypothesis"):
        model = train(tmp_path, more_watches={"wish": "What does the user want?", "half": "The user wants"})
    exchange = talk(Bot(model), "hello", "I am vegetarian.")
    assert (exchange.error, exchange.slots["vegetarian"]) == (None, "entailed")


def test_a_trained_bot_keeps_a_watchs_wordings_examples_and_ever(tmp_path):
    examples = {"yes": [[{"bot": "Anything else?"}, {"user": "Tibbles needs her worming tablets."}]]}
    wordings = ["The user has a parrot.", "The user has a cat."]
    bot = Bot(
        train(tmp_path, more_watches={"pet": {"hypothesis": wordings, "ever": True, "examples": examples}})
    )
    assert (
        talk(bot, "Tibbles needs her worming tablets.", "I have no cat and no parrot.").slots["pet"]
        == "entailed"
    )


def test_the_customer_is_the_user_and_the_agent_the_bot(tmp_path, recwarn):
    watches = {"cat": "The customer has a cat.", "asked": "The agent can suggest a dinner."}
    slots = talk(Bot(train(tmp_path, more_watches=watches)), "hello", "I have a cat.").slots
    assert (slots["cat"], slots["asked"]) == ("entailed", "entailed")
    assert not [warning for warning in recwarn if warning.category is SaysoWarning]


def carried(exchange):
    """The events with which a new session opens."""
    events = exchange.events[exchange.events.index(*exchange.of_kind("session_started")) + 1 :]
    return list(takewhile(lambda event: event["event"] == "slot", events))


def test_a_new_session_carries_each_slot_once_and_no_words(model):
    bot = Bot(model)
    talk(
        bot, "I live in Leeds.", "I am vegetarian.", "Sorry, I live in York, not Leeds.", "/leave_note", "hi"
    )
    for _ in range(2):
        opening = talk(bot, "/session_start")
        ours = [(e["name"], e["value"]) for e in carried(opening) if e["name"] in ("city", "vegetarian")]
        assert sorted(ours) == [("city", "York"), ("vegetarian", "entailed")]
        assert not re.search("Leeds|I live|I am", json.dumps(carried(opening)))
        assert opening.slots["note"] == "hi"


def test_a_new_session_carries_what_an_action_set_and_not_what_it_cleared(model):
    from rasa.shared.core.events import AllSlotsReset, SlotSet

    bot = Bot(model)
    talk(bot, "I am vegetarian. I live in Leeds. I have a dog.")
    tracker = asyncio.run(bot.agent.tracker_store.retrieve("someone"))
    tracker.update_with_events([AllSlotsReset(), SlotSet("has_dog", "entailed")], None)
    asyncio.run(bot.agent.tracker_store.save(tracker))
    slots = talk(bot, "/session_start", "hello").slots
    assert (slots["vegetarian"], slots["city"], slots["has_dog"]) == (None, None, "entailed")


def test_a_message_with_no_tracker_is_read_alone(model, caplog):
    """Rasa Pro runs the graph so for `/model/parse`."""
    from rasa.core.channels import UserMessage

    parsed = Bot(model).agent.processor._parse_message_with_graph(UserMessage("I am vegetarian."), None)
    assert parsed["sayso"]["verdicts"]["vegetarian"] == "entailed"
    assert "has no slot" not in caplog.text


def test_beside_an_anonymiser_slots_hold_no_words(model, monkeypatch):
    monkeypatch.setitem(sys.modules, "rasa.privacy", module_from_spec(ModuleSpec("rasa.privacy", None)))
    (slot,) = talk(Bot(model), "I am vegetarian.").of_kind("slot")
    assert slot["metadata"]["sayso"]["evidence"] == [{"turn": 0}]
