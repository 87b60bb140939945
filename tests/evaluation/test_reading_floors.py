"""Readings of cases that the ranker was not trained on. Only a reference's own words count here."""

from pathlib import Path
from statistics import mean

from sayso.evaluation.readings import read_resolved, resolution_of


def test_readings_of_unseen_cases():
    cases = read_resolved(Path(__file__).parent / "readings")
    assert mean(case.agreement(resolution_of(case.utterances(), None)) > 0 for case in cases) >= 0.85
