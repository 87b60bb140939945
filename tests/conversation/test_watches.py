import json
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError, SaysoWarning

CANCEL = "The user wants to cancel the subscription."
WATCHES = {"cancel": CANCEL, "cat": "The user has a cat.", "home": "The user lives in Bergen."}
TURNS = [
    ("bot", "Do you have a cat?"),
    ("bot", "Shall I cancel your subscription?"),
    ("bot", "Anything else, Ana?"),
    ("user", "yes"),
    ("user", "nope"),
    ("user", ""),
    ("user", "I live in Bergen. My sister has a cat"),
    ("user", "no wait, Turku"),
    ("Ana", "me too"),
]


def test_a_change_is_reported_once(talk):
    chat, seen = talk("bot: Hello!"), []
    chat.watch("cancel", CANCEL, on_change=seen.append)
    turn = chat.add("user", "I want to cancel my subscription.")
    assert not chat.add("bot", "One moment.").changes
    assert seen == turn.changes
    assert [(c.name, c.before, c.verdict.label) for c in seen] == [("cancel", "unknown", "entailed")]


def test_a_decided_watch_fires_when_registered(talk):
    seen = []
    talk("user: I want to cancel my subscription.").watch("cancel", CANCEL, on_change=seen.append)
    assert [change.verdict.label for change in seen] == ["entailed"]


def test_a_threshold_holds_back_the_change_but_not_the_verdict(talk):
    chat = talk()
    chat.watch("cancel", CANCEL, threshold=1)
    assert not chat.add("user", "I want to cancel my subscription.").changes
    assert chat.verdicts["cancel"].label == "entailed"


def test_after_a_reset_only_later_turns_count_even_once_stored(talk):
    chat = talk("user: I want to cancel my subscription.")
    chat.watch("cancel", CANCEL)
    chat.reset("cancel")
    chat = Conversation.from_dict(json.loads(json.dumps(chat.to_dict())))
    assert not chat.add("bot", "I have noted that. Anything else?").changes
    assert chat.verdicts["cancel"].label == "unknown"
    assert chat.add("user", "Please cancel my subscription now.").changes


def test_a_stored_watch_does_not_fire_again_and_keeps_its_threshold(talk):
    chat, seen = talk("user: I want to cancel my subscription."), []
    chat.watch("cancel", CANCEL, threshold=0.7)
    chat = Conversation.from_dict(chat.to_dict())
    chat.watch("cancel", CANCEL, on_change=seen.append)
    chat.add("bot", "One moment.")
    assert (seen, chat.to_dict()["watches"][0]["threshold"]) == ([], 0.7)


def test_a_change_that_was_never_reported_survives_restoring(talk):
    chat, seen = talk("user: I want to cancel my subscription."), []
    stored = {**chat.to_dict(), "watches": [{"name": "cancel", "hypothesis": CANCEL, "reported": "unknown"}]}
    Conversation.from_dict(stored).watch("cancel", CANCEL, on_change=seen.append)
    assert [change.verdict.label for change in seen] == ["entailed"]


def test_a_threshold_does_not_keep_a_withdrawn_alert(talk):
    chat = talk("user: I want to cancel my subscription.")
    chat.watch("cancel", CANCEL, threshold=1, reported="entailed")
    (change,) = chat.add("user", "Actually, I don't want to cancel it after all.").changes
    assert (change.before, change.verdict.label) == ("entailed", "unknown")
    assert chat.to_dict()["watches"][0]["reported"] == "unknown"


def test_changes_that_a_callback_causes_arrive_in_order(talk):
    chat, seen = talk(), []

    def withdraw(change):
        if change.verdict.label == "entailed":
            chat.add("user", "Actually, I don't want to cancel it after all.")

    chat.watch("first", CANCEL, on_change=withdraw)
    chat.watch("second", CANCEL, on_change=lambda change: seen.append(change.verdict.label))
    chat.add("user", "I want to cancel my subscription.")
    assert seen == ["entailed", "contradicted"]


def test_forgetting_a_withdrawal_raises_no_alert_then_or_later(talk):
    chat = talk("user: I want to cancel my subscription.", "user: Actually, I don't want to cancel it.")
    chat.watch("cancel", CANCEL)
    assert [change.verdict.label for change in chat.forget(1)] == ["unknown"]
    chat = Conversation.from_dict(chat.to_dict())
    assert (chat.add("bot", "Anything else?").changes, chat.since("cancel")) == ([], 2)
    assert chat.add("user", "Please cancel my subscription now.").changes


def test_unwatch(talk):
    chat = talk()
    chat.watch("cancel", CANCEL)
    chat.unwatch("cancel")
    assert chat.verdicts == {}
    with pytest.raises(SaysoError, match="no watch 'cancel'"):
        chat.reset("cancel")


def test_a_failing_callback_loses_nothing_and_logs_no_words(talk, caplog):
    def fail(change):
        raise ValueError(change.verdict.evidence[0].quote)

    chat, seen = talk(), []
    chat.watch("first", CANCEL, on_change=fail)
    chat.watch("second", CANCEL, on_change=seen.append)
    assert len(chat.add("user", "I want to cancel my subscription.").changes) == 2
    assert len(seen) == len(chat.turns) == 1
    assert "ValueError" in caplog.text
    assert "subscription" not in caplog.text


@pytest.mark.parametrize(
    ("hypothesis", "advice"),
    [
        ("The user is retired and owns a boat.", "two claims"),
        ("I want a refund.", "names nobody"),
        ("The doctor wants a refund.", "the speakers are"),
    ],
)
def test_a_doubtful_watch_gets_a_warning(talk, hypothesis, advice):
    with pytest.warns(SaysoWarning, match=advice):
        talk("bot: Hello!", "user: Hi.").watch("doubtful", hypothesis)


@pytest.mark.parametrize("hypothesis", [CANCEL, "The parcel is late.", "The user likes salt and vinegar."])
@pytest.mark.parametrize("lines", [(), ("bot: Hello!", "user: Hi.")])
def test_a_sound_watch_gets_none(talk, hypothesis, lines):
    with warnings.catch_warnings():
        warnings.simplefilter("error", SaysoWarning)
        assert talk(*lines).watch("sound", hypothesis).label == "unknown"


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TURNS), min_size=3, max_size=8))
def test_a_watch_is_a_fresh_ask_on_a_replayed_copy(turns):
    chat = Conversation()
    for name, hypothesis in WATCHES.items():
        chat.watch(name, hypothesis)
    for turn in turns:
        chat.add(*turn)
        copy = Conversation.from_dict({**chat.to_dict(), "watches": []})
        for name, kept in chat.verdicts.items():
            fresh = copy.ask(WATCHES[name])
            assert (kept.label, kept.evidence) == (fresh.label, fresh.evidence)
            assert kept.probabilities == pytest.approx(fresh.probabilities, abs=0.001)


def test_a_turn_that_leaves_the_evidence_alone_recomputes_nothing(talk, small_talk):
    chat = talk("user: I have a cat.")
    chat.extend(small_talk[:20])
    before = chat.watch("cat", WATCHES["cat"])
    chat.add("user", "When do you open on Sunday?")
    assert chat.verdicts["cat"] is before


def test_a_false_lead_is_read_once_however_the_dialogue_goes_on(talk):
    chat = talk("bot: Hello.", "user: Find me a dentist.")
    before = chat.watch("asthma", "The user has asthma.")
    assert before.label == "unknown" and "cross_encoder" in str(before.proof)
    chat.add("bot", "In which town?")
    chat.add("user", "Leeds")
    assert chat.verdicts["asthma"] is before
    assert chat.add("user", "I am asthmatic, by the way.").changes[0].verdict.label == "entailed"
