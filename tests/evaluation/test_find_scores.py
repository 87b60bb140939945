from sayso.evaluation.find import score_find
from sayso.evaluation.task_dialogues import TaskDialogue


def test_a_missed_value_costs_recall_only():
    state = {"slot_values": {"location": ["leeds"], "number_of_seats": ["2"], "time": ["7 pm"]}}
    frames = ([{"service": "Restaurants_2", "state": state}],)
    dialogue = TaskDialogue("1", (("user", "I want a table for two in Leeds."),), frames)
    assert score_find([dialogue])["all"] == {
        "precision": 1,
        "recall": 2 / 3,
        "f1": 0.8,
        "values": 3,
    }
