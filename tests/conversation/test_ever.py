"""Watches for what happened, and watches with several wordings."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError

CANCEL = "The user wants to cancel the order."
CAT, DOG = "The user has a cat.", "The user has a dog."
TURNS = [
    ("bot", "How can I help?"),
    ("user", "I want to cancel my order."),
    ("user", "Actually, I don't want to cancel my order."),
]


def stored(chat):
    return Conversation.from_dict(json.loads(json.dumps(chat.to_dict())))


def test_what_happened_stays_with_its_evidence_until_a_reset():
    chat, seen = Conversation(), []
    chat.watch("ever", CANCEL, ever=True, on_change=seen.append)
    chat.watch("now", CANCEL)
    for turn in TURNS:
        chat.add(*turn)
    assert chat.verdicts["now"].label == "contradicted"
    assert [change.verdict.label for change in seen] == ["entailed"]
    assert chat.verdicts["ever"].evidence[0].turn == 1
    chat.reset("ever")
    assert chat.verdicts["ever"].label == "unknown"
    assert chat.add("user", "Please cancel my order after all.").changes[0].name == "ever"


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*TURNS, ("Ana", "me too"), ("user", "")]), min_size=1, max_size=5))
def test_it_depends_on_the_turns_alone(turns):
    live, late = Conversation(), Conversation()
    live.watch("cancel", CANCEL, ever=True)
    for turn in turns:
        live.add(*turn)
    late.extend(turns)
    late.watch("cancel", CANCEL, ever=True)
    assert live.verdicts == late.verdicts == stored(live).verdicts


def test_what_was_not_sure_enough_does_not_stay():
    chat = Conversation()
    chat.extend(TURNS)
    assert chat.watch("cancel", CANCEL, ever=True, threshold=1).label == "contradicted"
    assert chat.watch("cancel", CANCEL, threshold=0.5).label == "entailed"


def test_it_lapses_when_its_turn_is_forgotten():
    chat = Conversation()
    chat.watch("cancel", CANCEL, ever=True)
    chat.extend(TURNS)
    assert [change.before for change in chat.forget(1)] == ["entailed"]
    assert chat.verdicts["cancel"].label != "entailed"
    assert TURNS[1][1] not in str(chat.verdicts["cancel"].to_dict())


@pytest.mark.parametrize(
    ("said", "label", "wording"),
    [
        ("I have a dog.", "entailed", DOG),
        ("I have no dog, but I have a cat.", "entailed", CAT),
        ("I don't have a cat.", "unknown", DOG),
    ],
)
def test_any_wording_fires_and_one_denial_contradicts_nothing(talk, said, label, wording):
    verdict = talk(f"user: {said}").watch("pet", [CAT, DOG])
    assert (verdict.label, verdict.hypothesis) == (label, wording)


def test_denying_every_wording_contradicts(talk):
    chat = talk("user: I don't have a cat, and I don't have a dog.")
    assert chat.watch("pet", [CAT, DOG]).label == "contradicted"


def test_each_wording_is_checked():
    with pytest.raises(SaysoError, match="question that yes or no cannot answer"):
        Conversation().watch("pet", [CAT, "Which pet does the user have?"])


@pytest.mark.parametrize(
    ("definition", "version"),
    [
        ({"hypothesis": [CAT], "threshold": 0.9, "ever": False, "examples": {}}, 1),
        ({"hypothesis": [CAT, DOG]}, 2),
        ({"hypothesis": CAT, "ever": True}, 2),
        ({"hypothesis": CAT, "examples": {"no": ["I like cats."]}}, 2),
    ],
)
def test_only_what_an_old_release_would_lose_raises_the_version(definition, version):
    chat = Conversation()
    chat.watch("pet", **definition)
    assert chat.to_dict()["version"] == version
    assert stored(chat).to_dict() == chat.to_dict()


def test_naming_a_watch_again_keeps_what_is_not_given():
    chat = Conversation()
    chat.watch("pet", [CAT, DOG], threshold=0.8, ever=True, examples={"no": ["I like cats."]})
    again = stored(chat)
    again.watch("pet", [CAT, DOG], on_change=print)
    assert again.to_dict() == chat.to_dict()
    again.watch("pet", [CAT, DOG], ever=False, examples={})
    (watch,) = again.to_dict()["watches"]
    assert (watch["threshold"], watch["ever"], watch["examples"]) == (0.8, False, {"yes": [], "no": []})
