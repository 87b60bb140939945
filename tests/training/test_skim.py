import pytest

from sayso.evaluation.cases import Part
from sayso.inference.skim import Skim
from sayso.models.checkpoint import find_adapter
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.models.downloads import SMALL
from sayso.training.derived import standing_queries, unrelated_cases
from sayso.training.sources import reader_cases

pytest.importorskip("torch", reason="needs the train extra")


def test_a_fitted_skim_keeps_true_leads_and_dismisses_a_false_one(tmp_path):
    from sayso.training.skim import fit, leads

    small = CrossEncoder(SMALL, find_adapter(SMALL))
    decided = [case for case in reader_cases(Part.ADAPTER) if case.label == "entailed" and not case.values][
        :300
    ]
    cases = sorted([*decided, *unrelated_cases(decided, standing_queries(), 4)], key=lambda case: case.turns)
    found = list(leads(cases, small, tmp_path))
    fit(found * 10, found, small, tmp_path)
    skim = Skim(small, tmp_path)
    assert skim.dismisses(encode_pair("User: Will you find me something else?", "The user has a cat."), 0.2)
    assert not skim.dismisses(encode_pair("User: I have two cats.", "The user has a cat."), 2.5)
