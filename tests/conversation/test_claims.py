import gc
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError
from sayso.discourse.state import Proposition
from sayso.english.syntax import Token
from sayso.inference.hypothesis import Hypothesis
from sayso.models.parser import pipeline

STORY = ("user: I own a canoe.", "bot: Do you want a refund?", "user: yes please", "user: I sold the canoe.")


def test_the_profile_holds_what_ask_confirms(talk):
    chat = talk(*STORY)
    claims = {claim.text: claim for claim in chat.profile("user")}
    assert set(claims) == {"The user wants a refund.", "The user sold the canoe."}
    refund = claims["The user wants a refund."]
    assert (refund.kind, refund.since, refund.until) == ("desire", 2, None)
    assert refund.evidence[0].quote == "yes please"
    assert {chat.ask(text).label for text in claims} == {"entailed"}


def test_history_says_which_turn_ended_a_claim(talk):
    first = talk(*STORY, "bot: Thanks.").profile("The user", history=True)[0]
    assert (first.text, first.since, first.until) == ("The user owns a canoe.", 0, 3)


def test_claims_are_announced_as_they_begin_and_end(talk):
    chat, seen = talk(), []
    chat.on_claim(seen.append)
    for line in STORY:
        chat.add(*line.split(": "))
    owning = [(claim.speaker, claim.until) for claim in seen if claim.text == "The user owns a canoe."]
    assert owning == [("user", None), ("user", 3)]
    chat.forget(2)
    assert (seen[-1].text, seen[-1].until, seen[-1].evidence) == ("The user wants a refund.", 2, [])


@pytest.mark.parametrize(
    ("reply", "claimed"),
    [
        ("I take my van to work every day", {"The user drives."}),
        ("I never got a licence", {"The user does not drive."}),
        ("I have a cat", set()),
    ],
)
def test_an_indirect_answer_is_claimed_only_as_ask_takes_it(talk, reply, claimed):
    claims = [c for c in talk("bot: Do you drive?", f"user: {reply}").profile("user") if "drive" in c.text]
    assert {claim.text for claim in claims} == claimed
    assert all((claim.since, claim.evidence[0].quote) == (1, reply) for claim in claims)


def test_a_claim_that_is_made_again_begins_again(talk):
    chat = talk("user: I am vegan.", "user: I am vegan.", "user: I am not vegan.", "user: I am vegan.")
    claims = chat.profile("user", history=True)
    assert [(c.since, c.until) for c in claims if c.text == "The user is vegan."] == [(0, 2), (3, None)]


def test_what_only_the_other_party_claims_is_not_in_a_profile(talk):
    assert talk("user: hi", "bot: You are a student.", "user: uh-huh").profile("user") == []


LINES = [
    *STORY,
    "bot: Do you have a boat?",
    "user: just kidding",
    "user: I don't own a canoe.",
    "user: cancel my order",
    "agent: Your order has shipped.",
]


@settings(max_examples=6, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(LINES), min_size=3, max_size=6))
def test_a_profile_does_not_depend_on_when_it_was_asked_for(lines):
    turns = [line.split(": ") for line in lines]
    live, replayed = Conversation(), Conversation()
    live.on_claim(lambda claim: None)
    for turn in turns:
        live.add(*turn)
        live.profile("user", history=True)
    replayed.extend(turns)
    first, second = (
        [(c.text, c.since, c.until) for c in chat.profile("user", history=True)] for chat in (live, replayed)
    )
    assert first == second
    assert all(live.ask(text).label == "entailed" for text, _, until in first if until is None)


def test_a_listener_is_renamed_once_they_speak(talk):
    chat = talk("user: Please cancel my order.")
    assert "the bot" in chat.profile("user")[0].text
    chat.add("agent", "Hello.")
    assert [claim.text for claim in chat.profile("user")] == [
        "The user wants the agent to cancel the user's order."
    ]


def test_the_feed_finds_the_one_claim_that_a_turn_ends_among_many(talk):
    owned = ("piano", "tent", "canoe", "drone", "kiln", "sledge", "loom", "telescope")
    chat, seen = talk(*(f"user: I own a {thing}." for thing in owned)), []
    chat.on_claim(seen.append)
    chat.add("user", "I sold the canoe.")
    assert [(c.text, c.until) for c in seen] == [
        ("The user owns a canoe.", 8),
        ("The user sold the canoe.", None),
    ]


def test_find_drops_a_value_that_was_overtaken(talk):
    chat = talk("user: I live in Bergen.", "bot: Noted.", "user: I live in Turku now.")
    assert [match.bindings for match in chat.find("The user lives in ?place")] == [{"place": "Turku"}]
    with pytest.raises(SaysoError, match="no variable"):
        chat.find("The user lives in Turku?")


def test_a_forgotten_turn_leaves_no_trace(talk):
    secret = "".join(reversed("nillivrazQ"))
    chat = talk("bot: Which medicine do you take?", f"user: I take {secret}.", "user: I have a cat.")
    chat.watch("medicine", "The user takes medicine.")
    assert secret in str(chat.profile("user"))
    assert [change.verdict.label for change in chat.forget(1)] == ["unknown"]
    assert [turn.text for turn in chat.turns][1:] == ["", "I have a cat."]
    shown = json.dumps(chat.to_dict()), chat.verdicts, chat.profile("user", history=True), chat.clauses
    assert secret not in str(shown)
    assert secret not in pipeline().vocab.strings
    gc.collect()
    kept = (thing for thing in gc.get_objects() if type(thing) in (Token, Proposition, Hypothesis))
    assert not any(secret in thing.text for thing in kept)
