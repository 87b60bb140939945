import gzip
import json

import pytest

from sayso import SaysoError
from sayso.evaluation.labelled_messages import messages
from sayso.evaluation.teaching import Trial, curve_of, score_teaching

AMBER = "The user is an amber case."


def test_a_message_counts_once_and_only_with_the_labels_asked_for(tmp_path):
    said = [("Cancel it!", ["a"]), ("cancel it", ["a"]), ("Cancel and pay", ["a", "b"]), ("Pay", ["b"])]
    record = {
        "turns": [{"text": text} for text, _ in said],
        "labels": {"turn_intents": [own for _, own in said]},
    }
    (folder := tmp_path / "corpora" / "real").mkdir(parents=True)
    (folder / "multidogo.dev.jsonl.gz").write_bytes(gzip.compress(json.dumps(record).encode()))
    assert messages(tmp_path, "multidogo", ["a"]) == ["cancel it"]


def test_a_message_is_judged_by_the_others_and_never_by_itself():
    trial, no = Trial("symbolic"), [f"I need {count} new SIM cards." for count in range(2, 7)]
    alike = [f"I need the PAC code for line {line}." for line in range(1, 6)]
    unlike = ["It is snowing.", "My cat is ill.", "I play chess.", "The train is late.", "Soup is tasty."]

    def errors(yes, size):
        return sum(map(sum, trial.errors(AMBER, yes, no, [], size)[0]))

    assert (errors(alike, (0, 0)), errors(alike, (4, 4)), errors(unlike, (4, 4))) == (5, 0, 5)


def test_harm_to_one_draw_is_not_hidden_by_gains_in_others():
    untaught, taught = [[1, 1], [1, 0], [0, 0], [0, 1]], [[0, 0], [0, 0], [1, 0], [1, 0]]
    _, point = curve_of({(0, 0): untaught, (1, 1): taught})
    assert [point[name] for name in ("errors", "fewer", "better", "worse")] == [0.25, 0.5, 0.5, 0.25]


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(SaysoError, match="clinc150"):
        score_teaching(tmp_path, Trial("symbolic"))
