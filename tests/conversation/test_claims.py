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

STORY = ("user: I own a canoe.", "bot: Do you want a refund?", "user: yes please", "user: I sold my canoe.")
REFUND, SOLD = "The user wants a refund.", "The user sold their canoe."


def test_the_profile_holds_what_stands_with_its_evidence(talk):
    chat = talk(*STORY)
    claims = {claim.text: claim for claim in chat.profile("user")}
    assert set(claims) == {REFUND, SOLD}
    refund = claims[REFUND]
    assert (refund.kind, refund.span, refund.since, refund.until) == ("desire", "current", 2, None)
    assert refund.evidence[0].quote == "yes please"
    assert {chat.ask(text).label for text in claims} == {"entailed"}


def test_in_symbolic_mode_the_claims_are_the_commitments(talk):
    chat = talk("bot: Are you vegetarian?", "user: not really", "user: I own a canoe.", reasoner="symbolic")
    assert [c.text for c in chat.profile("user")] == ["The user is not vegetarian.", "The user owns a canoe."]
    assert "writer" not in vars(chat._engine)


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("my name is Søren Łukasz", "Søren Łukasz"),
        ("you can reach me at k.o_brien+x@example.org", "k.o_brien+x@example.org"),
        ("my order number is ZX-4471-b", "ZX-4471-b"),
        ("I was charged £1,249.99 twice", "£1,249.99"),
    ],
)
def test_names_and_values_are_copied_exactly(talk, said, value):
    (claim,) = talk(f"user: {said}").profile("user")
    assert value in claim.text


def test_a_named_speaker_is_named_in_their_claims(talk):
    chat = talk("Kemi: Do you have any pets?", "Dana: two rabbits", "Kemi: I live in Leeds.")
    assert [claim.text for claim in chat.profile("Dana")] == ["Dana has two rabbits."]
    assert [claim.text for claim in chat.profile("Kemi")] == ["Kemi lives in Leeds."]


def test_paraphrases_merge_and_compatible_claims_stand(talk):
    chat = talk(
        "user: I love jazz.", "user: I love opera.", "bot: Anything else?", "user: I really love jazz"
    )
    assert [[quote.turn for quote in claim.evidence] for claim in chat.profile("user")] == [[0, 3], [1]]


def test_own_sold_and_bought_again_ends_as_owning(talk):
    chat = talk("user: I own a piano.", "user: I sold my piano.", "user: I bought a piano again.")
    texts = [claim.text for claim in chat.profile("user")]
    assert "The user owns a piano." in texts
    assert not any("sold" in text for text in texts)


def test_a_request_to_forget_records_nothing_and_ends_the_claim(talk):
    chat = talk("user: I have asthma and I live in Leeds.", "user: Please forget that I have asthma.")
    claims = chat.profile("user", history=True)
    assert [claim.text for claim in claims] == ["The user lives in Leeds."]
    assert "asthma" not in str(claims)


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
    assert (seen[-1].text, seen[-1].until, seen[-1].evidence) == (REFUND, 2, [])


@pytest.mark.parametrize(
    ("question", "reply", "claim"),
    [
        ("Do you smoke?", "nope", "The user does not smoke."),
        ("How many horses do you have?", "i've three", "The user has three horses."),
    ],
)
def test_a_short_answer_becomes_a_whole_claim(talk, question, reply, claim):
    (found,) = talk(f"bot: {question}", f"user: {reply}").profile("user")
    assert (found.text, found.since, found.evidence[0].quote) == (claim, 1, reply)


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


def test_the_feed_finds_the_one_claim_that_a_turn_ends_among_many(talk):
    owned = ("piano", "tent", "canoe", "drone", "kiln", "sledge", "loom", "telescope")
    chat, seen = talk(*(f"user: I own a {thing}." for thing in owned)), []
    chat.on_claim(seen.append)
    chat.add("user", "I sold the canoe.")
    assert [(c.text, c.until) for c in seen] == [
        ("The user owns a canoe.", 8),
        (SOLD, None),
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
