"""Real training, cut down to the smallest models so that it takes seconds."""

import gzip
import json
from pathlib import Path

import pytest

from sayso.cli.main import main
from sayso.evaluation.cases import read_cases
from sayso.labels import Label
from sayso.models.arrays import softmax
from sayso.models.checkpoint import find_adapter
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import Deberta
from sayso.models.downloads import SMALL, WRITER
from sayso.models.t5 import decode
from sayso.models.writer import Answer, Writer
from sayso.profiles.lines import prompt_of
from sayso.settings import settings
from sayso.training.reader.examples import served

pytest.importorskip("torch", reason="needs the train extra")

THINGS = ["gym", "order", "trip", "lease", "class", "plan", "boxes", "card"]
SAID = "I am going full walrus on the {}."
JARGON = f"""@ jargon
user: {SAID.format("{0}")}
+ The user wants to cancel the {{0}}.
? The user wants to see a walrus.
= The user's code word for the {{0}} is ?x | going full walrus
"""


@pytest.fixture
def throwaway_cache(tmp_path, monkeypatch):
    """The graphs of tuned models are large, so they stay out of the real cache."""
    SMALL.folder(), WRITER.folder()
    (cache := tmp_path / "cache").mkdir()
    for entry in filter(Path.is_dir, settings.cache_dir.iterdir()):  # A lock file may not be a link.
        (cache / entry.name).symlink_to(entry)
    monkeypatch.setattr(settings, "cache_dir", cache)


def test_the_torch_network_matches_transformers_despite_padding():
    from sayso.training.reader.lora import Tunable

    rows = json.loads((Path(__file__).parents[1] / "models" / "reference.json").read_text())["small"]
    logits = Tunable(Deberta(SMALL), top=2).logits([row["tokens"] for row in rows])[0].tolist()
    assert logits == [pytest.approx(row["logits"], abs=0.2) for row in rows]


def test_a_users_cases_teach_the_reader(tmp_path, monkeypatch, throwaway_cache):
    monkeypatch.setattr("sayso.training.reader.recipe._RATES", {SMALL: 4e-4})
    (tmp_path / "cases.txt").write_text("".join(map(JARGON.format, THINGS)))
    (tmp_path / "unseen.txt").write_text(JARGON.format("magazine"))
    cancels, literal, value = served(read_cases(tmp_path / "unseen.txt"))

    def entailed(reader, example):
        return dict(zip(Label, softmax(reader.read(example.tokens).verdict), strict=True))[Label.ENTAILED]

    with pytest.raises(SystemExit, match="0"):
        main(["train", "cases", str(tmp_path / "cases.txt"), "--out", str(tmp_path), "--passes", "20"])
    shipped, tuned = (CrossEncoder(SMALL, find_adapter(SMALL, folder)) for folder in (None, tmp_path))
    assert entailed(shipped, cancels) < 0.5 < entailed(tuned, cancels)
    assert entailed(tuned, literal) < 0.5
    before, after = (reader.read(value.tokens).tags.argmax(-1).tolist() for reader in (shipped, tuned))
    assert before != after == value.tags
    assert not list(tmp_path.glob("*.checkpoint"))


def test_labelled_claims_teach_the_writer(tmp_path, monkeypatch, throwaway_cache):
    from sayso.training.writer import recipe

    def dialogue(thing):
        note = {"turn": 0, "span": "current", "topic": "other", "text": f"The user is giving up the {thing}."}
        return {"turns": [{"speaker": "user", "text": SAID.format(thing)}], "notes": [note]}

    def written(folder):
        prompt = prompt_of([("user", SAID.format("magazine"))])
        tokens = Answer(Writer(find_adapter(WRITER, folder)), prompt).likeliest()
        return decode(tokens).strip()

    (labelled := tmp_path / "corpora" / "labelled").mkdir(parents=True)
    with gzip.open(labelled / "notes.train.jsonl.gz", "wt") as file:
        file.writelines(json.dumps(dialogue(thing)) + "\n" for thing in THINGS)
    monkeypatch.setattr(recipe, "own_claims", list)
    monkeypatch.setattr(recipe, "corpus_claims", lambda data: [])
    recipe.train_writer(tmp_path, tmp_path, passes=5)
    assert written(tmp_path) == "current other The user is giving up the magazine."
    assert written(None) != written(tmp_path)
