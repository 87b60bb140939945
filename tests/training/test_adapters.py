import json
from pathlib import Path

import pytest

from sayso import Conversation, configure
from sayso.cli.main import main
from sayso.models.deberta import Deberta
from sayso.models.downloads import BASE, EMBEDDER, LARGE, SMALL, pipeline_folder
from sayso.settings import settings

pytest.importorskip("torch", reason="needs the train extra")

JARGON = """@ jargon
user: I am going full walrus on {0}.
+ The user wants to cancel {0}.
= The user wants to cancel ?x | {0}
"""


def test_the_torch_network_matches_transformers_despite_padding():
    from sayso.training.reader.lora import Tunable

    rows = json.loads((Path(__file__).parents[1] / "models" / "reference.json").read_text())["base"]
    logits = Tunable(Deberta(BASE), top=2).logits([row["tokens"] for row in rows])[0].tolist()
    assert logits == [pytest.approx(row["logits"], abs=0.2) for row in rows]


def test_a_users_cases_move_the_verdict(tmp_path, monkeypatch):
    def entailed(**options):
        chat = Conversation(**options)
        chat.add("user", "I am going full walrus on the magazine.")
        return chat.ask("The user wants to cancel the magazine.").probabilities["entailed"]

    before = entailed()
    # The graphs of the tuned models are large, so they go to a cache that is thrown away.
    for folder in (*(m.folder() for m in (SMALL, BASE, LARGE, EMBEDDER)), pipeline_folder().parents[2]):
        (tmp_path / folder.name).symlink_to(folder)
    monkeypatch.setattr(settings, "cache_dir", settings.cache_dir)
    configure(cache_dir=tmp_path)
    things = [
        "the gym",
        "the order",
        "the trip",
        "the lease",
        "the class",
        "the plan",
        "the boxes",
        "the card",
    ]
    (tmp_path / "cases.txt").write_text("".join(JARGON.format(thing) for thing in things))
    with pytest.raises(SystemExit, match="0"):
        main(
            ["train", "cases", str(tmp_path / "cases.txt"), "--out", str(tmp_path / "tuned"), "--passes", "8"]
        )
    assert entailed(models=tmp_path / "tuned") > before
