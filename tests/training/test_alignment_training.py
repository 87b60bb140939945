from collections import Counter

import pytest

from sayso.evaluation.cases import Case
from sayso.inference.reasoners.alignment import Alignment
from sayso.inference.reasoners.alignment.model import FILE, write_models
from sayso.training.alignment.comparison import compare
from sayso.training.alignment.train import examples_of, fit_models
from sayso.training.alignment.variants import variants

THINGS = "kettle ladder violin tractor sofa helmet camera wallet candle mirror blanket hammer"


@pytest.fixture(scope="module")
def examples():
    cases = []
    for thing in THINGS.split():
        turns = (("Ann", f"I bought a red {thing}."), ("Bo", f"The {thing} is ugly."))
        labelled = [
            ("fact", f"Ann bought a red {thing}.", "entailed"),
            ("fact", f"Ann did not buy a {thing}.", "contradicted"),
            ("fact", f"Bo bought a red {thing}.", "unknown"),
            ("belief", f"Bo thinks the {thing} is ugly.", "entailed"),
            ("belief", f"Ann thinks the {thing} is ugly.", "not_entailed"),
        ]
        cases += [Case("", kind, turns, hypothesis, label, thing) for kind, hypothesis, label in labelled]
    return examples_of(cases)


def test_a_written_model_judges_unseen_cases(examples, tmp_path):
    write_models(tmp_path / FILE, *fit_models(examples[5:] * 8))
    for case, premise, hypothesis in examples[:5]:
        assert case.accepts(Alignment(tmp_path).judge(premise, hypothesis).label)


def test_variants_have_every_label_and_are_repeatable(examples):
    made = [example.case for example in variants(examples, 6)]
    assert made == [example.case for example in variants(examples, 6)]
    assert set(Counter(case.label for case in made)) == {"entailed", "contradicted", "unknown"}
    labels = {
        case.label
        for case in made
        if case.hypothesis.endswith("is not ugly.") and "thinks" not in case.hypothesis
    }
    assert "contradicted" in labels
    assert "entailed" not in labels


def test_the_comparison_scores_each_system_by_kind(examples):
    report = compare(examples)
    assert len(report) == 7
    assert report["majority"]["kinds"]["belief"] == {"cases": 24, "accuracy": 0.5}
    assert report["structure, path"]["accuracy"] > report["majority"]["accuracy"] == 0.6


def test_only_conversation_structure_tells_who_agrees():
    replies = {"Yes, that's true.": "entailed", "Where is the station?": "not_entailed"}
    cases = [
        Case(
            "",
            "intent",
            (("Ann", f"The red {thing} is ugly."), ("Bo", reply)),
            f"Bo agrees that the red {thing} is ugly.",
            label,
            thing,
        )
        for thing in THINGS.split()
        for reply, label in replies.items()
    ]
    report = compare(examples_of(cases))
    assert report["structure, path"]["accuracy"] > 0.9
    assert report["structure, path"]["p_against_basic"] < 0.01
    assert report["basic, path"]["accuracy"] == report["basic, lenient"]["accuracy"] == 0.5
