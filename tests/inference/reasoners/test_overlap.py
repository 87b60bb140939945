import pytest

from sayso.english.syntax import parse
from sayso.evaluation.cases import Case
from sayso.evaluation.overlap import overlap_baselines
from sayso.inference.reasoners.overlap import SCORES, overlap_scores


def scores(premise, hypothesis):
    return overlap_scores(parse(premise), parse(hypothesis))


def test_each_score_sees_more_than_the_last():
    found = scores("She buys poodles.", "She bought dogs.")
    assert (found["words"], found["lemmas"], found["wordnet"]) == pytest.approx((1 / 3, 1 / 2, 3 / 4))


def test_order_does_not_count():
    assert set(scores("The man bit the dog.", "The dog bit the man.").values()) == {1}


@pytest.mark.parametrize(("premise", "hypothesis"), [("", "Dogs bark."), ("Dogs bark.", ""), ("", "?")])
def test_nothing_to_compare(premise, hypothesis):
    assert [scores(premise, hypothesis)[name] for name in SCORES] == [0, 0, 0, 0]


def test_the_threshold_separates_the_training_cases():
    said = (("text", "The ferry leaves the harbour at dawn."),)
    cases = [
        Case("1", "", said, "The ferry leaves at dawn.", "entailed", ""),
        Case("2", "", said, "The ferry carries sheep.", "not_entailed", ""),
    ]
    assert overlap_baselines(cases, cases)["lemmas"] == {"threshold": 0.35, "accuracy": 1}
