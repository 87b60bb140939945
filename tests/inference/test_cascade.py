import shutil

import numpy as np
import pytest

from sayso import Conversation, SaysoError
from sayso.inference.cascade import Cascade
from sayso.models.checkpoint import find_adapter
from sayso.models.downloads import BASE
from sayso.models.shipped import weight_file

FALSE_LEAD = ("Jordan: Is there a cafe near the dog park?", "Jordan is a vet.")
PLAIN = ("User: I want a refund.", "The user wants a refund.")
HARD = ("Jordan: I spent all day neutering cats at my practice.", "Jordan is a vet.")
BESIDE_THE_POINT = ("User: Will you find me something else?", "The user has a cat.")
INDIRECT = ("User: Third time I have had to explain this.", "The user is frustrated.")


def test_the_small_model_decides_plain_cases_and_leaves_a_hard_one():
    cascade = Cascade(None)
    for pair, label in ((FALSE_LEAD, "unknown"), (PLAIN, "entailed")):
        judgement = cascade.judge(*pair)
        assert (judgement.label, judgement.steps[0][:15]) == (label, "The small model")
    assert "small" not in cascade.judge(*HARD).steps[0]


def test_a_skim_dismisses_only_what_is_barely_relevant_and_beside_the_point():
    cascade = Cascade(None)
    dismissed = cascade.judge(*BESIDE_THE_POINT, relevance=0.2)
    assert (dismissed.label, "skims" in dismissed.steps[0]) == ("unknown", True)
    assert "skims" not in cascade.judge(*BESIDE_THE_POINT, relevance=4).steps[0]
    assert cascade.judge(*INDIRECT, relevance=0.2) == cascade.judge(*INDIRECT)


def test_a_skim_that_was_fitted_to_other_weights_dismisses_nothing(tmp_path):
    np.savez(tmp_path / "skim.npz", **{**np.load(weight_file("skim.npz")), "reader": "another"})
    assert "skims" not in Cascade(tmp_path).judge(*BESIDE_THE_POINT, relevance=0.2).steps[0]


def test_the_proof_names_the_size_that_decided():
    chat = Conversation()
    chat.add("user", "Find me a dentist.")
    verdict = chat.ask("The user has asthma.")
    assert verdict.label == "unknown"
    assert "The small model" in str(verdict.proof)


def test_the_small_model_decides_nothing_before_a_base_that_was_tuned_alone(tmp_path):
    shutil.copy(find_adapter(BASE), tmp_path)
    assert "small" not in Cascade(tmp_path).judge(*FALSE_LEAD).steps[0]


@pytest.mark.parametrize(
    "name",
    ["adapter-base.npz", "adapter-base.safetensors", "relevance.npz", "skim.npz", "combiner-default.json"],
)
def test_a_damaged_weight_is_named(tmp_path, name):
    (tmp_path / name).write_text("not what it should be")
    with pytest.raises(SaysoError, match=f"{name} is missing or damaged"):
        Conversation(models=tmp_path).load()
