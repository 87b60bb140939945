import json
from datetime import datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError, configure, limits

MISTAKES = {
    "limit of 20,000": lambda chat: chat.add("user", "a" * (limits.TURN_CHARACTERS + 1)),
    "not text": lambda chat: chat.add("user", None),
    "name is blank": lambda chat: chat.add(" ", "Hello"),
    "half a Unicode character": lambda chat: chat.add("\ud83d", "Hello"),
    "no role 'boss'": lambda _: Conversation(roles={"Dana": "boss"}),
    "not a time": lambda chat: chat.add("user", "Hello", time=[1]),
    "at most 50,000 turns": lambda chat: chat.extend([("user", "Hello")] * limits.TURNS),
    "speaker, text": lambda chat: chat.extend(["hi"]),
    "hypothesis is blank": lambda chat: chat.ask(""),
    "limit of 600": lambda chat: chat.watch("long", "word " * 200),
    "at=1 is not a turn": lambda chat: chat.ask("It rains.", at=1),
    "since=-1 is not a turn": lambda chat: chat.ask("It rains.", since=-1),
    "turn=5 is not a turn": lambda chat: chat.forget(5),
    "not a probability": lambda chat: chat.watch("rain", "It rains.", threshold=90),
    "cannot be a callback": lambda chat: chat.on_claim("print"),
    "no reasoner 'magic'": lambda _: Conversation(reasoner="magic"),
    "not a folder": lambda _: Conversation(models="nowhere"),
    "not a thread count": lambda _: configure(threads=0),
    "version 3": lambda chat: Conversation.from_dict({**chat.to_dict(), "version": 3}),
    "damaged": lambda chat: Conversation.from_dict({**chat.to_dict(), "turns": [{}]}),
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_names_its_cause_and_changes_nothing(talk, cause):
    chat = talk("user: Hello.")
    before = chat.to_dict()
    with pytest.raises(SaysoError, match=cause):
        MISTAKES[cause](chat)
    assert chat.to_dict() == before


def test_a_datetime_is_stored_as_text(talk):
    turn = talk().add("user", "Hello", time=datetime(2026, 5, 1, 9))
    assert turn.to_dict()["time"] == "2026-05-01T09:00:00"


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(min_size=1).filter(str.strip), st.text(), st.text(min_size=1).filter(str.strip), st.booleans())
@example("user", "ﷺ " * 900, "The user ﷺ.", False)
@example("user", "I like " + "x" * 5000, "The user likes " + "x7" * 290, True)
@pytest.mark.filterwarnings("ignore::sayso.SaysoWarning")
def test_any_text_gets_an_answer(speaker, text, hypothesis, segment):
    chat = Conversation()
    chat.add("bot", "Do you like it?")
    turn = chat.add(speaker[:50].strip() or "user", text, segment=segment)
    assert json.loads(json.dumps(turn.to_dict()))["text"] == text
    assert sum(chat.watch("any", hypothesis, reported="unknown").probabilities.values()) == pytest.approx(1)
