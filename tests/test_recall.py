"""The reader's scores, kept by a host."""

import json
from unittest.mock import patch

import pytest

from sayso import Conversation
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import SMALL
from sayso.recall import recalling

TURNS = [("user", "I live in New York."), ("bot", "Do you have a dog?"), ("user", "No.")]


def answers(turns, known):
    """With the scores that were new."""
    chat = Conversation()
    chat.extend(turns)
    with recalling(known) as new:
        return (chat.ask("The user has a dog."), chat.find("The user lives in ?place")), new


@pytest.fixture(scope="module")
def first():
    return answers(TURNS, {})


def test_kept_scores_give_the_same_answers_without_the_reader(first):
    (verdict, matches), scores = first
    assert (verdict.label, matches[0].bindings) == ("contradicted", {"place": "New York"})
    with patch.object(CrossEncoder, "_run", side_effect=AssertionError):
        assert answers(TURNS, json.loads(json.dumps(scores))) == ((verdict, matches), {})


def test_a_kept_skim_is_not_done_again():
    chat = Conversation()
    chat.add("user", "Will you find me something else?")
    with recalling({}) as scores:
        verdict = chat.ask("The user has a cat.")
    assert "skims" in str(verdict.proof)
    with recalling(scores), patch.object(CrossEncoder, "lower_vectors", side_effect=AssertionError):
        assert chat.ask("The user has a cat.") == verdict


def test_other_evidence_is_read_afresh(first):
    (verdict, _), new = answers([*TURNS[:2], ("user", "Yes.")], first[1])
    assert verdict.label == "entailed"
    assert new


def test_the_scores_of_other_weights_are_not_used(first):
    with patch.object(CrossEncoder, "fingerprint", property(lambda _: SMALL.revision)):
        _, new = answers(TURNS, first[1])
    assert new
    assert not new.keys() & first[1].keys()
