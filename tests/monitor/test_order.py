"""Rasa's events give the same conversation in whichever order they come."""

from uuid import uuid4

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.transcripts.rasa.events import read_dialogues

from .test_deleting import everything, offer
from .test_monitor import feed, labels, texts


def user(text):
    return {"event": "user", "text": text}


def bot(text):
    return {"event": "bot", "text": text}


BACK = [user("/back"), {"event": "action", "name": "action_back"}, {"event": "rewind"}, {"event": "rewind"}]
EXCHANGES = [
    [offer("Are you vegan?", "Yes", "No"), user("/yes")],
    [bot("Do you have a dog?"), user("Yes.")],
    [bot("Are you vegan?")],
    [user("No.")],
    [user("Hm."), {"event": "action", "name": "action_default_fallback"}, {"event": "rewind"}],
    BACK,
]


def deliver(monitor, events, order, sender="r"):
    for place in order:
        assert monitor.take_event({"sender_id": sender, "timestamp": 1.0 + place, **events[place]})


def standing(monitor, conversation="r"):
    return monitor.conversations.listing(1)[0]["labels"] if texts(monitor, conversation) else {}


def test_any_order_of_arrival_ends_as_the_true_one(open_monitor, tmp_path):
    replicas = [open_monitor(f"sqlite:///{tmp_path}/a.db") for _ in range(2)]

    @settings(max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(EXCHANGES), min_size=2, max_size=4), st.data())
    def check(exchanges, data):
        events = [*(event for exchange in exchanges for event in exchange), bot("Thank you.")]
        outcomes = []
        for order in (range(len(events)), data.draw(st.permutations(range(len(events))))):
            sender = uuid4().hex
            for place in order:
                deliver(replicas[place % 2], events, [place], sender)
            replicas[0].check(sender)
            outcomes.append((texts(replicas[0], sender), standing(replicas[0], sender)))
        assert outcomes[0] == outcomes[1]
        assert outcomes[0][0] == [said.text for said in read_dialogues(events)[0]]

    check()


def test_a_late_question_takes_its_answer_back_from_another(monitor):
    events = [bot("Are you vegan?"), user("No."), bot("Do you have a dog?"), user("Yes.")]
    deliver(monitor, events, [0, 3])
    assert standing(monitor) == {"vegan": "entailed"}
    deliver(monitor, events, [2, 1])
    assert standing(monitor) == {"dog": "entailed", "vegan": "contradicted"}
    first = monitor.changes.of("r")[0]
    assert (first["turn"], first["verdict"]["evidence"][0]["turn"]) == (3, 3)


def test_resets_and_turns_from_elsewhere_move_with_their_neighbours(monitor):
    events = [bot("Hello."), user("I have a dog.")]
    deliver(monitor, events, [1])
    monitor.reset("r", "dog")
    monitor.add_turn("r", "Dana", "I am here.", id="m1")
    deliver(monitor, events, [0])
    assert (texts(monitor, "r"), standing(monitor)) == (["Hello.", "I have a dog.", "I am here."], {})
    assert monitor.add_turn("r", "Dana", "I am here.", id="m1")["index"] == 2


def test_a_late_event_brings_no_deleted_word_back(monitor):
    events = [user("Hello."), offer("Is it Zorblax?", "Quixel", "Yes"), user("/yes"), user("Wibble."), *BACK]
    deliver(monitor, events, range(1, len(events)))
    monitor.delete_turns("r", [0])
    deliver(monitor, events, range(len(events)))
    assert texts(monitor, "r") == ["Hello.", "", "Yes"]
    assert [word for word in ("zorblax", "quixel", "wibble") if word in everything(monitor)] == []


def test_a_deleted_click_stays_deleted(monitor):
    events = [user("Hello."), offer("Which one?", "Quixel"), user("/quixel")]
    deliver(monitor, events, [1, 2])
    monitor.delete_turns("r", [1])
    deliver(monitor, events, [0])
    assert texts(monitor, "r") == ["Hello.", "Which one?", ""]
    assert "quixel" not in everything(monitor)


def test_after_going_back_the_next_answer_counts(monitor):
    feed(monitor, offer("Are you vegan?", "Yes", "No"), user("/no"), bot("Noted."), *BACK, user("/yes"))
    assert texts(monitor, "r") == ["Are you vegan?", "Yes"]
    assert labels(monitor.changes.of("r"))[-1] == ("vegan", "unknown", "entailed")
