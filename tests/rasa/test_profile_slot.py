"""The profile as a function of the tracker's events. Rasa is not needed."""

import json
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import SaysoError
from sayso.rasa import profile_of
from sayso.rasa.config import Config
from sayso.rasa.listening.listener import Listener
from sayso.rasa.tracker.profile_slot import SLOT, edited, edits_between

from .test_listener import BACK, LISTEN

DOG, LEEDS = "I have a dog.", "I live in Leeds."
JSON = st.recursive(
    st.none() | st.integers() | st.text('ab,"é', max_size=60),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("xy"), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(JSON, JSON, JSON)
def test_edits_lead_from_any_value_to_any_other(first, second, third):
    stored = json.loads(json.dumps([edits_between(first, second), edits_between(second, third)]))
    assert edited(first, stored) == third


def test_edits_of_a_lost_value_are_passed_over():
    assert edited(["a"], [edits_between(["a", "b"], ["b"]), edits_between(["a"], ["c"])]) == ["c"]


def test_edits_of_a_newer_version_are_refused():
    with pytest.raises(SaysoError, match="version 2"):
        edited(None, [edits_between(None, []) | {"version": 2}])


class Tracker:
    """Its events are those that the component and Rasa would add."""

    def __init__(self, **options):
        self._config = Config.read({"reasoner": "symbolic", "profile": True, **options})
        self._listener, self._clock = Listener(self._config), count(1_700_000_000)
        self.events = []
        self.add({"event": "session_started"})

    def add(self, *events):
        self.events += [event | {"timestamp": next(self._clock)} for event in events]

    def set(self, value):
        self.add({"event": "slot", "name": SLOT, "value": value})

    def says(self, *texts, cold=False):
        for text in texts:
            now, listener = next(self._clock), Listener(self._config) if cold else self._listener
            edits = listener.hear("a", self.events, text, now).profile_edits()
            self.events.append({"event": "slot", "name": SLOT, "value": edits, "timestamp": now})
            self.add({"event": "user", "text": text}, {"event": "bot", "text": "Noted."})
        return self.claims

    @property
    def claims(self):
        return [claim.text for claim in profile_of(SimpleNamespace(events=self.events)).claims()]


def test_a_turn_that_tells_nothing_stores_little_however_large_the_profile():
    tracker = Tracker()
    tracker.says(*(f"I have a {thing}." for thing in ("dog", "boat", "piano", "tent")), *["hello"] * 12)
    assert len(json.dumps(profile_of(tracker).to_dict())) > 1_200
    assert len(json.dumps(tracker.events[-3]["value"])) < 130


def test_back_takes_a_claim_back_and_a_fallback_does_not():
    tracker = Tracker()
    tracker.says(DOG, LEEDS)
    tracker.add(*BACK)
    assert tracker.claims == ["The user has a dog."]
    tracker.says("I live in York.")
    tracker.add(*LISTEN, {"event": "rewind"})
    assert tracker.says("hello") == ["The user has a dog.", "The user lives in York."]


def test_what_an_action_forgets_or_clears_is_not_read_again():
    tracker = Tracker()
    tracker.says(DOG, LEEDS)
    profile = profile_of(tracker)
    profile.forget("The user has a dog.")
    tracker.set(profile.to_dict())
    assert tracker.says("hello", cold=True) == ["The user lives in Leeds."]
    tracker.set(None)
    assert tracker.claims == []
    assert tracker.says("I have a boat.", "hello", cold=True) == ["The user has a boat."]


def test_an_action_that_sets_the_slot_to_the_value_it_has_changes_nothing():
    tracker = Tracker()
    tracker.says(DOG)
    tracker.set(tracker.events[-3]["value"])
    assert tracker.says(LEEDS, "hello") == ["The user has a dog.", "The user lives in Leeds."]


def test_it_survives_a_store_that_makes_each_number_a_short_float():
    """As Rasa's store for DynamoDB does."""
    tracker = Tracker()
    tracker.says(DOG)
    tracker.set(profile_of(tracker).to_dict())
    tracker.says(LEEDS)
    tracker.events = json.loads(
        json.dumps(tracker.events), parse_int=float, parse_float=lambda number: round(float(number), 9)
    )
    assert tracker.claims == ["The user has a dog.", "The user lives in Leeds."]


def test_a_full_profile_keeps_the_newest_and_never_reads_the_rest_again():
    tracker = Tracker(profile_bytes=1_000)
    claims = tracker.says(*(f"I have a {thing}." for thing in ("dog", "boat", "piano", "tent")), "hello")
    assert claims == ["The user has a piano.", "The user has a tent."]
    assert len(json.dumps(profile_of(tracker).to_dict())) <= 1_000 + 4 * 10


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([DOG, LEEDS, "I do not have a dog.", "/greet", "", BACK]), max_size=7))
def test_a_cold_replica_keeps_what_a_warm_one_does(steps):
    warm, cold = Tracker(), Tracker()
    for step in steps:
        for tracker in (warm, cold):
            tracker.says(step, cold=tracker is cold) if isinstance(step, str) else tracker.add(*step)
    assert warm.events == cold.events
