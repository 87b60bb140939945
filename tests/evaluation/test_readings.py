import json

import pytest

from sayso.errors import SaysoError
from sayso.evaluation.readings import read_resolved, resolution_of


def write(path, nsu, resolved):
    turns = [{"speaker": "A", "text": "Do you swim?"}, {"speaker": "B", "text": "No."}]
    path.write_text(json.dumps({"turns": turns, "nsu": nsu, "resolved": resolved}) + "\n")
    return path


def test_the_reading_comes_with_the_speakers_own_names(tmp_path):
    [case] = read_resolved(write(tmp_path / "cases.jsonl", "rejection", "B does not swim."))
    assert resolution_of(case.utterances(), None).reading == "B does not swim."


def test_a_file_with_nothing_to_judge_is_an_error(tmp_path):
    with pytest.raises(SaysoError, match="resolved"):
        read_resolved(write(tmp_path / "cases.jsonl", "plain_acknowledgement", None))
