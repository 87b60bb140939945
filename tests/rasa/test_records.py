"""What a turn stores, however much happens in it."""

import json
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.rasa.config import WatchConfig
from sayso.rasa.listening import records
from sayso.rasa.listening.listener import MessageResult, SlotValue
from sayso.rasa.tracker.history import History, SlotState
from sayso.results import Evidence

from .harness import bytes_by_turn

NAMES = [f"watch_{number}" for number in range(20)]
IDS = {"model_id": "f" * 32, "assistant_id": "20270102-091904-local-constraint"}

SCORES = {f"key{number:05}": "AAAAAAAA" for number in range(100)}


@cache
def utterances():
    return Conversation(reasoner="symbolic").add("user", f"I like {'very ' * 40}hot tea. " * 4).utterances


def heard(changed, text="I do.", full_text=None):
    finding = SlotValue("entailed", 0.98765, [Evidence(149, "user", text, text)] * 4)
    return MessageResult(dict.fromkeys(NAMES, finding), changed, utterances(), False, None, full_text, SCORES)


def events_of(record):
    slots = [{"event": "slot", "timestamp": 1798888230.1234567, **slot} for slot in record.slots]
    message = {"event": "user", "text": "hello", "parse_data": {"sayso": record.parse_data}}
    return json.loads(json.dumps([*slots, message]))


def standings(events):
    history = History(events, [WatchConfig(name, WatchSpec("The user is here.")) for name in NAMES])
    return [history.state(name) for name in NAMES]


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 20), st.booleans(), st.text(max_size=30), st.sampled_from([1, 200]))
def test_any_turn_fits_and_reads_back(count, is_shadow, words, repeats):
    changed, text = NAMES[:count], words * repeats
    events = events_of(records.of_turn(heard(changed, text, text), [] if is_shadow else changed, IDS))
    assert max(bytes_by_turn(events)) <= 2_000
    assert standings(events) == [SlotState(last="entailed")] * count + [SlotState()] * (20 - count)


def test_scores_fill_the_room_that_is_left_and_read_back():
    kept = History(events_of(records.of_turn(heard([]), [], IDS))).scores
    assert 10 < len(kept) < len(SCORES)
    assert kept.items() <= SCORES.items()


def test_every_slot_of_a_busy_turn_keeps_a_quote():
    record = records.of_turn(heard(NAMES[:7], "I do. " * 50), NAMES[:7], IDS)
    assert all(slot["metadata"]["sayso"]["evidence"][0]["quote"][:5] == "I do." for slot in record.slots)


def test_a_large_value_from_an_action_is_not_stored_again_on_every_turn():
    quiet = heard([])
    quiet.values["watch_0"] = SlotValue({"orders": ["a box"] * 1_000})
    assert max(bytes_by_turn(events_of(records.of_turn(quiet, [], IDS)))) <= 2_000


def test_a_failure_fits_and_resets_nothing():
    told = events_of(records.of_turn(heard(NAMES), NAMES, IDS))
    failed = events_of(records.of_failure(MemoryError(), NAMES, IDS))
    assert max(bytes_by_turn(failed)) <= 2_000
    assert standings(told + failed) == standings(told)
