"""Slots as a function of the tracker's events."""

import cProfile
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation
from sayso.conversation.mirror import ActiveWatch
from sayso.conversation.spec import WatchSpec
from sayso.english.sentences.user_voice import as_the_user_says
from sayso.inference.engine import Engine
from sayso.rasa import conversation_of
from sayso.rasa.config import Config
from sayso.rasa.listening.cache import ConversationCache
from sayso.rasa.listening.listener import Listener
from sayso.rasa.tracker.history import History

DOG, NO_DOG = "I have a dog.", "I do not have a dog."
SESSION = [{"event": "session_started"}]
LISTEN = [{"event": "action", "name": "action_listen"}]
BACK = [
    {"event": "user", "text": "/back"},
    {"event": "action", "name": "action_back"},
    *[{"event": "rewind"}] * 2,
]


def config(**dog):
    watches = {"dog": {"hypothesis": "The user has a dog.", **dog}, "city": "The user lives in ?value"}
    return Config.read({"reasoner": "symbolic", "cache_size": 2, "watches": watches})


def said(text):
    return [{"event": "user", "text": text}]


def bot(text):
    return [{"event": "bot", "text": text}]


def slot(name, value, *, ours=False):
    return [
        {"event": "slot", "name": name, "value": value, "metadata": {"sayso": {"version": 1}} if ours else {}}
    ]


def values(events, text, **dog):
    return {
        name: found.value for name, found in Listener(config(**dog)).hear("a", events, text).values.items()
    }


TOLD = slot("dog", "entailed", ours=True) + said(DOG)


def test_a_threshold_holds_back_a_label_and_drops_the_one_it_overturns():
    assert values([], DOG, threshold=1)["dog"] is None
    assert values(TOLD, "hello", threshold=1)["dog"] == "entailed"
    assert values(SESSION + slot("dog", "entailed", ours=True) + LISTEN, NO_DOG, threshold=1)["dog"] is None


def test_what_happened_outlasts_a_denial_and_a_session_but_not_a_reset():
    carried = SESSION + slot("dog", "entailed", ours=True) + LISTEN
    assert values(carried, NO_DOG)["dog"] == "contradicted"
    assert values(carried, NO_DOG, ever=True)["dog"] == "entailed"
    assert values(TOLD, NO_DOG, ever=True)["dog"] == "entailed"
    assert values(TOLD + slot("dog", None), "hello", ever=True)["dog"] is None
    assert values(TOLD + LISTEN + BACK, "hello", ever=True)["dog"] is None


def test_any_wording_sets_the_slot():
    assert values([], DOG, hypothesis=["The user has a cat.", "The user has a dog."])["dog"] == "entailed"


def test_examples_correct_the_slot():
    assert values([], DOG, examples={"no": [DOG]})["dog"] is None
    assert values([], "Rex needs his walk.", examples={"yes": ["Rex needs his walk."]})["dog"] == "entailed"


def test_a_value_from_an_action_stands_until_later_turns_decide_otherwise():
    events = said("I live in Leeds.") + slot("city", "Hull")
    assert values(events, "hello")["city"] == "Hull"
    assert values(events, "I live in York.")["city"] == "York"


def test_setting_a_slot_again_to_its_value_is_not_a_reset():
    heard = Listener(config()).hear("a", TOLD + slot("dog", "entailed"), "hello")
    assert heard.values["dog"].evidence[0].quote == DOG


def test_back_undoes_a_reset():
    events = TOLD + said("thanks") + slot("dog", None)
    assert values(events, "hello")["dog"] is None
    assert values(events + BACK, "hello")["dog"] == "entailed"


def test_back_opens_the_question_again():
    asked = said("hello") + bot("Do you have a dog?")
    once = asked + said("no") + bot("Noted.") + BACK
    assert values(once, "yes")["dog"] == "entailed"
    assert values(once + said("no") + bot("Noted.") + BACK, "yes")["dog"] == "entailed"


def test_an_over_long_message_leaves_a_blank_turn():
    assert [turn.text for turn in History(said("no " * 10) + said("yes")).turns(20)] == ["", "yes"]


def test_a_value_that_a_form_refused_does_not_come_back_through_the_bots_words():
    told = slot("city", "Paris", ours=True) + said("I live in Paris.")
    emptied, asked = slot("city", None), bot("Do you live in Paris?")
    in_form = [{"event": "active_loop", "name": "form"}]
    assert values(told + emptied + asked, "yes")["city"] == "Paris"
    assert values(in_form + told + emptied + asked, "yes")["city"] is None
    assert values(in_form + told + emptied + asked, "I live in Paris.")["city"] == "Paris"


def test_an_intent_fires_again_after_back_but_not_after_a_fallback():
    listener = Listener(config(intent="pets"))
    assert listener.hear("a", [], DOG).intent == "pets"
    assert listener.hear("a", [*TOLD, {"event": "rewind"}], "hello").intent is None
    assert listener.hear("a", TOLD + BACK, DOG).intent == "pets"


def test_an_expired_session_is_ignored_even_while_the_tracker_still_holds_it():
    assert values(TOLD + SESSION + LISTEN, "hello")["dog"] is None


def test_the_cache_is_bounded_and_trusts_only_content():
    cache, since = (
        ConversationCache(2, config().options),
        {"dog": ActiveWatch(WatchSpec("The user has a dog."), 0)},
    )
    first = cache.conversation("a", [("user", DOG)], since)
    assert cache.conversation("a", [("user", DOG), ("bot", "Nice.")], since) is first
    assert (
        cache.conversation("a", [("user", "hello"), ("bot", "Nice.")], since).verdicts["dog"].label
        == "unknown"
    )
    for sender in "bcd":
        cache.conversation(sender, [], since)
    assert len(cache) == 2


def calls(function, work):
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats() if entry.code is function.__code__)


def test_a_cold_turn_reads_one_batch_and_decides_each_watch_once():
    watches = {pet: f"The user has a {pet}." for pet in ("dog", "cat", "fish")}
    events = [event for pet in watches for event in said(f"I have a {pet}.") + slot(pet, None)]

    def cold():
        listener = Listener(Config.read({"reasoner": "symbolic", "watches": watches}))
        listener.hear("a", events, "I have a dog, a cat and a fish.")

    assert calls(Conversation.extend, cold) == 1
    assert calls(Engine.decide, cold) == len(watches)


def test_a_given_value_is_not_decided_again_without_new_evidence():
    listener = Listener(config())
    events = slot("city", "Hull") + said("Hull is a fine place to live.") + said("What time is it?")
    listener.hear("a", events, "Is it raining?")
    assert calls(Engine.decide, lambda: listener.hear("a", events + said("Is it raining?"), "/greet")) == 0


def test_an_error_on_the_last_turn_of_a_session_loses_no_carried_verdict():
    failed = [slot("dog", None)[0] | {"metadata": {"sayso": {"version": 1, "error": "MemoryError"}}}]
    assert (
        values(SESSION + slot("dog", "entailed", ours=True) + failed + LISTEN, "hello")["dog"] == "entailed"
    )


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([DOG, NO_DOG, "I live in Leeds.", "yes", "/affirm"])
        | st.sampled_from([BACK, SESSION + LISTEN, slot("dog", None), bot("Do you have a dog?")])
        | st.sampled_from([slot("city", "Hull"), "I do not live in Hull."]),
        max_size=10,
    )
)
def test_a_warm_cache_hears_what_a_cold_one_does(steps):
    warm, events = Listener(config()), []
    for step in steps:
        if isinstance(step, str):
            heard, cold = warm.hear("a", events, step), Listener(config()).hear("a", events, step)
            assert [(f.value, f.evidence) for f in heard.values.values()] == [
                (f.value, f.evidence) for f in cold.values.values()
            ]
            step = [
                e for name in heard.changed for e in slot(name, heard.values[name].value, ours=True)
            ] + said(step)
        events = events + step


def test_an_action_gets_the_session_less_what_was_taken_back():
    events = said("I live in Hull.") + SESSION + said(DOG) + said("I live in Leeds. \ud83d") + BACK
    chat = conversation_of(SimpleNamespace(events=events), reasoner="symbolic")
    assert [turn.text for turn in chat.turns] == [DOG]


def test_half_a_character_is_replaced_and_the_turn_kept():
    assert values(slot("city", "Hull \ud83d"), f"{DOG} \ud83d")["dog"] == "entailed"
    chat = conversation_of(SimpleNamespace(events=said("Hi \ud83d")), reasoner="symbolic")
    assert chat.turn(0).text == "Hi \ufffd"


@pytest.mark.parametrize(
    ("reading", "typed"),
    [
        ("The user wants to cancel the user's plan.", "I want to cancel my plan."),
        ("The user is flying to Rome.", "I am flying to Rome."),
        ("The user wants the bot to call the user.", "I want you to call me."),
        ("The user's wife has a dog.", "my wife has a dog."),
    ],
)
def test_a_reading_as_the_user_would_type_it(reading, typed):
    assert as_the_user_says(reading) == typed
