"""Model-written inputs that Sayso once got wrong. Nothing is trained on them."""

from pathlib import Path

import pytest

from sayso import Conversation
from sayso.evaluation.cases import read_cases
from sayso.evaluation.values import plain

STILL_WRONG = {
    "failure-12": "The reader tags the count as well as the price, and its verdict confirms both.",
    "failure-21": "The reader does not see that a game which began two turns earlier still goes on.",
    "failure-69": "The reader tags the noun after the amount too.",
    "failure-75": "The reader does not see that a plan is over once it has been carried out.",
}


def marked(case):
    cause = STILL_WRONG.get(case.id)
    return pytest.param(case, id=case.id, marks=[pytest.mark.xfail(reason=cause)] if cause else [])


@pytest.mark.parametrize("case", list(map(marked, read_cases(Path(__file__).with_name("reported.jsonl")))))
def test_it_is_right_now(case):
    chat = Conversation()
    chat.extend(case.timed_turns)
    if case.values is None:
        assert case.accepts(chat.ask(case.hypothesis).label)
    else:
        found = [value for match in chat.find(case.hypothesis) for value in match.bindings.values()]
        assert list(map(plain, found)) == list(map(plain, case.values))


def test_an_example_does_not_make_a_look_alike_true():
    chat = Conversation(reasoner="symbolic")
    chat.add("user", "I own a car.")
    examples = {"yes": ["I own a yacht."], "no": [[("bot", "Do you own a boat?"), ("user", "No.")]]}
    wordings = ["The user owns a boat.", "The user owns a kayak."]
    assert chat.watch("boat", wordings, examples=examples).label == "unknown"
