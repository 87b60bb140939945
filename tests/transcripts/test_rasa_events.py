import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import SaysoError
from sayso.transcripts.rasa.events import EventReader, EventTurn, read_dialogues

REWIND = {"event": "rewind"}
QUESTION = {"event": "bot", "text": "Vegan?", "data": {"buttons": [{"title": "No", "payload": "/deny"}]}}


def user(text, **more):
    return {"event": "user", "text": text, **more}


def action(name):
    return {"event": "action", "name": name}


BACK = [user("/back"), action("action_back"), {"event": "bot", "text": "Undone."}, REWIND, REWIND]
FALLBACK = [action("action_default_fallback"), {"event": "bot", "text": "Sorry?"}, REWIND]


def texts(events, **options):
    return [[turn.text for turn in turns] for turns in read_dialogues(events, **options)]


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([QUESTION, user("/deny"), user("/deny")], ["Vegan?", "No"]),
        ([QUESTION, user('/deny{"vegan": "entailed"}')], ["Vegan?", ""]),
        ([user("/greet"), QUESTION, user("/session_start")], ["Vegan?"]),
        ([QUESTION, user("EXTERNAL: remind"), user("/deny")], ["Vegan?", "No"]),
        ([QUESTION, user("eh"), *FALLBACK, user("/deny")], ["Vegan?", "eh", "Sorry?", "No"]),
        ([QUESTION, user("yes"), *BACK, user("/deny")], ["Vegan?", "No"]),
        ([user("a"), user("b"), user("c"), *BACK, *BACK], ["a"]),
        (
            [user("a", message_id="1"), REWIND, user("a", message_id="1"), user("a", message_id="2")],
            ["a", "a"],
        ),
        ([{"event": "bot", "text": None, "data": {"image": "a.png"}}, user(None), user("a")], ["a"]),
        ([{"event": "bot", "data": {"custom": {"blocks": [{"text": {"text": "Hi"}}]}}}], ["Hi"]),
    ],
)
def test_the_turns_that_stand(events, expected):
    assert texts(events) == [expected]


def test_a_restart_splits_and_a_new_session_does_not():
    events = [user("a"), {"event": "session_started"}, user("b"), {"event": "restart"}, *BACK, user("c")]
    assert texts(events) == [["a", "b"], ["c"]]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([[QUESTION], [user("/deny")], [user("hi")], BACK, FALLBACK, [{"event": "restart"}]])
    )
)
def test_a_reader_resumed_at_every_event_reads_the_same(groups):
    steady, resumed = EventReader(), EventReader()
    for event in (event for group in groups for event in group):
        resumed = EventReader.from_dict(json.loads(json.dumps(resumed.to_dict())))
        assert resumed.read(event) == steady.read(event)


def test_a_newer_stored_reader_is_refused():
    with pytest.raises(SaysoError, match="version 2"):
        EventReader.from_dict({"version": 2})


def test_the_state_that_the_first_release_stored_opens():
    stored = {"version": 1, "turns": 1, "buttons": {"/deny": "No", "": "Help"}, "marks": [[0, {}]]}
    reader = EventReader.from_dict(stored | {"going_back": False, "message_id": None, "rewound": False})
    assert [reader.read(user(text)) for text in ("", "/deny")] == [None, EventTurn("user", "No")]
