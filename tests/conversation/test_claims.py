import gc
import json

import pytest

from sayso import SaysoError
from sayso.discourse.state import Proposition
from sayso.inference.hypothesis import Hypothesis
from sayso.language.syntax import Token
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
