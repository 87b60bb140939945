"""Accuracy on cases that nothing was trained on. Losing three points breaks a floor."""

from pathlib import Path
from statistics import mean

import pytest

from sayso.evaluation.accuracy import outcomes
from sayso.evaluation.cases import Part, read_cases
from sayso.evaluation.values import findings
from sayso.training.sources import own_cases, reader_cases

HERE = Path(__file__).parent
HELD_OUT = reader_cases(Part.REPORT)
VERDICTS = {
    "new domains": (read_cases(HERE / "more_domains.txt"), 0.925),
    "hard chat": (own_cases(Part.REPORT)[:600], 0.895),
    "customers and speech": ([case for case in HELD_OUT if case.values is None], 0.855),
}


@pytest.mark.parametrize(("cases", "floor"), VERDICTS.values(), ids=VERDICTS)
def test_verdicts(cases, floor):
    assert mean(outcome.is_right for outcome in outcomes(cases)) >= floor


def test_values():
    cases = [case for case in HELD_OUT if case.values is not None]
    assert mean(found.is_right for found in findings(cases)) >= 0.82
