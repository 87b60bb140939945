import gzip
import json

import pytest

from sayso import SaysoError
from sayso.evaluation.labelled_messages import messages
from sayso.evaluation.teaching import Trial, score_teaching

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
        return sum(trial.errors(AMBER, yes, no, [], size)[0])

    assert (errors(alike, (0, 0)), errors(alike, (4, 4)), errors(unlike, (4, 4))) == (5, 0, 5)


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(SaysoError, match="clinc150"):
        score_teaching(tmp_path, Trial("symbolic"))
