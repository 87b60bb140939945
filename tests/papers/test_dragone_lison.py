"""The worked examples of Dragone and Lison's poster on non-sentential utterances (2015)."""

import pytest

from sayso import Conversation
from sayso.discourse.dialogue import Dialogue
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn


def readings(said, reply):
    chat = Conversation(reasoner="symbolic")
    chat.add("A", said)
    return chat.add("B", reply).utterances[0].readings


@pytest.mark.parametrize(("hedge", "probability"), [("Probably.", 0.75), ("Unlikely.", 0.25)])
def test_a_propositional_modifier_updates_the_facts_with_a_probability(hedge, probability):
    cast = Cast(("A", "B"))
    question = RawTurn(0, "A", "Is Jack coming to the party next Saturday?", True, cast)
    dialogue = Dialogue()
    moves = [dialogue.add(turn[0]) for turn in read([question, RawTurn(1, "B", hedge, True, cast)], [])]
    [fact] = moves[1].commitments
    assert (fact.proposition.text, fact.probability) == (
        "Jack is coming to the party next Saturday.",
        probability,
    )


def test_who_after_two_people_has_two_readings_of_equal_probability():
    found = readings("One of our salesmen acquired a new client.", "Who?")
    assert {reading.text: reading.probability for reading in found} == {
        "B asks who the salesman is.": 0.5,
        "B asks who the client is.": 0.5,
    }


def test_a_short_answer_fills_the_question():
    [reading] = readings("How do you actually feel about that?", "Not too happy.")
    assert reading.text == "B actually feels not too happy about that."


def test_a_sluice_asks_about_the_last_statement():
    [reading] = readings("They wouldn't do it, no.", "Why?")
    assert reading.text == "B asks why they would not do it."
