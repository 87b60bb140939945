"""Model-written conversations whose profiles Sayso once got wrong. Nothing is trained on them."""

import json
from pathlib import Path

import pytest

from sayso import Conversation, Profile

CASES = list(map(json.loads, Path(__file__).with_name("reported.jsonl").read_text("utf-8").splitlines()))
STILL_WRONG = {
    "failure-20": "Neither the writer nor the reader sees that a role-play from two turns earlier goes on.",
    "failure-82": "The reader does not take a new job, in a new town, to end the old one.",
    "failure-84": "The writer makes no claim of a short yes that is followed by other news.",
}


def marked(case):
    cause = STILL_WRONG.get(case["id"])
    return pytest.param(case, id=case["id"], marks=[pytest.mark.xfail(reason=cause)] if cause else [])


def of_kind(kind):
    return [marked(case) for case in CASES if case["kind"] == kind]


def read(case):
    chat = Conversation()
    chat.extend((turn["speaker"], turn["text"], True, turn.get("time")) for turn in case["turns"])
    return chat


@pytest.mark.parametrize("case", of_kind("profile"))
def test_the_profile_holds_what_it_should(case):
    texts = [claim.text.lower() for claim in read(case).profile("user")]
    assert [words for words in case["must"] if words not in " ".join(texts)] == []
    assert [words for words in case["must_not"] if words in " ".join(texts)] == []
    for word, most in case.get("at_most", {}).items():
        assert sum(word in text for text in texts) <= most


@pytest.mark.parametrize("case", of_kind("claim"))
def test_the_claims_entail_only_what_they_should(case):
    profile = Profile()
    profile.update(read(case))
    assert (profile.ask(case["hypothesis"]).label == "entailed") == (case["label"] == "entailed")
