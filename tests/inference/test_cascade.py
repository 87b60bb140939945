import shutil

import pytest

from sayso import Conversation, SaysoError
from sayso.inference.cascade import Cascade
from sayso.models.checkpoint import find_adapter
from sayso.models.downloads import BASE

FALSE_LEAD = ("Jordan: Is there a cafe near the dog park?", "Jordan is a vet.")


def test_a_false_lead_is_dismissed_and_real_evidence_is_not():
    cascade = Cascade(None)
    assert cascade.dismiss(*FALSE_LEAD).label == "unknown"
    assert (
        cascade.dismiss("Jordan: I spent all day neutering cats at my practice.", "Jordan is a vet.") is None
    )


def test_a_dismissal_shows_in_the_proof():
    chat = Conversation()
    chat.add("user", "Find me a dentist.")
    verdict = chat.ask("The user has asthma.")
    assert verdict.label == "unknown"
    assert "The small model" in str(verdict.proof)


def test_nothing_is_dismissed_before_a_base_that_was_tuned_alone(tmp_path):
    shutil.copy(find_adapter(BASE), tmp_path)
    assert Cascade(tmp_path).dismiss(*FALSE_LEAD) is None


@pytest.mark.parametrize(
    "name", ["adapter-base.npz", "adapter-base.safetensors", "relevance.npz", "combiner-default.json"]
)
def test_a_damaged_weight_is_named(tmp_path, name):
    (tmp_path / name).write_text("not what it should be")
    with pytest.raises(SaysoError, match=f"{name} is missing or damaged"):
        Conversation(models=tmp_path).load()
